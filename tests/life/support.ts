import { afterAll } from 'vitest';
import { resolveSettings, World } from '../../src/index.ts';
import { takeCensus } from '../../src/life/census.ts';
import { faunaDensity, floraDensity, fungaDensity } from '../../src/life/densities.ts';
import { cellsOf } from '../support.ts';

export const QUICK = { seed: 2, level: 5, historyLevel: 5, historyMyr: 20 };

/** A world on the bounds-checked build, for the length of a test file. */
export async function testWorld(settings = {}) {
  const world = await World.generate({ ...QUICK, ...settings }, { threads: 1, backend: 'checked' });
  afterAll(() => world.dispose());
  return world;
}

export const withSettings = (landscape, changed) => ({
  ...landscape,
  settings: resolveSettings({ ...landscape.settings, ...changed }),
});

/** Copies, outside the engine's memory. */
export function densitiesOf(landscape) {
  return landscape.grid.scratch(() => {
    const flora = floraDensity(landscape);
    const fields = { flora, ...faunaDensity(landscape, flora), funga: fungaDensity(landscape, flora) };
    return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.slice()]));
  });
}

export const sampleOf = (grid, every) => cellsOf(grid).filter((_, index) => index % every === 0);

export const populationsOf = (landscape, cells) => landscape.grid.scratch(() => cells.map(takeCensus(landscape)));

export const familiesOf = ({ flora, fauna, funga }) => [...flora, ...fauna, ...funga].map(({ family }) => family);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Jaccard's index of two lists. */
export const overlap = (a, b) => a.filter((it) => b.includes(it)).length / new Set([...a, ...b]).size;
