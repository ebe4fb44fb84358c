import type { JSX } from 'preact';
import { LAYER_NAMES, LAYERS, type LayerName } from '../../../world/layers.ts';
import type { Session } from '../session.ts';
import { Legend } from './legend.tsx';

export function LayerMenu({ session }: { session: Session }): JSX.Element {
  const legend = session.legend.value;
  return (
    <section class="glass layers" aria-label="Layers">
      <div class="bar">
        <select
          aria-label="Layer"
          value={session.layer.value}
          onChange={({ currentTarget }) => session.showLayer(currentTarget.value as LayerName)}
        >
          {LAYER_NAMES.map((name) => (
            <option key={name} value={name}>
              {LAYERS[name].title}
            </option>
          ))}
        </select>
      </div>
      {legend && <Legend {...legend} />}
    </section>
  );
}
