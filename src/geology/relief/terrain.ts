import type { GrainBlock, TerrainBlock } from '../../compute/signatures.generated.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Ladder } from '../../grid/ladder.ts';
import { smooth } from '../../grid/smooth.ts';
import type { CrustMap } from '../crust-map.ts';

/** Folds and isochrons keep their heading over about this distance. */
const GRAIN_BLUR_KM = 190;

export interface Survey {
  terrain: TerrainBlock;
  grain: GrainBlock;
  plateSets: Int32Array;
}

/** Reads from history what kind of country lies where, and which way its grain runs. */
export function surveyTerrain(crust: CrustMap, temperatureC: Float32Array, strength: number): Survey {
  const { grid, elevationM, volcanism, foldKm, seafloorAgeMyr } = crust;
  const { kernels } = grid;
  const [ruggedM, folding, bareFloor, ice, xx, yy, zz, xy, yz, zx] = Array.from({ length: 10 }, () => grid.floats());
  const terrain = { baseM: elevationM, ruggedM, folding, volcanism, bareFloor, ice };
  const grain = { xx, yy, zz, xy, yz, zx };
  const plateSets = grid.ints();
  kernels.plateSets({ grid, plate: crust.plate, out: plateSets });
  grid.scratch(() => {
    const [slopeMPerKm, oceanic] = [grid.floats(), grid.floats()];
    kernels.measureSteepness({ grid, field: elevationM, perKm: slopeMPerKm });
    kernels.classifyTerrain({ ...crust, ...terrain, slopeMPerKm, temperatureC, strength, oceanic });
    kernels.addGrain({ grid, field: foldKm, clearPerKm: 1, weight: folding, grain });
    kernels.addGrain({ grid, field: elevationM, clearPerKm: 3, weight: folding, grain });
    kernels.addGrain({ grid, field: seafloorAgeMyr, clearPerKm: 0.005, weight: oceanic, grain });
  });
  for (const field of Object.values(grain)) {
    grid.exchangeHalo(field);
    smooth(grid, field, GRAIN_BLUR_KM);
  }
  return { terrain, grain, plateSets };
}

export function resampleTerrain(ladder: Ladder, terrain: TerrainBlock, from: Grid, to: Grid): TerrainBlock {
  const fields = Object.entries(terrain).map(([name, field]) => [name, ladder.resample(field, from, to)]);
  return Object.fromEntries(fields);
}
