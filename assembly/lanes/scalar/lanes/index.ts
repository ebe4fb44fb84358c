// The vector vocabulary, one cell at a time. The SIMD twin documents it.

export const LANES: i32 = 1;
export type Lanes = f32;
export type IntLanes = i32;
export type Mask = bool;

export function splat(value: f32): Lanes {
  return value;
}
export function oneBefore(earlier: Lanes, _later: Lanes): Lanes {
  return earlier;
}
export function lanesMin(a: Lanes, b: Lanes): Lanes {
  return select<f32>(b, a, b < a);
}
export function lanesMax(a: Lanes, b: Lanes): Lanes {
  return select<f32>(b, a, a < b);
}
export function lanesAbs(a: Lanes): Lanes {
  return abs<f32>(a);
}
export function lanesSqrt(a: Lanes): Lanes {
  return sqrt<f32>(a);
}
export function lanesFloor(a: Lanes): Lanes {
  return floor<f32>(a);
}

export function below(a: Lanes, b: Lanes): Mask {
  return a < b;
}
export function above(a: Lanes, b: Lanes): Mask {
  return a > b;
}
export function not(mask: Mask): Mask {
  return !mask;
}
export function anyLane(mask: Mask): bool {
  return mask;
}
export function pick(mask: Mask, ifSet: Lanes, otherwise: Lanes): Lanes {
  return select<f32>(ifSet, otherwise, mask);
}
export function pickInt(mask: Mask, ifSet: IntLanes, otherwise: IntLanes): IntLanes {
  return select<i32>(ifSet, otherwise, mask);
}
export function onlyWhere(mask: Mask, a: IntLanes): IntLanes {
  return select<i32>(a, 0, mask);
}

export function splatInt(value: i32): IntLanes {
  return value;
}
export function countFrom(first: i32): IntLanes {
  return first;
}
export function addInt(a: IntLanes, b: IntLanes): IntLanes {
  return a + b;
}
export function mulInt(a: IntLanes, b: IntLanes): IntLanes {
  return a * b;
}
export function xorInt(a: IntLanes, b: IntLanes): IntLanes {
  return a ^ b;
}
export function shiftLeft(a: IntLanes, bits: i32): IntLanes {
  return a << bits;
}
export function shiftRight(a: IntLanes, bits: i32): IntLanes {
  return a >>> bits;
}
export function equalInt(a: IntLanes, b: IntLanes): Mask {
  return a === b;
}
export function belowInt(a: IntLanes, b: IntLanes): Mask {
  return a < b;
}
export function firstLane(a: IntLanes): i32 {
  return a;
}
export function unionOfLanes(a: IntLanes): i32 {
  return a;
}

export function toInts(a: Lanes): IntLanes {
  return i32(a);
}
export function toLanes(a: IntLanes): Lanes {
  return f32(a);
}
export function bitsOf(a: Lanes): IntLanes {
  return reinterpret<i32>(a);
}
export function fromBits(a: IntLanes): Lanes {
  return reinterpret<f32>(a);
}

export function loadBytes(address: usize): IntLanes {
  return i32(load<u8>(address));
}
export function storeBytes(address: usize, a: IntLanes): void {
  store<u8>(address, min<i32>(max<i32>(a, 0), 255));
}
export function gatherInts(base: usize, index: IntLanes): IntLanes {
  return load<i32>(base + (usize(index) << 2));
}
export function gatherFloats(base: usize, index: IntLanes): Lanes {
  return load<f32>(base + (usize(index) << 2));
}
