// An order in which to visit the land: Kahn's algorithm, without a branch that depends on the terrain.
import { above, addInt, anyLane, belowInt, countFrom, equalInt, LANES, not, pickInt, splat, splatInt } from 'lanes';
import { Bytes, Floats, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';

// A cell's tally is one of these, and `READY` plus the donors that it still waits for.
const SOURCE: i32 = 0;
const READY: i32 = 16;
/** So high that six rivers cannot count it down to `READY`. */
const SEA: i32 = 64;

/** Starts the tally of each cell. `receiver` needs its halo. @kernel */
export function countDonors(row: Row, grid: Grid, elevationM: Floats, receiver: Ints, tally: Bytes): void {
  const stride = grid.stride;
  const one = splatInt(1);
  const none = splatInt(0);
  for (let cell = row.start, end = row.end; cell < end; cell += LANES) {
    const isLand = above(elevationM.lanes(cell), splat(0));
    let donors = none;
    if (anyLane(isLand)) {
      const cells = countFrom(cell);
      const isPentagon = equalInt(grid.canonical.lanes(cell + 1 - stride), cells);
      donors = pickInt(equalInt(receiver.lanes(cell + 1 - stride), cells) & not(isPentagon), one, none);
      donors = addInt(donors, pickInt(equalInt(receiver.lanes(cell - stride), cells), one, none));
      donors = addInt(donors, pickInt(equalInt(receiver.lanes(cell - 1), cells), one, none));
      donors = addInt(donors, pickInt(equalInt(receiver.lanes(cell + 1), cells), one, none));
      donors = addInt(donors, pickInt(equalInt(receiver.lanes(cell + stride - 1), cells), one, none));
      donors = addInt(donors, pickInt(equalInt(receiver.lanes(cell + stride), cells), one, none));
    }
    const onLand = pickInt(equalInt(donors, none), splatInt(SOURCE), addInt(donors, splatInt(READY)));
    tally.setLanes(cell, pickInt(isLand, onLand, splatInt(SEA)));
  }
}

/** Counts the cells from `order[from]` down to just above `order[to]` off their receivers' tallies. @inline */
function release(receiver: Ints, tally: Bytes, order: Ints, from: i32, to: i32): i32 {
  let free = to;
  for (let index = from; index > to; index--) {
    const next = receiver[order[index]];
    const left = tally[next] - 1;
    tally[next] = left;
    order[free] = next;
    free -= i32(left === READY);
  }
  return free;
}

/**
 * Lists the land at the end of `order`, each cell after its receiver, and returns the count. Rivers advance one step
 * for each row that is read, so many are under way at once, and all in nearby memory. @kernel
 */
export function orderLand(grid: Grid, receiver: Ints, tally: Bytes, order: Ints, capacity: i32): i32 {
  let free = capacity - 1;
  let released = free;
  for (let index = 0; index < grid.rowCount || released > free; index++) {
    if (index < grid.rowCount) free = listSources(grid.row(index), tally, order, free);
    const listed = free;
    free = release(receiver, tally, order, released, listed);
    released = listed;
  }
  return capacity - 1 - free;
}

/** @inline */
function listSources(row: Row, tally: Bytes, order: Ints, free: i32): i32 {
  for (let first = row.start, end = row.end; first < end; first += LANES) {
    if (!anyLane(belowInt(tally.lanes(first), splatInt(SEA - 6)))) continue;
    for (let cell = first, last = min(first + LANES, end); cell < last; cell++) {
      order[free] = cell;
      free -= i32(tally[cell] === SOURCE);
    }
  }
  return free;
}
