import type { Grid } from './grid.ts';

/** The share of a cell's area by which one pass may diffuse and still damp a checkerboard. */
const STABLE_SPREAD = 0.15;

/** Blurs a field in place, like a Gaussian with the given standard deviation, and keeps its integral. */
export function smooth(grid: Grid, field: Float32Array, deviationKm: number): void {
  const totalKm2 = (deviationKm * deviationKm) / 2;
  const passes = Math.ceil((totalKm2 * grid.cellCount) / (STABLE_SPREAD * grid.surfaceKm2));
  grid.scratch(() => {
    let [from, out] = [field, grid.floats()];
    for (let pass = 0; pass < passes; pass++) {
      grid.kernels.diffuse({ grid, field: from, spreadKm2: totalKm2 / passes, out });
      [from, out] = [out, from];
    }
    if (from !== field) field.set(from);
  });
}
