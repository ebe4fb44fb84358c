import { streamKey } from '../compute/random.ts';
import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import { EARTH, type Planet } from '../system/planet.ts';
import type { CrustMap } from './crust-map.ts';
import { breachSills, carveValleys, setSeaLevel, siltLagoons } from './relief/carving.ts';
import { findFractures } from './relief/fractures.ts';
import { terrainOn, surveyTerrain } from './relief/terrain.ts';
import type { WaterBudget } from './rivers.ts';

export interface RefinementSettings {
  seed: number;
  landFraction: number;
}

const CARVING_PASSES = 3;

/** Writes the relief on `grid` to `outM`. `water` lies on the history's grid. */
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
  const finest = ladder.at(Math.max(grid.level, crust.grid.level));
  grid.scratch(() => {
    const strength = EARTH.gravityMPerS2 / planet.gravityMPerS2;
    const survey = surveyTerrain(crust, water.temperatureC, strength, streamKey(seed, 'landforms'));

    /** What rivers have done to the landforms so far. */
    let carvedM = crust.grid.floats();
    for (let level = crust.grid.level; level <= finest.level; level++) {
      const fine = ladder.at(level);
      const elevationM = fine === grid ? outM : fine.floats();
      if (fine !== crust.grid) carvedM = ladder.resample(carvedM, ladder.at(level - 1), fine);
      fine.scratch(() => {
        const [landformsM, reliefM] = [fine.floats(), fine.floats()];
        fine.scratch(() => {
          const terrain = terrainOn(ladder, survey, fine);
          if (fine === finest) fine.scratch(() => {
const [fractures, seabedM] = [findFractures(ladder, crust, fine), fine.floats()];
seabedM.set(terrain.plainM);
kernels.fractureSeabed({ grid: fine, spacingKm: fine.spacingKm, fractures, seabedM, out: terrain.plainM });
});
const frame = { grid: fine, spacingKm: fine.spacingKm, hasSeabed: Number(fine === finest) };
          kernels.drawLandforms({ ...survey, ...frame, terrain, elevationM: landformsM, reliefM });
        });
        kernels.combine({ grid: fine, a: landformsM, weightA: 1, b: carvedM, weightB: 1, offset: 0, out: elevationM });
        const [runoffMm, ice, drowning] = [water.runoffMm, survey.provinces.ice, survey.provinces.drowning].map((field) =>
          ladder.resample(field, crust.grid, fine),
        );
        const ground = { grid: fine, elevationM, reliefM, runoffMm, ice, drowning };
        setSeaLevel(ground, landFraction); siltLagoons(ground);
 const depthShare = Math.min(0.4 * Math.pow(fine.spacingKm / 30,0.6), 40 / fine.spacingKm);
        for (let pass = 0; pass < CARVING_PASSES; pass++)
          carveValleys(ground, depthShare, streamKey(seed, 'valleys', 16 * level + pass));
        setSeaLevel(ground, landFraction); siltLagoons(ground); breachSills(ground, streamKey(seed, 'sills'));
        kernels.combine({ grid: fine, a: elevationM, weightA: 1, b: landformsM, weightB: -1, offset: 0, out: carvedM });
      });
      if (fine === finest && fine !== grid) ladder.resample(elevationM, fine, grid, outM);
    }
  });
}
