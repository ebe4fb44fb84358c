import type { Grid } from '../grid/grid.ts';

/** A year's water, from the climate. */
export interface WaterBudget {
  runoffMm: Float32Array;
  /** What open water loses beyond the rain that falls on it; 0 where rain is the greater. */
  lakeLossMm: Float32Array;
  temperatureC: Float32Array;
}

export interface Rivers {
  /** The cell that each cell drains to; itself at sea and at the end of a closed basin. */
  receiver: Int32Array;
  dischargeM3PerS: Float32Array;
  drainageAreaKm2: Float32Array;
  lakeDepthM: Float32Array;
}

export function computeRivers(grid: Grid, _elevationM: Float32Array, _water: WaterBudget, _seed: number): Rivers {
  return {
    receiver: grid.canonical,
    dischargeM3PerS: grid.floats(),
    drainageAreaKm2: grid.floats(),
    lakeDepthM: grid.floats(),
  };
}
