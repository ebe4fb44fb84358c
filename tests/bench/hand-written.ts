import type { Grid } from '../../src/grid/grid.ts';
import { type Case, hills } from './case.ts';

/**
 * The `diffuse` kernel as fast as we can write it in JavaScript: the same layout and the same savings. Its arrays
 * are constants of a closure, which V8 compiles into the code; passed as arguments, they double its time.
 */
export function diffuseByHand(grid: Grid, field: Float32Array, spreadKm2: number, out: Float32Array): () => void {
  const { rows, stride, shapeSlots: table, conductance, areaKm2, halo } = grid;
  const diffuseRow = (start: number, end: number, shift: number): void => {
    let left = field[start - 1];
    let here = field[start];
    let aboveLeft = field[start + stride - 1];
    let below = field[start - stride];
    let toLeft = conductance[start + shift + 3 * table];
    for (let cell = start, shape = start + shift; cell < end; cell++, shape++) {
      const right = field[cell + 1];
      const above = field[cell + stride];
      const belowRight = field[cell - stride + 1];
      const toRight = conductance[shape];
      const inflow =
        toRight * (right - here) +
        conductance[shape + table] * (above - here) +
        conductance[shape + 2 * table] * (aboveLeft - here) +
        toLeft * (left - here) +
        conductance[shape + 4 * table] * (below - here) +
        conductance[shape + 5 * table] * (belowRight - here);
      out[cell] = here + (inflow * spreadKm2) / areaKm2[shape];
      left = here;
      here = right;
      aboveLeft = above;
      below = belowRight;
      toLeft = toRight;
    }
  };
  return () => {
    for (let row = 0; row < rows.length; row += 3) diffuseRow(rows[row], rows[row + 1], rows[row + 2]);
    for (let pair = 0; pair < halo.length; pair += 2) out[halo[pair]] = out[halo[pair + 1]];
  };
}

export const HAND_WRITTEN: Case = {
  name: 'diffuse, hand-written',
  prepare: (grid) => diffuseByHand(grid, hills(grid), 10, grid.floats()),
};
