// Lights a picture by its relief, and cuts its shores pixel by pixel.
import { IntLanes, LANES, Lanes, splat, splatInt } from 'lanes';
import { Bytes, Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { blendCorners, cornerSlot, interpolate, locate } from '../grid/locate';
import { slopeAlong } from '../grid/slope';
import { clamp, least, magnitude, mix, most, root } from '../math/common';
import { brighten, channel, mixBrush, packBrush, setBrush, tint } from './colour';

const LAND_CONTRAST: f32 = 0.5;
const SEABED_CONTRAST: f32 = 0.4;
/** Relief is quieter under data, whose colours must still match their legend. */
const DATA_CONTRAST: f32 = 0.25;
const COASTLINE: i32 = 0x20242a;

/** A relief as the pixels of a picture see it. @block */
@unmanaged
export class LitRelief {
  grid: Grid;
  elevationM: Floats;
  /** From `shadeSlopes`. */
  shade: Floats;
  cellsPerPixel: f32;
}

/** From −1 on slopes that face away from a light in the north-west, to 1 on those that face it. @kernel */
export function shadeSlopes(row: Row, grid: Grid, elevationM: Floats, steepMPerKm: f32, out: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const facing = slopeAlong(grid, row, cell, elevationM, splat(0.8), splat(-0.6)) / splat(steepMPerKm);
    out.setLanes(cell, facing / root(splat(1) + facing * facing));
  }
}

/** The share of the located pixel in which a field, given at the triangle's corners, is above 0. */
function coverage(a: Lanes, b: Lanes, c: Lanes, cellsPerPixel: f32): Lanes {
  const perPixel = (most(most(a, b), c) - least(least(a, b), c)) * splat(least<f32>(cellsPerPixel, 1));
  return clamp((blendCorners(a, b, c) - splat(1e-4)) / (perPixel + splat(1e-4)) + splat(0.5), 0, 1);
}

function aboveSea(relief: LitRelief): Lanes {
  const heightM = relief.elevationM;
  const a = heightM.gather(cornerSlot(0));
  return coverage(a, heightM.gather(cornerSlot(1)), heightM.gather(cornerSlot(2)), relief.cellsPerPixel);
}

function blendChannel(a: IntLanes, b: IntLanes, c: IntLanes, index: i32): Lanes {
  return blendCorners(channel(a, index), channel(b, index), channel(c, index));
}

/** Samples and lights the two colour fields of src/world/natural-colour.ts. @kernel */
export function paintSurface(
  from: i32,
  to: i32,
  relief: LitRelief,
  land: Ints,
  water: Ints,
  x: Floats,
  y: Floats,
  z: Floats,
  out: Ints,
): void {
  const half = splat(127.5);
  for (let pixel = from; pixel < to; pixel += LANES) {
    locate(relief.grid, x.lanes(pixel), y.lanes(pixel), z.lanes(pixel));
    const shade = interpolate(relief.shade);
    let a = water.gather(cornerSlot(0));
    let b = water.gather(cornerSlot(1));
    let c = water.gather(cornerSlot(2));
    setBrush(blendChannel(a, b, c, 0), blendChannel(a, b, c, 1), blendChannel(a, b, c, 2));
    brighten(splat(1) + shade * blendChannel(a, b, c, 3) * splat(SEABED_CONTRAST / 255));

    a = land.gather(cornerSlot(0));
    b = land.gather(cornerSlot(1));
    c = land.gather(cornerSlot(2));
    const dry = coverage(channel(a, 3) - half, channel(b, 3) - half, channel(c, 3) - half, relief.cellsPerPixel);
    const light = splat(1) + shade * splat(LAND_CONTRAST);
    const red = blendChannel(a, b, c, 0) * light;
    mixBrush(red, blendChannel(a, b, c, 1) * light, blendChannel(a, b, c, 2) * light, dry * aboveSea(relief));
    out.setLanes(pixel, packBrush(splat(1)));
  }
}

/** Shades coloured pixels and draws the coastline. `sea` is a packed colour that covers the sea by its alpha. @kernel */
export function lightData(
  from: i32,
  to: i32,
  relief: LitRelief,
  sea: i32,
  x: Floats,
  y: Floats,
  z: Floats,
  pixels: Ints,
): void {
  for (let pixel = from; pixel < to; pixel += LANES) {
    locate(relief.grid, x.lanes(pixel), y.lanes(pixel), z.lanes(pixel));
    const colour = pixels.lanes(pixel);
    const seaColour = splatInt(sea);
    const land = aboveSea(relief);
    const covered = (splat(1) - land) * channel(seaColour, 3) * splat(1.0 / 255);
    setBrush(channel(colour, 0), channel(colour, 1), channel(colour, 2));
    mixBrush(channel(seaColour, 0), channel(seaColour, 1), channel(seaColour, 2), covered);
    brighten(splat(1) + interpolate(relief.shade) * mix(splat(DATA_CONTRAST / 2), splat(DATA_CONTRAST), land));
    tint(COASTLINE, splat(0.5) - magnitude(land - splat(0.5)));
    pixels.setLanes(pixel, packBrush(splat(1)));
  }
}

/** Packed colours as three bytes each. @kernel */
export function dropAlpha(from: i32, to: i32, pixels: Ints, out: Bytes): void {
  for (let pixel = from; pixel < to; pixel++) {
    const colour = pixels[pixel];
    out[3 * pixel] = colour;
    out[3 * pixel + 1] = colour >> 8;
    out[3 * pixel + 2] = colour >> 16;
  }
}
