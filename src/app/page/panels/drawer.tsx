import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icons.tsx';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A panel beside the globe, which stays live. It takes the focus, and hands it back when it closes. */
export function Drawer({ title, onClose, children }: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    panel.current?.focus();
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      opener?.focus();
    };
  }, []);
  return (
    <aside class="glass drawer" aria-label={title} tabIndex={-1} ref={panel}>
      <div class="heading">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </aside>
  );
}
