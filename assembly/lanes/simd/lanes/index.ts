// The vector vocabulary, four cells at a time. `+ - * /` work on Lanes, and `& |` on Mask and IntLanes.
// Each function must give the same bits as its scalar twin.

export const LANES: i32 = 4;
export type Lanes = v128;
export type IntLanes = v128;
export type Mask = v128;

export function splat(value: f32): Lanes {
  return f32x4.splat(value);
}
/** Of two vectors that follow one another in memory, the one that starts a value before `later`. */
export function oneBefore(earlier: Lanes, later: Lanes): Lanes {
  return v128.shuffle<f32>(earlier, later, 3, 4, 5, 6);
}
export function lanesMin(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmin(a, b);
}
export function lanesMax(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmax(a, b);
}
export function lanesAbs(a: Lanes): Lanes {
  return f32x4.abs(a);
}
export function lanesSqrt(a: Lanes): Lanes {
  return f32x4.sqrt(a);
}
export function lanesFloor(a: Lanes): Lanes {
  return f32x4.floor(a);
}

export function below(a: Lanes, b: Lanes): Mask {
  return f32x4.lt(a, b);
}
export function above(a: Lanes, b: Lanes): Mask {
  return f32x4.gt(a, b);
}
export function not(mask: Mask): Mask {
  return v128.not(mask);
}
export function anyLane(mask: Mask): bool {
  return v128.any_true(mask);
}
export function pick(mask: Mask, ifSet: Lanes, otherwise: Lanes): Lanes {
  return v128.bitselect(ifSet, otherwise, mask);
}
export function pickInt(mask: Mask, ifSet: IntLanes, otherwise: IntLanes): IntLanes {
  return v128.bitselect(ifSet, otherwise, mask);
}
/** 0 in the other lanes. */
export function onlyWhere(mask: Mask, a: IntLanes): IntLanes {
  return v128.and(mask, a);
}

export function splatInt(value: i32): IntLanes {
  return i32x4.splat(value);
}
/** `first` in the first lane, and one more in each next. */
export function countFrom(first: i32): IntLanes {
  return i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
}
export function addInt(a: IntLanes, b: IntLanes): IntLanes {
  return i32x4.add(a, b);
}
export function mulInt(a: IntLanes, b: IntLanes): IntLanes {
  return i32x4.mul(a, b);
}
export function xorInt(a: IntLanes, b: IntLanes): IntLanes {
  return v128.xor(a, b);
}
export function shiftLeft(a: IntLanes, bits: i32): IntLanes {
  return i32x4.shl(a, bits);
}
export function shiftRight(a: IntLanes, bits: i32): IntLanes {
  return i32x4.shr_u(a, bits);
}
export function equalInt(a: IntLanes, b: IntLanes): Mask {
  return i32x4.eq(a, b);
}
export function belowInt(a: IntLanes, b: IntLanes): Mask {
  return i32x4.lt_s(a, b);
}
/** For scalar code that calls a function over lanes with one value in all of them. */
export function firstLane(a: IntLanes): i32 {
  return i32x4.extract_lane(a, 0);
}
/** The bits that are set in any lane. */
export function unionOfLanes(a: IntLanes): i32 {
  return i32x4.extract_lane(a, 0) | i32x4.extract_lane(a, 1) | i32x4.extract_lane(a, 2) | i32x4.extract_lane(a, 3);
}

/** Rounds towards zero. The value must fit an i32, or the JS back end gives other bits. */
export function toInts(a: Lanes): IntLanes {
  return i32x4.trunc_sat_f32x4_s(a);
}
export function toLanes(a: IntLanes): Lanes {
  return f32x4.convert_i32x4_s(a);
}
export function bitsOf(a: Lanes): IntLanes {
  return a;
}
export function fromBits(a: IntLanes): Lanes {
  return a;
}

export function loadBytes(address: usize): IntLanes {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(address)));
}
export function storeBytes(address: usize, a: IntLanes): void {
  const halves = i16x8.narrow_i32x4_s(a, a);
  store<i32>(address, i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0));
}
export function gatherInts(base: usize, indices: IntLanes): IntLanes {
  const bytes = i32x4.shl(indices, 2);
  let found = v128.load32_zero(base + i32x4.extract_lane(bytes, 0));
  found = v128.load32_lane(base + i32x4.extract_lane(bytes, 1), found, 1);
  found = v128.load32_lane(base + i32x4.extract_lane(bytes, 2), found, 2);
  return v128.load32_lane(base + i32x4.extract_lane(bytes, 3), found, 3);
}
export function gatherFloats(base: usize, indices: IntLanes): Lanes {
  return gatherInts(base, indices);
}
