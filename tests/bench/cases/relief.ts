import { crustLayers } from '../../../src/geology/crust-layers.ts';
import { carve } from '../../../src/geology/relief/carving.ts';
import { drawLandforms } from '../../../src/geology/relief/landforms.ts';
import { surveyTerrain } from '../../../src/geology/relief/survey.ts';
import { carryFields } from '../../../src/grid/fields.ts';
import type { Grid } from '../../../src/grid/grid.ts';
import type { Ladder } from '../../../src/grid/ladder.ts';
import { madeClimate, madeCrust, refined, UNTURNED } from '../../geology/made-crust.ts';
import type { Case } from '../case.ts';

/** A continent with a volcanic range along its coast, and an ocean with a ridge; about 30% is land. */
function crustFor(grid: Grid, ladder: Ladder) {
  const hump = (x: number, centre: number, halfWidth: number) => Math.max(0, 1 - Math.abs(x - centre) / halfWidth);
  const continental = ([x]: number[]) => Math.max(0, Math.min(1, (x - 0.35) / 0.05));
  return madeCrust(ladder.at(Math.min(6, grid.level)), {
    frames: [UNTURNED, UNTURNED],
    plateAt: ([x]: number[]) => Number(x > -0.4),
    continental,
    elevationM: (at: number[]) => -4200 + 4600 * continental(at) + 3000 * hump(at[0], 0.46, 0.06),
    seafloorAgeMyr: ([x]: number[]) => 150 * Math.abs(x + 0.4),
    orogeny: ([x]: number[]) => hump(x, 0.46, 0.1),
    volcanism: ([x]: number[]) => hump(x, 0.42, 0.03),
    foldKm: ([x]: number[]) => 6000 * x,
  });
}

function surveyed(grid: Grid, ladder: Ladder) {
  const crust = crustFor(grid, ladder);
  return { crust, survey: surveyTerrain(crust, madeClimate(crust.grid), 1, 1) };
}

export const cases: Case[] = [
  {
    name: 'drawLandforms',
    prepare(grid, ladder) {
      const { crust, survey } = surveyed(grid, ladder);
      return () => drawLandforms(ladder, crust, survey, grid, true);
    },
  },
  {
    name: 'carve',
    prepare(grid, ladder) {
      const { crust, survey } = surveyed(grid, ladder);
      const { landformsM, reliefM } = drawLandforms(ladder, crust, survey, grid, false);
      const ground = {
        grid,
        elevationM: grid.floats(),
        reliefM,
        ...carryFields(ladder, survey.waters, crust.grid, grid),
      };
      return () => {
        ground.elevationM.set(landformsM);
        carve(ground, 0.3, 1);
      };
    },
  },
  {
    name: 'refineRelief',
    targetNsPerCell: 1900,
    prepare(grid, ladder) {
      const crust = crustFor(grid, ladder);
      return () => refined(ladder, crust, grid.level);
    },
  },
  {
    name: 'crustLayers',
    prepare(grid, ladder) {
      const crust = crustFor(grid, ladder);
      return () => crustLayers(ladder, crust, grid);
    },
  },
];
