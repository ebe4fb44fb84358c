import type { FracturesBlock } from '../../compute/signatures.generated.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Ladder } from '../../grid/ladder.ts';

import type { CrustMap } from '../crust-map.ts';
import { emptyGrain, measureGrain } from './grain.ts';

/** Lines of flow run for thousands of km, so this level holds them, whatever history's is. */
const TRACING_LEVEL = 5;
/** Wider cells cannot show an offset. */
const WIDEST_CELL_KM = 90;
const FLOW_BLUR_KM = 700;
const CLEAR_MYR_PER_KM = 0.004;

/** The seafloor's fracture zones, ready to be drawn on `fine`. */
export function findFractures(ladder: Ladder, crust: CrustMap, fine: Grid): FracturesBlock {
  const { kernels } = fine;
  const grid = ladder.at(Math.min(TRACING_LEVEL, crust.grid.level));
  const [grain, openSea, flowLine] = [emptyGrain(grid), grid.floats(), fine.floats()];
  const fractures = { crustGrid: grid, grain, openSea, flowLine };
  if (fine.spacingKm > WIDEST_CELL_KM) return fractures;
  grid.scratch(() => {
    const [plateSets, crustMarks, crustSea] = [crust.grid.ints(), crust.grid.floats(), crust.grid.floats()];
    kernels.plateSets({ ...crust, out: plateSets });
    kernels.markSeafloor({ ...crust, plateSets, marks: crustMarks, openSea: crustSea });
    const [marks, field] = [crustMarks, crust.seafloorAgeMyr].map((values) =>
      ladder.resample(values, crust.grid, grid),
    );
    ladder.resample(crustSea, crust.grid, grid, openSea);
    measureGrain(grid, [{ field, clearPerKm: CLEAR_MYR_PER_KM, weight: openSea }], FLOW_BLUR_KM, grain);
    const traced = grid.floats();
    kernels.traceFlowLines({ grid, grain, marks, openSea, flowLine: traced });
    ladder.resample(traced, grid, fine, flowLine);
  });
  return fractures;
}
