// Mathematical morphology: tells narrow ranges, ridges and trenches from the broad ground that they stand on.
import { equalInt, LANES, pick, splat } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { least, most, ramp, root } from '../math/common';
import { findGradient } from './grain';

/** The greatest value around each cell if `sign` is 1, and the least if it is −1. @kernel */
export function spreadExtreme(row: Row, grid: Grid, field: Floats, sign: f32, out: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    let extreme = field.lanes(cell) * splat(sign);
    for (let edge = 0; edge < 6; edge++) extreme = most(extreme, field.lanes(cell + grid.offsets[edge]) * splat(sign));
    out.setLanes(cell, extreme * splat(sign));
  }
}

/**
 * Pares about `byKm` off each flank of the humps in `field`, which leaves a sharp crest, and multiplies them by `gain`.
 * No place loses more than the share `mostTaken`. Adds the change, times `weight`, to `out`. @kernel
 */
export function pareFlanks(
  row: Row,
  grid: Grid,
  field: Floats,
  byKm: f32,
  gain: f32,
  mostTaken: f32,
  weight: f32,
  out: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const hump = most(field.lanes(cell), splat(0));
    const flank = findGradient(grid, row, cell, field) * splat(byKm);
    const left = hump - (hump * flank) / root(hump * hump + flank * flank + splat(1e-9));
    out.setLanes(cell, out.lanes(cell) + most(left * splat(gain) - hump, hump * splat(-mostTaken)) * splat(weight));
  }
}

/** How far the land stands above its plains, which are `openedM` where that is lower. @kernel */
export function partPlains(row: Row, baseM: Floats, openedM: Floats, plainM: FloatsOut, riseM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const levelM = least(baseM.lanes(cell), most(openedM.lanes(cell), splat(0)));
    plainM.setLanes(cell, levelM);
    riseM.setLanes(cell, baseM.lanes(cell) - levelM);
  }
}

/** A range's weight sinks its foreland, whose sediment buries its foot, so its front is steeper than its root. @kernel */
export function steepenFronts(row: Row, meanRiseM: Floats, highestM: f32, riseM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const overM = (riseM.lanes(cell) - meanRiseM.lanes(cell)) * splat(0.9);
    const room = ramp(riseM.lanes(cell), highestM, 0);
    riseM.setLanes(cell, riseM.lanes(cell) + least(overM, overM * room));
  }
}

/** @kernel */
export function partAtSeaLevel(row: Row, baseM: Floats, landM: FloatsOut, seabedM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    landM.setLanes(cell, most(baseM.lanes(cell), splat(0)));
    seabedM.setLanes(cell, least(baseM.lanes(cell), splat(0)));
  }
}

/** Keeps the ridges that lie well below the sea, and the deep troughs that lie between plates. @kernel */
export function keepDeepForms(
  row: Row,
  nearPlates: Ints,
  plateSets: Ints,
  baseM: Floats,
  crestM: FloatsOut,
  troughM: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    crestM.setLanes(cell, crestM.lanes(cell) * ramp(baseM.lanes(cell), 0, -1200));
    const isInside = equalInt(nearPlates.lanes(cell), plateSets.lanes(cell));
    troughM.setLanes(cell, pick(isInside, splat(0), troughM.lanes(cell) * ramp(baseM.lanes(cell), -2500, -4500)));
  }
}
