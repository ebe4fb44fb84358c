// Which plates a located direction belongs to, between the cells of the history's grid.
// `sets` holds each cell's plate as a set of one.
import { equalInt, Lanes, pick, splat, splatInt, unionOfLanes } from 'lanes';
import { Ints } from '../arrays';
import { blendCorners, cornerSlot } from '../grid/locate';

/** The set of plates at the corners of the located triangles. @inline */
export function platesAround(sets: Ints): i32 {
  return unionOfLanes(sets.gather(cornerSlot(0)) | sets.gather(cornerSlot(1)) | sets.gather(cornerSlot(2)));
}

function isAtCorner(sets: Ints, plate: i32, corner: i32): Lanes {
  return pick(equalInt(sets.gather(cornerSlot(corner)), splatInt(1 << plate)), splat(1), splat(0));
}

/** One plate's share of the located direction. It is continuous, and the shares of all plates add up to 1. */
export function plateShare(sets: Ints, plate: i32): Lanes {
  return blendCorners(isAtCorner(sets, plate, 0), isAtCorner(sets, plate, 1), isAtCorner(sets, plate, 2));
}
