import { streamKey } from '../compute/random.ts';
import type { BasinsBlock, CatchmentBlock } from '../compute/signatures.generated.ts';
import type { Grid } from '../grid/grid.ts';
import { crossLakes, findBasins, M3_PER_S_PER_MM_KM2, orderFlow, workingRoom } from './drainage.ts';

/** A year's water, from the climate. */
export interface WaterBudget {
  runoffMm: Float32Array;
  /** What open water loses beyond the rain that falls on it; 0 where rain is the greater. */
  lakeLossMm: Float32Array;
  temperatureC: Float32Array;
}

/** A cell's `lakeKind` is a place in this list. A salt flat is dry: its `lakeDepthM` is 0. */
export const LAKE_KINDS = ['None', 'Fresh lake', 'Salt lake', 'Salt flat'] as const;

/** Every field but `receiver` is 0 at sea. */
export interface Rivers {
  /** The cell that each cell drains to; itself at sea and at the end of a closed basin. */
  receiver: Int32Array;
  /** What leaves each cell, after the losses of all lakes upstream. */
  dischargeM3PerS: Float32Array;
  drainageAreaKm2: Float32Array;
  lakeDepthM: Float32Array;
  lakeKind: Uint8Array;
}

/** The rivers and lakes of a relief, in balance with its climate. The relief is left as it is. */
export function computeRivers(grid: Grid, elevationM: Float32Array, water: WaterBudget, seed: number): Rivers {
  const { kernels } = grid;
  const stream = streamKey(seed, 'rivers');
  const rivers = {
    receiver: grid.ints(),
    dischargeM3PerS: grid.floats(),
    drainageAreaKm2: grid.floats(),
    lakeDepthM: grid.floats(),
    lakeKind: grid.bytes(),
  };
  const { receiver, dischargeM3PerS, drainageAreaKm2 } = rivers;
  grid.scratch(() => {
    const [basin, room] = [grid.ints(), workingRoom(grid)];
    const basins = findBasins(grid, elevationM, stream, { receiver, basin }, room);
    // The areas are not needed until the lakes are settled, so their memory holds the losses meanwhile.
    const land = { elevationM, basin, yieldM3PerS: dischargeM3PerS, lossM3PerS: drainageAreaKm2 };
    kernels.yieldOfCells({ grid, depth: water.runoffMm, scale: M3_PER_S_PER_MM_KM2, out: land.yieldM3PerS });
    kernels.yieldOfCells({ grid, depth: water.lakeLossMm, scale: M3_PER_S_PER_MM_KM2, out: land.lossM3PerS });
    settleLakes(grid, land, basins, room.list, stream, rivers);
    const flow = orderFlow(grid, elevationM, receiver, room);
    drainageAreaKm2.set(grid.areaKm2);
    for (const field of [dischargeM3PerS, drainageAreaKm2]) {
      kernels.accumulate({ flow, field });
      kernels.keepOnLand({ grid, elevationM, field });
    }
  });
  for (const field of [rivers.lakeDepthM, rivers.lakeKind]) grid.exchangeHalo(field);
  return rivers;
}

/** Sets the lakes' depths and kinds, leads their water on, and takes their losses from the land's yield. */
function settleLakes(
  grid: Grid,
  land: CatchmentBlock,
  basins: BasinsBlock,
  hollows: Int32Array,
  stream: number,
  rivers: Rivers,
): void {
  const { arena, kernels } = grid.compute;
  const { count } = basins;
  const lakes = {
    joined: arena.ints(count),
    isPoured: arena.uint8s(count),
    shore: arena.ints(count),
    outlet: arena.ints(count),
    levelM: arena.floats(count),
    spareM3PerS: arena.doubles(count),
    lostM3PerS: arena.doubles(count),
  };
  const hollowCount = kernels.surveyHollows({ grid, land, basins, lakes, hollows });
  const nodes = hollowCount + 2 * count;
  const shores = {
    count: 0,
    key: arena.ints(nodes),
    subject: arena.ints(nodes),
    left: arena.ints(nodes),
    right: arena.ints(nodes),
  };
  const marks = grid.bytes();
  const { receiver, lakeDepthM: depthM, lakeKind: kind } = rivers;
  kernels.balanceLakes({ land, basins, lakes, shores, hollows, hollowCount, receiver, depthM, kind, marks });
  crossLakes(grid, { list: hollows, marks }, stream, receiver);
}
