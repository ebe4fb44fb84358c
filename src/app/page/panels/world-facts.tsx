import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { Summary } from '../../common/protocol.ts';
import type { Session } from '../session.ts';
import { formatNumber } from './words.ts';

/** What `tellurion info` would say of the open world, whenever it is at rest. */
export function WorldFacts({ session }: { session: Session }): JSX.Element | null {
  const summary = useSignal<Summary | undefined>(undefined);
  useSignalEffect(() => {
    summary.value = undefined;
    if (session.activity.value !== 'resting') return;
    const isStale = new AbortController();
    session.summary().then(
      (answer) => {
        if (!isStale.signal.aborted) summary.value = answer;
      },
      // The session tells of a failed engine; here it only means that there is nothing to show.
      () => {},
    );
    return () => isStale.abort();
  });
  if (!summary.value) return null;
  const { cells, landFraction, threads, hash } = summary.value;
  return (
    <>
      <h3>This world</h3>
      <dl class="facts">
        <dt>Cells</dt>
        <dd>{formatNumber(cells)}</dd>
        <dt>Land</dt>
        <dd>{(100 * landFraction).toFixed(1)}%</dd>
        <dt>Threads</dt>
        <dd>{threads}</dd>
        <dt>Hash</dt>
        <dd>{hash}</dd>
      </dl>
    </>
  );
}
