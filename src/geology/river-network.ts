// Descriptions of the rivers that only maps need, so they are made on demand.
import type { Grid } from '../grid/grid.ts';
import { orderFlow } from './drainage.ts';
import type { Rivers } from './rivers.ts';

/** A stream begins where it drains this much: a little over one cell of level 7, so finer levels agree on its order. */
export const STREAM_HEAD_KM2 = 5000;

/** Strahler's stream order: 1 from a stream's head, and one more where two of the same order meet. 0 elsewhere. */
export function streamOrder(grid: Grid, elevationM: Float32Array, { receiver, drainageAreaKm2 }: Rivers): Float32Array {
  const out = grid.floats();
  grid.scratch(() => {
    const flow = orderFlow(grid, elevationM, receiver);
    grid.kernels.orderStreams({ flow, drainageAreaKm2, leastAreaKm2: STREAM_HEAD_KM2, isJoined: grid.bytes(), out });
  });
  grid.exchangeHalo(out);
  return out;
}

/** The number of each cell's river basin: 1 for the largest, 2 for the next, and 0 at sea. */
export function riverBasins(grid: Grid, elevationM: Float32Array, { receiver, drainageAreaKm2 }: Rivers): Float32Array {
  const field = grid.floats();
  grid.scratch(() => {
    const flow = orderFlow(grid, elevationM, receiver);
    const mouths = grid.compute.arena.ints(flow.landCount);
    const count = grid.kernels.listMouths({ flow, elevationM, mouths });
    const largestFirst = mouths.subarray(0, count).sort((a, b) => drainageAreaKm2[b] - drainageAreaKm2[a] || a - b);
    largestFirst.forEach((mouth, rank) => {
      field[mouth] = rank + 1;
    });
    grid.kernels.spreadUpstream({ flow, field });
  });
  grid.exchangeHalo(field);
  return field;
}
