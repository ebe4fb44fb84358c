import type { ChangesBlock } from '../../compute/signatures.generated.ts';
import { erode } from '../erosion.ts';
import type { Crust } from './crust.ts';
import { dryHeightM, seaLevelM } from './heights.ts';
import type { Layout } from './layout.ts';

/** What a spell of erosion met and did, on the world's grid. Heights are dry, and above the sea. */
export interface Wear {
  beforeM: Float32Array;
  afterM: Float32Array;
  runoffMm: Float32Array;
}

/** Adds `myr` of erosion and deposition to the changes. */
export function wearDown(
  crust: Crust,
  { surface }: Layout,
  interior: Float32Array,
  myr: number,
  stream: number,
  changes: ChangesBlock,
): Wear {
  const { grid, settings } = crust;
  const beforeM = dryHeightM(crust, surface.thicknessKm, surface.ageMyr);
  const offset = -seaLevelM(crust, beforeM);
  grid.kernels.combine({ grid, a: beforeM, weightA: 1, b: beforeM, weightB: 0, offset, out: beforeM });
  const [elevationM, runoffMm] = [grid.floats(), grid.floats()];
  elevationM.set(beforeM);
  grid.kernels.zonalRunoff({ grid, elevationM, interior, runoffMm });
  erode(grid, { elevationM, runoffMm, myr, strength: settings.erosion, stream });
  grid.kernels.buildShelves({ grid, interior, myr, elevationM });
  grid.kernels.addHeightAsCrust({ grid, beforeM, afterM: elevationM, thicknessKm: changes.thicknessKm });
  return { beforeM, afterM: elevationM, runoffMm };
}
