import type { BeltsBlock, BoundariesBlock, MotionBlock, SurfaceBlock } from '../../compute/signatures.generated.ts';
import type { Crust } from './crust.ts';
import { motionOf } from './plates.ts';

/** How the plates lie on the world's grid at one moment. It lives in scratch memory, and changes no state. */
export interface Layout {
  motion: MotionBlock;
  surface: SurfaceBlock;
  /** The cells that no parcel covers, and for each the neighbour whose crust stands in for it. */
  gaps: Int32Array;
  lenders: Int32Array;
  gapCount: number;
  boundaries: BoundariesBlock;
  pointCount: number;
  belts: BeltsBlock;
  beltCellCount: number;
}

/** The least width of a ring of cells, as a share of their mean spacing. */
const RING_WIDTH = 0.75;

/** The plates that may cover each cell, given that none has moved more than `movedKm`. */
function nearbyPlates({ grid, plateMap }: Crust, movedKm: number): Int32Array {
  let [sets, out] = [grid.ints(), grid.ints()];
  grid.kernels.plateSets({ grid, plate: plateMap, out: sets });
  for (let ring = 0; ring < Math.max(1, movedKm / (RING_WIDTH * grid.spacingKm)); ring++) {
    grid.kernels.widenSets({ grid, sets, out });
    [sets, out] = [out, sets];
  }
  return sets;
}

function traceBoundaries({ grid }: Crust, surface: SurfaceBlock, motion: MotionBlock): [BoundariesBlock, number] {
  const { arena, kernels } = grid.compute;
  const found = { pointAt: grid.ints().fill(-1), cell: grid.ints(), across: grid.ints() };
  const outward = arena.floats(3 * grid.cellCount);
  const count = kernels.findBoundaries({ grid, plate: surface.plate, ...found, outward });
  const boundaries = {
    ...found,
    role: arena.ints(count),
    normal: arena.floats(3 * count),
    lengthKm: arena.floats(count),
    closingKmPerMyr: arena.floats(count),
    slipKmPerMyr: arena.floats(count),
    advanceKmPerMyr: arena.floats(count),
  };
  kernels.describeBoundaries({ count, grid, surface, motion, boundaries, outward });
  return [boundaries, count];
}

export function layOut(crust: Crust, movedKm: number, stream: number, isFar = false): Layout {
  const { grid, parcels, mantle } = crust;
  const { arena, kernels } = grid.compute;
  const motion = motionOf(grid, crust.plates);
  const surface = { plate: grid.ints(), parcel: grid.ints(), thicknessKm: grid.floats(), ageMyr: grid.floats() };
  grid.scratch(() =>
    kernels.gatherCrust({ grid, parcels, motion, candidates: nearbyPlates(crust, movedKm), ...surface }),
  );

  const [gaps, lenders] = [grid.ints(), grid.ints()];
  const gapCount = kernels.shareGaps({ grid, surface, stream, gaps, lenders });
  for (const field of Object.values(surface)) grid.exchangeHalo(field);

  const [boundaries, pointCount] = traceBoundaries(crust, surface, motion);
  const belts = {
    widthKm: arena.floats(pointCount),
    squeeze: arena.floats(pointCount),
    cells: grid.ints(),
    point: grid.ints().fill(-1),
    distanceKm: grid.floats(),
  };
  const { spacingKm } = grid;
  const beltCellCount = kernels.findBelts({
    grid,
    parcels,
    isFar: Number(isFar),
    surface,
    boundaries,
    pointCount,
    variety: mantle.variety,
    tuning: crust.settings,
    spacingKm,
    belts,
  });
  return { motion, surface, gaps, lenders, gapCount, boundaries, pointCount, belts, beltCellCount };
}
