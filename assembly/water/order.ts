// An order in which to visit the land: Kahn's algorithm, without a branch that depends on the terrain.
import {
  above,
  addInt,
  anyLane,
  belowInt,
  countFrom,
  equalInt,
  LANES,
  onlyWhere,
  pickInt,
  splat,
  splatInt,
} from 'lanes';
import { Bytes, Floats, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';

// A land cell's tally starts at `DONOR` for each cell that drains to it, and each counts 1 off when it is listed.
// So a source has 0, and the low four bits are the donors still to come.
const DONOR: i32 = 17;
const TO_COME: i32 = 15;
/** Six rivers can count this down neither to a multiple of 16 nor to the tally of any land. */
const SEA: i32 = 128 + 15;

/** Starts the tally of each cell. `receiver` needs its halo. @kernel */
export function countDonors(row: Row, grid: Grid, elevationM: Floats, receiver: Ints, tally: Bytes): void {
  const stride = grid.stride;
  const donor = splatInt(DONOR);
  for (let cell = row.start, end = row.end; cell < end; cell += LANES) {
    const isLand = above(elevationM.lanes(cell), splat(0));
    let sum = splatInt(SEA);
    if (anyLane(isLand)) {
      const cells = countFrom(cell);
      let donors = onlyWhere(equalInt(receiver.lanes(cell - stride), cells), donor);
      donors = addInt(donors, onlyWhere(equalInt(receiver.lanes(cell - stride + 1), cells), donor));
      donors = addInt(donors, onlyWhere(equalInt(receiver.lanes(cell - 1), cells), donor));
      donors = addInt(donors, onlyWhere(equalInt(receiver.lanes(cell + 1), cells), donor));
      donors = addInt(donors, onlyWhere(equalInt(receiver.lanes(cell + stride - 1), cells), donor));
      donors = addInt(donors, onlyWhere(equalInt(receiver.lanes(cell + stride), cells), donor));
      sum = pickInt(isLand, donors, sum);
    }
    tally.setLanes(cell, sum);
  }
  // Only a row's last cell can be a pentagon, which is its own sixth neighbour.
  const last = row.end - 1;
  if (receiver[last] === last && elevationM[last] > 0 && grid.neighbour(last, 5) === last) tally[last] -= DONOR;
}

/** Counts the cells from `order[from]` down to just above `order[to]` off their receivers' tallies. @inline */
function release(receiver: Ints, tally: Bytes, order: Ints, from: i32, to: i32): i32 {
  let free = to;
  for (let index = from; index > to; index--) {
    const next = receiver[order[index]];
    const left = tally[next] - 1;
    tally[next] = left;
    order[free] = next;
    free -= i32((left & TO_COME) === 0);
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
      free -= i32(tally[cell] === 0);
    }
  }
  return free;
}
