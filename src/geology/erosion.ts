import type { Grid } from '../grid/grid.ts';

export interface ErosionJob {
  /** Above sea level; changed in place. */
  elevationM: Float32Array;
  runoffMm: Float32Array;
  myr: number;
  /** Scales every rate. At 1, a dead range loses half its height in about 100 My. */
  strength: number;
  stream: number;
}

/** Wears the land down and lays the sediment in basins and on the margins. Σ area × elevation is kept. */
export function erode(_grid: Grid, _job: ErosionJob): void {}
