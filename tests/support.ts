import { afterAll } from 'vitest';
import { Compute } from '../src/compute/compute.ts';
import { Ladder } from '../src/grid/ladder.ts';

/** An Earth-sized ladder of grids on the bounds-checked build, for the length of a test file. */
export async function testLadder(finestLevel, options = {}) {
  const compute = await Compute.start(1000 * 2 ** 20, { backend: 'checked', threads: 1, ...options });
  afterAll(() => compute.stop());
  return new Ladder(compute, finestLevel, 6371);
}

export function cellsOf(grid) {
  const cells = [];
  grid.forEachCell((cell) => cells.push(cell));
  return cells;
}
