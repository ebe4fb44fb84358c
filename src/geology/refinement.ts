import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import type { Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';
import type { WaterBudget } from './rivers.ts';

export interface RefinementSettings {
  seed: number;
}

/** Writes the relief on `grid` to `outM`. `water` lies on the history's grid. */
export function refineRelief(
  ladder: Ladder,
  crust: CrustMap,
  _water: WaterBudget,
  _planet: Planet,
  _settings: RefinementSettings,
  grid: Grid,
  outM: Float32Array,
): void {
  ladder.resample(crust.elevationM, crust.grid, grid, outM);
}
