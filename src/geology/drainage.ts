import type { Arena } from '../compute/arena.ts';
import type { BasinsBlock, FlowBlock, HeapBlock, NetworkBlock } from '../compute/signatures.generated.ts';
import type { Grid } from '../grid/grid.ts';

/** Where water goes when every depression is full. Land is whatever stands above 0 m. */
export interface Drainage extends FlowBlock {
  /** The neighbour that each cell drains to; itself at sea and at a sink. Its halo is not kept. */
  receiver: Int32Array;
  /** The first `landCount` entries list the land, each cell after its receiver. */
  order: Int32Array;
  landCount: number;
  /** The ground, or the water's surface in a depression. */
  filledM: Float32Array;
}

export function emptyHeap(arena: Arena, capacity: number): HeapBlock {
  return { size: 0, items: arena.ints(capacity), keys: arena.floats(capacity), place: arena.ints(capacity) };
}

/** All that runs down to one pit is a basin. */
export interface Depressions {
  basin: Int32Array;
  basins: BasinsBlock;
}

/** Points each cell's `receiver` downhill, and finds the lowest way out of every pit. `sinks` need none. */
export function findDepressions(
  grid: Grid,
  elevationM: Float32Array,
  stream: number,
  sinks: number[],
  receiver: Int32Array,
): Depressions {
  const { arena, kernels } = grid.compute;
  const basin = grid.ints();
  const sinkCells = arena.ints(sinks.length);
  sinkCells.set(sinks);
  kernels.chooseReceivers({ grid, elevationM, stream, receiver });
  kernels.markSea({ grid, elevationM, basin });
  const count = kernels.labelBasins({ grid, receiver, sinks: sinkCells, sinkCount: sinks.length, basin });
  const basins = {
    count,
    levelM: arena.floats(count),
    isFlooded: arena.uint8s(count),
    passInside: arena.ints(count),
    passOutside: arena.ints(count),
    firstOnRim: arena.ints(count),
    order: arena.ints(count),
  };
  grid.scratch(() =>
    kernels.floodBasins({ grid, elevationM, basin, basins, heap: emptyHeap(arena, count), nextOnRim: grid.ints() }),
  );
  return { basin, basins };
}

/** Lists the land so that each cell comes after its receiver. */
export function orderFlow(grid: Grid, elevationM: Float32Array, receiver: Int32Array): NetworkBlock {
  const order = grid.ints();
  const landCount = grid.scratch(() =>
    grid.kernels.orderLand({ grid, elevationM, receiver, isListed: grid.bytes(), order }),
  );
  return { receiver, order, landCount };
}

/** Routes all land to the sea, or to `sinks`: pits that swallow whatever reaches them. */
export function drain(grid: Grid, elevationM: Float32Array, stream: number, sinks: number[] = []): Drainage {
  const [receiver, filledM] = [grid.ints(), grid.floats()];
  grid.scratch(() => {
    const { basin, basins } = findDepressions(grid, elevationM, stream, sinks, receiver);
    grid.kernels.openBasins({ basins, receiver });
    grid.kernels.fillBasins({ grid, elevationM, basin, levelM: basins.levelM, filledM });
  });
  return { ...orderFlow(grid, elevationM, receiver), filledM };
}

/** 1 mm a year on 1 km² is 1,000 m³ in 31,557,600 s. */
export const M3_PER_S_PER_MM_KM2 = 1000 / 31_557_600;

/** The flow through each cell in m³/s, if no lake lost any water. */
export function gatherRunoff(grid: Grid, flow: Drainage, runoffMm: Float32Array): Float32Array {
  const field = grid.floats();
  grid.kernels.yieldOfCells({ grid, depth: runoffMm, scale: M3_PER_S_PER_MM_KM2, out: field });
  grid.kernels.accumulate({ flow, field });
  return field;
}
