import type { RegionsBlock } from '../../compute/signatures.generated.ts';
import type { Grid } from '../../grid/grid.ts';

/** The connected regions of equal `key`, and their numbers in order of area. */
export function findRegions(grid: Grid, key: Int32Array): { regions: RegionsBlock; largestFirst: number[] } {
  const regions = {
    region: grid.ints().fill(-1),
    areaKm2: grid.compute.arena.doubles(grid.cellCount),
    cell: grid.ints(),
    outside: grid.ints(),
  };
  const count = grid.kernels.findRegions({ grid, key, queue: grid.ints(), regions });
  const all = Array.from({ length: count }, (_, region) => region);
  return { regions, largestFirst: all.sort((a, b) => regions.areaKm2[b] - regions.areaKm2[a]) };
}
