import type { Grid } from '../../src/grid/grid.ts';
import { type Case, hills } from './case.ts';

/**
 * The `diffuse` kernel as fast as we can write it in JavaScript: the same layout, no calls, and each row's values
 * carried along in registers. It shows how much of a ratio against generated JavaScript is the generator's doing.
 */
export function diffuseByHand(grid: Grid, field: Float32Array, spreadKm2: number, out: Float32Array): void {
  const { rows, stride, shapeSlots, conductance, areaKm2, halo } = grid;
  const [k0, k1, k2, k3, k4, k5] = [0, 1, 2, 3, 4, 5].map((edge) => conductance.subarray(edge * shapeSlots));
  for (let row = 0; row < rows.length; row += 3) {
    const start = rows[row];
    const end = rows[row + 1];
    let left = field[start - 1];
    let here = field[start];
    let aboveLeft = field[start + stride - 1];
    let below = field[start - stride];
    for (let cell = start, shape = start + rows[row + 2]; cell < end; cell++, shape++) {
      const right = field[cell + 1];
      const above = field[cell + stride];
      const belowRight = field[cell - stride + 1];
      const inflow =
        k0[shape] * (right - here) +
        k1[shape] * (above - here) +
        k2[shape] * (aboveLeft - here) +
        k3[shape] * (left - here) +
        k4[shape] * (below - here) +
        k5[shape] * (belowRight - here);
      out[cell] = here + (inflow * spreadKm2) / areaKm2[cell];
      left = here;
      here = right;
      aboveLeft = above;
      below = belowRight;
    }
  }
  for (let pair = 0; pair < halo.length; pair += 2) out[halo[pair]] = out[halo[pair + 1]];
}

export const HAND_WRITTEN: Case = {
  name: 'diffuse, hand-written',
  prepare(grid) {
    const [field, out] = [hills(grid), grid.floats()];
    return () => diffuseByHand(grid, field, 10, out);
  },
};
