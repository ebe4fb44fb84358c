import type { TerrainBlock } from '../../compute/signatures.generated.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Ladder } from '../../grid/ladder.ts';
import type { CrustMap } from '../crust-map.ts';
import { findFractures } from './fractures.ts';
import type { Survey } from './terrain.ts';

export interface Landforms {
  landformsM: Float32Array;
  /** The height of the ground above its valleys. */
  reliefM: Float32Array;
}

// History cannot hold anything narrower than its cells. Tuned by eye against the Mariana arc and trench.
const RIDGE_PARING = { byKm: 90, gain: 1.5, weight: 0.7 };
const TRENCH_PARING = { byKm: 220, gain: 2.5, weight: -1 };
const ARC_PARING = { byKm: 160, gain: 1.3, weight: 1 };

function terrainOn(ladder: Ladder, { crustGrid, terrain, crestM, troughM }: Survey, grid: Grid): TerrainBlock {
  const carry = (field: Float32Array): Float32Array => ladder.resample(field, crustGrid, grid);
  const [plainM, riseM, ruggedM, volcanism] = [terrain.plainM, terrain.riseM, terrain.ruggedM, terrain.volcanism].map(
    carry,
  );
  grid.scratch(() => grid.kernels.pareFlanks({ grid, field: carry(crestM), ...RIDGE_PARING, out: plainM }));
  grid.scratch(() => grid.kernels.pareFlanks({ grid, field: carry(troughM), ...TRENCH_PARING, out: plainM }));
  grid.scratch(() => grid.kernels.pareFlanks({ grid, field: carry(terrain.volcanism), ...ARC_PARING, out: volcanism }));
  return { plainM, riseM, ruggedM, volcanism };
}

/** The uncarved relief, with all the detail that `grid` can show. Rivers need no `seabed`, so it can be left smooth. */
export function drawLandforms(
  ladder: Ladder,
  crust: CrustMap,
  survey: Survey,
  grid: Grid,
  hasSeabed: boolean,
): Landforms {
  const { kernels, spacingKm } = grid;
  const [landformsM, reliefM] = [grid.floats(), grid.floats()];
  grid.scratch(() => {
    const terrain = terrainOn(ladder, survey, grid);
    if (hasSeabed) {
      const fractures = findFractures(ladder, crust, grid);
      landformsM.set(terrain.plainM);
      kernels.fractureSeabed({ grid, spacingKm, fractures, seabedM: landformsM, out: terrain.plainM });
    }
    kernels.drawLandforms({
      ...survey,
      grid,
      spacingKm,
      terrain,
      hasSeabed: Number(hasSeabed),
      elevationM: landformsM,
      reliefM,
    });
  });
  return { landformsM, reliefM };
}
