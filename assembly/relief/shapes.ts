// Mathematical morphology: tells narrow ranges, ridges and trenches from the broad ground that they stand on.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { most, root } from '../math/common';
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
 * Adds the change, times `weight`, to `out`. @kernel
 */
export function pareFlanks(
  row: Row,
  grid: Grid,
  field: Floats,
  byKm: f32,
  gain: f32,
  weight: f32,
  out: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const hump = most(field.lanes(cell), splat(0));
    const flank = findGradient(grid, row, cell, field) * splat(byKm);
    const left = hump - (hump * flank) / root(hump * hump + flank * flank + splat(1e-9));
    out.setLanes(cell, out.lanes(cell) + (left * splat(gain) - hump) * splat(weight));
  }
}
