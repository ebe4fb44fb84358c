import type { Grid } from './grid.ts';

const BINS = 4096;

/** The value that `share` of the surface exceeds, to a 4096th of the range that is searched. */
export function levelExceededBy(
  grid: Grid,
  field: Float32Array,
  share: number,
  lowest: number,
  highest: number,
): number {
  return grid.scratch(() => {
    const areasKm2 = grid.compute.arena.doubles(BINS);
    const binWidth = (highest - lowest) / BINS;
    grid.kernels.areaHistogram({ grid, field, lowest, binWidth, binCount: BINS, areasKm2 });
    let leftKm2 = share * grid.surfaceKm2;
    let bin = areasKm2.findLastIndex((areaKm2) => areaKm2 > 0);
    const lowestBin = areasKm2.findIndex((areaKm2) => areaKm2 > 0);
    for (; bin > lowestBin && leftKm2 > areasKm2[bin]; bin--) leftKm2 -= areasKm2[bin];
    return lowest + binWidth * (bin + 1 - Math.min(1, leftKm2 / areasKm2[bin]));
  });
}
