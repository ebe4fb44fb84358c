// A picture of heights, and how cells read it.
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { clamp, least, most } from '../math/common';

/** Equirectangular pixels, north row first. Angles are in radians. @block */
@unmanaged
export class Chart {
  width: i32;
  height: i32;
  middleLongitude: f32;
  north: f32;
  pixelEast: f32;
  pixelSouth: f32;
  /** 1 when it goes right round the planet. */
  wraps: i32;
  /** A pixel's area on the equator. */
  pixelKm2: f32;
  /** A (cosine, sine) pair for each column and each row. */
  longitudes: Floats;
  latitudes: Floats;
  heightM: Floats;
  /** The lowest of the original pixels that each one stands for. */
  floorM: Floats;
  cell: Ints;

  @inline areaKm2(pixel: i32): f32 {
    return this.pixelKm2 * this.latitudes[2 * (pixel / this.width)];
  }

  /** Past an edge it gives the pixel on that edge. */
  @inline pixelAt(column: i32, row: i32): i32 {
    const width = this.width;
    const inside = this.wraps ? (column + 2 * width) % width : min(max(column, 0), width - 1);
    return min(max(row, 0), this.height - 1) * width + inside;
  }

  /** East, west, south or north of a pixel, and from 4 to 7 its corners. */
  @inline beside(pixel: i32, side: i32): i32 {
    const step = 1 - 2 * (side & 1);
    const east = side >> 1 === 1 ? 0 : step;
    const south = side < 2 ? 0 : side < 6 ? step : -step;
    return this.pixelAt((pixel % this.width) + east, pixel / this.width + south);
  }
}

/** Catmull-Rom, from `b` at 0 to `c` at 1, and never beyond them, so that no cliff rings. @inline */
function cubic(a: f32, b: f32, c: f32, d: f32, at: f32): f32 {
  const value = b + 0.5 * at * (c - a + at * (a + a - b * 5 + c * 4 - d + at * ((b - c) * 3 + d - a)));
  return clamp<f32>(value, least(b, c), most(b, c));
}

function alongRow(chart: Chart, column: i32, row: i32, at: f32): f32 {
  const heightM = chart.heightM;
  const a = heightM[chart.pixelAt(column - 1, row)];
  const b = heightM[chart.pixelAt(column, row)];
  const c = heightM[chart.pixelAt(column + 1, row)];
  return cubic(a, b, c, heightM[chart.pixelAt(column + 2, row)], at);
}

/** The height at each cell's centre, the step between the pixels around it, and its distance from the chart. @kernel */
export function readChart(
  row: Row,
  grid: Grid,
  chart: Chart,
  elevationM: FloatsOut,
  reliefM: FloatsOut,
  outsideKm: FloatsOut,
): void {
  const width = f32(chart.width);
  const height = f32(chart.height);
  for (let cell = row.start; cell < row.end; cell++) {
    const x = grid.x[cell];
    const y = grid.y[cell];
    const fromAxis = sqrt<f32>(x * x + y * y);
    const turns = (Mathf.atan2(y, x) - chart.middleLongitude) / (2 * Mathf.PI);
    const across = ((turns - floor<f32>(turns + 0.5)) * 2 * Mathf.PI) / chart.pixelEast + width / 2;
    const down = (chart.north - Mathf.atan2(grid.z[cell], fromAxis)) / chart.pixelSouth;
    const u = clamp<f32>(across, 0, width);
    const v = clamp<f32>(down, 0, height);
    const pastEast = (across - u) * chart.pixelEast * fromAxis;
    const pastSouth = (down - v) * chart.pixelSouth;
    outsideKm[cell] = grid.radiusKm * sqrt<f32>(pastEast * pastEast + pastSouth * pastSouth);

    const left = i32(floor<f32>(u - 0.5));
    const top = i32(floor<f32>(v - 0.5));
    const part = u - 0.5 - f32(left);
    const upperM = alongRow(chart, left, top, part);
    const lowerM = alongRow(chart, left, top + 1, part);
    const aboveM = alongRow(chart, left, top - 1, part);
    elevationM[cell] = cubic(aboveM, upperM, lowerM, alongRow(chart, left, top + 2, part), v - 0.5 - f32(top));
    const sidewaysM = chart.heightM[chart.pixelAt(left + 1, top)] - chart.heightM[chart.pixelAt(left, top)];
    reliefM[cell] = most(abs(lowerM - upperM), abs(sidewaysM));
  }
}

/** What the pixels in each cell add up to. @block */
@unmanaged
export class Tallies {
  landKm2: Floats;
  seaKm2: Floats;
  /** Height times area. */
  landSum: Floats;
  seaSum: Floats;
}

/** @kernel */
export function tallyPixels(chart: Chart, tallies: Tallies): void {
  for (let pixel = 0; pixel < chart.width * chart.height; pixel++) {
    const cell = chart.cell[pixel];
    const heightM = chart.heightM[pixel];
    const areas = heightM > 0 ? tallies.landKm2 : tallies.seaKm2;
    const sums = heightM > 0 ? tallies.landSum : tallies.seaSum;
    areas[cell] += chart.areaKm2(pixel);
    sums[cell] += chart.areaKm2(pixel) * heightM;
  }
}

/**
 * A cell that pixels cover is land if most of them are, and takes the mean of that kind alone: a plain mean would
 * move each coast towards whichever side is the flatter. @kernel
 */
export function averagePixels(
  row: Row,
  grid: Grid,
  tallies: Tallies,
  elevationM: FloatsOut,
  landShare: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell++) {
    const landKm2 = tallies.landKm2[cell];
    const seaKm2 = tallies.seaKm2[cell];
    if (landKm2 + seaKm2 < 0.5 * grid.areaKm2[cell]) landShare[cell] = elevationM[cell] > 0 ? 1 : 0;
    else {
      landShare[cell] = landKm2 / (landKm2 + seaKm2);
      elevationM[cell] = landKm2 > seaKm2 ? tallies.landSum[cell] / landKm2 : tallies.seaSum[cell] / seaKm2;
    }
  }
}
