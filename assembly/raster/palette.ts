import { above, below, LANES, lanesFloor, not, pick, pickInt, splat, splatInt, toInts } from 'lanes';
import { Floats, Ints } from '../arrays';
import { clamp, most } from '../math/common';
import { mixBrush, packBrush, setBrush } from './colour';

/** Colours values by a ramp of rising (value, red, green, blue) stops; NaN gets `missing`. @kernel */
export function paintRamp(
  from: i32,
  to: i32,
  values: Floats,
  stops: Floats,
  stopCount: i32,
  missing: i32,
  out: Ints,
): void {
  for (let pixel = from; pixel < to; pixel += LANES) {
    const given = values.lanes(pixel);
    const isNumber = above(given, splat(0)) | below(given, splat(1));
    const value = pick(isNumber, given, splat(0));
    setBrush(splat(stops[1]), splat(stops[2]), splat(stops[3]));
    for (let at = 4; at < 4 * stopCount; at += 4) {
      const perUnit = f32(1) / most<f32>(stops[at] - stops[at - 4], 1e-20);
      const share = clamp((value - splat(stops[at - 4])) * splat(perUnit), 0, 1);
      mixBrush(splat(stops[at + 1]), splat(stops[at + 2]), splat(stops[at + 3]), share);
    }
    out.setLanes(pixel, pickInt(not(isNumber), splatInt(missing), packBrush(splat(1))));
  }
}

/** Colours whole numbers from a list of packed colours, which repeats. @kernel */
export function paintClasses(from: i32, to: i32, values: Floats, colours: Ints, colourCount: i32, out: Ints): void {
  const count = splat(f32(colourCount));
  for (let pixel = from; pixel < to; pixel += LANES) {
    const value = values.lanes(pixel);
    out.setLanes(pixel, colours.gather(toInts(value - lanesFloor(value / count) * count)));
  }
}
