// The forest along which water runs: each cell's receiver, an order to visit them in, and sums downstream.
import { above, anyLane, countFrom, LANES, Lanes, pick, pickInt, splat } from 'lanes';
import { Floats, FloatsOut, Ints, IntsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { most } from '../math/common';
import { chance } from '../math/noise';

/** Each cell's receiver, and the land listed so that each cell comes after its receiver. @block */
@unmanaged
export class Network {
  receiver: Ints;
  order: Ints;
  landCount: i32;
}

/** Where water goes when every depression is full; see src/geology/drainage.ts. @block */
@unmanaged
export class Flow {
  receiver: Ints;
  order: Ints;
  landCount: i32;
  filledM: Floats;
}

function descent(grid: Grid, row: Row, cell: i32, edge: i32, elevationM: Floats): Lanes {
  const dropM = elevationM.lanes(cell) - elevationM.lanes(cell + grid.offsets[edge]);
  return most(dropM, splat(0)) * grid.inverseDistanceKm.lanes(grid.edge(row, cell, edge));
}

/**
 * Sends each land cell to a lower neighbour, with a chance in proportion to the slope. On a plane the mean step then
 * points straight downhill, whichever way the grid lies. Pits and the sea receive themselves. @kernel
 */
export function chooseReceivers(row: Row, grid: Grid, elevationM: Floats, stream: i32, receiver: IntsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const cells = countFrom(cell);
    const isLand = above(elevationM.lanes(cell), splat(0));
    let chosen = cells;
    if (anyLane(isLand)) {
      const upTo0 = descent(grid, row, cell, 0, elevationM);
      const upTo1 = upTo0 + descent(grid, row, cell, 1, elevationM);
      const upTo2 = upTo1 + descent(grid, row, cell, 2, elevationM);
      const upTo3 = upTo2 + descent(grid, row, cell, 3, elevationM);
      const upTo4 = upTo3 + descent(grid, row, cell, 4, elevationM);
      const total = upTo4 + descent(grid, row, cell, 5, elevationM);
      const draw = chance(cells, stream) * total;
      const stride = grid.stride;
      const canonical = grid.canonical;
      chosen = pickInt(above(total, draw), canonical.lanes(cell + 1 - stride), chosen);
      chosen = pickInt(above(upTo4, draw), canonical.lanes(cell - stride), chosen);
      chosen = pickInt(above(upTo3, draw), canonical.lanes(cell - 1), chosen);
      chosen = pickInt(above(upTo2, draw), canonical.lanes(cell + stride - 1), chosen);
      chosen = pickInt(above(upTo1, draw), canonical.lanes(cell + stride), chosen);
      chosen = pickInt(above(upTo0, draw), canonical.lanes(cell + 1), chosen);
    }
    receiver.setLanes(cell, pickInt(isLand, chosen, cells));
  }
}

/** Each cell's area times a depth of water (or any other yield), times `scale`. @kernel */
export function yieldOfCells(row: Row, grid: Grid, depth: Floats, scale: f32, out: Floats): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    out.setLanes(cell, grid.areaKm2.lanes(cell) * most(depth.lanes(cell), splat(0)) * splat(scale));
  }
}

/** Adds to each cell all that lies upstream of it, in place. @kernel */
export function accumulate(flow: Network, field: Floats): void {
  const order = flow.order;
  const receiver = flow.receiver;
  for (let index = flow.landCount - 1; index >= 0; index--) {
    const cell = order[index];
    const next = receiver[cell];
    if (next !== cell) field[next] += field[cell];
  }
}

/** Clears a sum at sea, and wherever a lake has taken more than has arrived so far. @kernel */
export function keepOnLand(row: Row, elevationM: Floats, field: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    field.setLanes(cell, pick(above(elevationM.lanes(cell), splat(0)), most(field.lanes(cell), splat(0)), splat(0)));
  }
}

/** The distance to a neighbour, from the chord between them. @inline */
export function stepKm(grid: Grid, cell: i32, next: i32): f32 {
  const x = grid.x[cell] - grid.x[next];
  const y = grid.y[cell] - grid.y[next];
  const z = grid.z[cell] - grid.z[next];
  return grid.radiusKm * sqrt<f32>(x * x + y * y + z * z);
}
