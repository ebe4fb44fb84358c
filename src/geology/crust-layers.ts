import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import type { CrustMap } from './crust-map.ts';

export interface CrustLayers {
  plate: Uint8Array;
  /** NaN on continental crust. */
  seafloorAgeMyr: Float32Array;
}

export function crustLayers(ladder: Ladder, crust: CrustMap, grid: Grid): CrustLayers {
  return { plate: grid.bytes(), seafloorAgeMyr: ladder.resample(crust.seafloorAgeMyr, crust.grid, grid) };
}
