import { streamKey } from '../compute/random.ts';
import { addConstant, addScaled, carryFields } from '../grid/fields.ts';
import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import { levelExceededBy } from '../grid/quantile.ts';
import { EARTH, type Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';
import { carve, gradePlains, inheritValleys, SEA_LEVEL_SEARCHES_M } from './relief/carving.ts';
import { drawLandforms } from './relief/landforms.ts';
import { surveyTerrain } from './relief/survey.ts';
import type { WaterBudget } from './rivers.ts';

export interface RefinementSettings {
  seed: number;
  landFraction: number;
}

/** An area mean. Deep sea outweighs low land in it, so the sea must be set again. */
function coarsen(
  ladder: Ladder,
  fineM: Float32Array,
  fine: Grid,
  grid: Grid,
  landFraction: number,
  outM: Float32Array,
): void {
  ladder.resample(fineM, fine, grid, outM);
  for (const rangeM of SEA_LEVEL_SEARCHES_M) {
    const offset = -levelExceededBy(grid, outM, landFraction, -rangeM, rangeM);
    addConstant(grid, outM, offset);
  }
}

/**
 * Writes the relief on `grid` to `outM`. `water` lies on the history's grid.
 * Each level draws the landforms afresh, so that they stay crisp, and inherits what the rivers did at the last.
 */
export function refineRelief(
  ladder: Ladder,
  crust: CrustMap,
  water: WaterBudget,
  planet: Planet,
  { seed, landFraction }: RefinementSettings,
  grid: Grid,
  outM: Float32Array,
): void {
  const finestLevel = Math.max(grid.level, crust.grid.level);
  grid.scratch(() => {
    const strength = EARTH.gravityMPerS2 / planet.gravityMPerS2;
    const survey = surveyTerrain(crust, water, strength, streamKey(seed, 'landforms'));
    const carvedM = ladder.at(Math.max(finestLevel - 1, crust.grid.level)).floats();

    const refineTo = (fine: Grid): void => {
      const stream = streamKey(seed, 'valleys', fine.level);
      const elevationM = fine === grid ? outM : fine.floats();
      const { landformsM, reliefM } = drawLandforms(ladder, crust, survey, fine, fine.level === finestLevel);
      const ground = { grid: fine, elevationM, reliefM, ...carryFields(ladder, survey.waters, crust.grid, fine) };
      elevationM.set(landformsM);
      if (fine === crust.grid) gradePlains(ground, landFraction, stream);
      else inheritValleys(ladder, ground, carvedM, stream);
      carve(ground, landFraction, stream);
      if (fine.level < finestLevel) addScaled(fine, elevationM, landformsM, -1, carvedM);
      else if (fine !== grid) coarsen(ladder, elevationM, fine, grid, landFraction, outM);
    };
    for (let level = crust.grid.level; level <= finestLevel; level++) grid.scratch(() => refineTo(ladder.at(level)));
  });
}
