// Which plates a located direction belongs to, between the cells of the history's grid.
// `sets` holds each cell's plate as a set of one.
import { equalInt, IntLanes, Lanes, pick, splat, splatInt, unionOfLanes } from 'lanes';
import { Ints } from '../arrays';
import { Grid } from '../grid/grid';
import { blendCorners, cornerSlot } from '../grid/locate';

/** The set of plates at the corners of the located triangles. @inline */
export function platesAround(sets: Ints): i32 {
  return unionOfLanes(sets.gather(cornerSlot(0)) | sets.gather(cornerSlot(1)) | sets.gather(cornerSlot(2)));
}

function isPlate(sets: IntLanes, plate: i32): Lanes {
  return pick(equalInt(sets, splatInt(1 << plate)), splat(1), splat(0));
}

function isAtCorner(sets: Ints, plate: i32, corner: i32): Lanes {
  return isPlate(sets.gather(cornerSlot(corner)), plate);
}

/** One plate's share of the located direction. It is continuous, and the shares of all plates add up to 1. */
export function plateShare(sets: Ints, plate: i32): Lanes {
  return blendCorners(isAtCorner(sets, plate, 0), isAtCorner(sets, plate, 1), isAtCorner(sets, plate, 2));
}

/** The set of plates in and around cells of the history's grid. @inline */
export function platesOfCells(grid: Grid, sets: Ints, cell: i32): i32 {
  let around = sets.lanes(cell);
  for (let edge = 0; edge < 6; edge++) around = around | sets.lanes(cell + grid.offsets[edge]);
  return unionOfLanes(around);
}

/** One plate's share of each cell and its neighbours. */
export function shareOfCells(grid: Grid, sets: Ints, cell: i32, plate: i32): Lanes {
  let share = isPlate(sets.lanes(cell), plate) * splat(0.25);
  for (let edge = 0; edge < 6; edge++) share += isPlate(sets.lanes(cell + grid.offsets[edge]), plate) * splat(0.125);
  return share;
}
