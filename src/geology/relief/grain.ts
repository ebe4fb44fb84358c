import type { GrainBlock } from '../../compute/signatures.generated.ts';
import { newFields } from '../../grid/fields.ts';
import type { Grid } from '../../grid/grid.ts';
import { smooth } from '../../grid/smooth.ts';

/** A field whose contours the grain follows, where `weight` says so and the field is steeper than `clearPerKm`. */
export interface Contours {
  field: Float32Array;
  clearPerKm: number;
  weight: Float32Array;
}

export function emptyGrain(grid: Grid): GrainBlock {
  return newFields(grid, 'xx', 'yy', 'zz', 'xy', 'yz', 'zx');
}

/** Fills an empty grain with the prevailing heading of some contours within about `blurKm`. */
export function measureGrain(grid: Grid, sources: Contours[], blurKm: number, grain: GrainBlock): void {
  for (const source of sources) grid.kernels.addGrain({ grid, ...source, grain });
  for (const field of Object.values(grain)) {
    grid.exchangeHalo(field);
    smooth(grid, field, blurKm);
  }
}
