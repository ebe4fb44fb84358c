import { levelExceededBy } from '../../grid/quantile.ts';
import type { Crust } from './crust.ts';

const LOWEST_M = -12_000;
const HIGHEST_M = 24_000;

/** The height of the crust as if no sea weighed on it, by Airy isostasy and the cooling of its plate. */
export function dryHeightM(
  { grid, mantle, settings }: Crust,
  thicknessKm: Float32Array,
  ageMyr: Float32Array,
): Float32Array {
  const heightM = grid.floats();
  grid.kernels.floatCrust({ grid, thicknessKm, ageMyr, mantleSwellM: mantle.swellM, tuning: settings, heightM });
  return heightM;
}

/** The dry height at which the sea leaves `landFraction` uncovered. */
export function seaLevelM({ grid, settings }: Crust, heightM: Float32Array): number {
  return levelExceededBy(grid, heightM, settings.landFraction, LOWEST_M, HIGHEST_M);
}
