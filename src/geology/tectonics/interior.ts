import { smooth } from '../../grid/smooth.ts';
import type { Crust } from './crust.ts';

const SURROUNDINGS_KM = 550;
/** So wide a blur needs no finer grid than this. */
const BLUR_LEVEL = 4;

/** The share of continent in each cell's wide surroundings: 1 in a continent's heart, and a half on a straight coast. */
export function interiorOf({ ladder, grid }: Crust, thicknessKm: Float32Array): Float32Array {
  const interior = grid.floats();
  grid.scratch(() => {
    const coarse = ladder.at(BLUR_LEVEL);
    grid.kernels.markContinents({ grid, thicknessKm, continental: interior });
    const share = ladder.resample(interior, grid, coarse);
    smooth(coarse, share, SURROUNDINGS_KM);
    ladder.resample(share, coarse, grid, interior);
  });
  return interior;
}
