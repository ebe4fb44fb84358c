import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/app/page/link.ts';
import { InputError, resolveSettings } from '../../src/index.ts';

test('a link brings back its settings and layer, whatever a sharing site adds to it', () => {
  const settings = resolveSettings({ seed: 2 ** 53 - 1, landFraction: 1e-7, hydrology: 0 });
  const link = readLink(`${writeLink(settings, 'biome')}&utm_source=x&fbclid=y`);
  expect(resolveSettings(link.settings)).toEqual(settings);
  expect(link.layer).toBe('biome');
});

test.each(['?level=11', '?sead=1', '?layer=constructor', '?view=91,0', '?view=0', '?seed=', '?__proto__=1'])(
  '%s is refused',
  (query) => expect(() => readLink(query)).toThrow(InputError),
);
