import type { JSX } from 'preact';
import { MONTHS } from '../../../climate/climate.ts';
import { LAYER_GROUPS, LAYERS, type LayerName } from '../../../world/layers.ts';
import type { Session } from '../session.ts';
import { Legend } from './legend.tsx';

const MONTH = new Intl.DateTimeFormat('en', { month: 'short' });
const PERIODS = ['Year', ...Array.from({ length: MONTHS }, (_, month) => MONTH.format(new Date(2000, month)))];

export function LayerMenu({ session }: { session: Session }): JSX.Element {
  const legend = session.legend.value;
  const { layer, month = 0 } = session.subject.value;
  return (
    <section class="glass layers" aria-label="Layers">
      <div class="bar">
        <select
          aria-label="Layer"
          value={layer}
          onChange={({ currentTarget }) => session.showLayer({ layer: currentTarget.value as LayerName })}
        >
          {LAYER_GROUPS.map(({ title, names }) => (
            <optgroup key={title} label={title}>
              {names.map((name) => (
                <option key={name} value={name} disabled={LAYERS[name].needsPlates && !!session.status.value?.source}>
                  {LAYERS[name].title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        {LAYERS[layer].monthly && (
          <select
            aria-label="Month"
            value={month}
            onChange={({ currentTarget }) =>
              session.showLayer({ layer, month: Number(currentTarget.value) || undefined })
            }
          >
            {PERIODS.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      {legend && <Legend {...legend} />}
    </section>
  );
}
