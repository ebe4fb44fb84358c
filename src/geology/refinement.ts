import { streamKey } from '../compute/random.ts';
import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import { EARTH, type Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';
import { carve, inheritValleys } from './relief/carving.ts';
import { drawLandforms } from './relief/landforms.ts';
import { surveyTerrain } from './relief/terrain.ts';
import type { WaterBudget } from './rivers.ts';

export interface RefinementSettings {
  seed: number;
  landFraction: number;
}

/** Valleys outlast climates, so even a desert has those of its wetter ages. */
const PAST_RUNOFF_MM = 110;

/**
 * Writes the relief on `grid` to `outM`. `water` lies on the history's grid.
 * Each level draws the landforms afresh, so that they stay crisp, and inherits what the rivers did to the last.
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
  const { kernels } = grid;
  const finestLevel = Math.max(grid.level, crust.grid.level);
  grid.scratch(() => {
    const strength = EARTH.gravityMPerS2 / planet.gravityMPerS2;
    const survey = surveyTerrain(crust, water.temperatureC, strength, streamKey(seed, 'landforms'));
    const longRunoffMm = crust.grid.floats();
    kernels.combine({
      grid: crust.grid,
      a: water.runoffMm,
      weightA: 0.7,
      b: water.runoffMm,
      weightB: 0,
      offset: PAST_RUNOFF_MM,
      out: longRunoffMm,
    });
    const carvedM = ladder.at(Math.max(finestLevel - 1, crust.grid.level)).floats();
    for (let level = crust.grid.level; level <= finestLevel; level++) {
      const fine = ladder.at(level);
      const carry = (field: Float32Array): Float32Array => ladder.resample(field, crust.grid, fine);
      fine.scratch(() => {
        const elevationM = fine === grid ? outM : fine.floats();
        const { landformsM, reliefM } = drawLandforms(ladder, crust, survey, fine, level === finestLevel);
        const stream = streamKey(seed, 'valleys', level);
        if (fine === crust.grid) elevationM.set(landformsM);
        else
          fine.scratch(() =>
            inheritValleys(fine, ladder.resample(carvedM, ladder.at(level - 1), fine), landformsM, stream, elevationM),
          );

        const { provinces } = survey;
        const [runoffMm, ice, drowning, lakeland] = [
          longRunoffMm,
          provinces.ice,
          provinces.drowning,
          provinces.lakeland,
        ].map(carry);
        carve({ grid: fine, elevationM, reliefM, runoffMm, ice, drowning, lakeland }, landFraction, stream);

        if (level < finestLevel) {
          kernels.combine({
            grid: fine,
            a: elevationM,
            weightA: 1,
            b: landformsM,
            weightB: -1,
            offset: 0,
            out: carvedM,
          });
        } else if (fine !== grid) ladder.resample(elevationM, fine, grid, outM);
      });
    }
  });
}
