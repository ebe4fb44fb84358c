import type { WearBlock } from '../../compute/signatures.generated.ts';
import { erode } from '../erosion.ts';
import { dryHeightM, seaLevelM } from './heights.ts';
import type { Round } from './round.ts';

/** Adds the round's erosion and deposition to the changes. */
export function wearDown({ crust, layout: { surface }, interior, myr, random, changes }: Round): WearBlock {
  const { grid, settings } = crust;
  const beforeM = dryHeightM(crust, surface.thicknessKm, surface.ageMyr);
  const offset = -seaLevelM(crust, beforeM);
  grid.kernels.combine({ grid, a: beforeM, weightA: 1, b: beforeM, weightB: 0, offset, out: beforeM });
  const [elevationM, runoffMm] = [grid.floats(), grid.floats()];
  elevationM.set(beforeM);
  grid.kernels.zonalRunoff({ grid, elevationM, interior, runoffMm });
  // With no water to carry it, rock still creeps downhill.
  erode(grid, {
    elevationM,
    runoffMm: settings.hydrology ? runoffMm : grid.floats(),
    myr,
    strength: settings.erosion,
    stream: random.key(),
  });
  grid.kernels.buildShelves({ grid, interior, myr, elevationM });
  grid.kernels.addHeightAsCrust({ grid, beforeM, afterM: elevationM, thicknessKm: changes.thicknessKm });
  return { beforeM, afterM: elevationM, runoffMm };
}
