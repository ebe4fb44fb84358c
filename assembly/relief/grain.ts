// The grain of the crust: the direction across its folds or isochrons. It has no sign, so it is kept as a symmetric
// tensor, which can be blurred and interpolated where vectors would cancel.
import { above, LANES, Lanes, pick, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { interpolate } from '../grid/locate';
import { most, root } from '../math/common';

/** @block */
@unmanaged
export class Grain {
  xx: Floats;
  yy: Floats;
  zz: Floats;
  xy: Floats;
  yz: Floats;
  zx: Floats;
}

// What `findGradient` or `findGrain` found.
export let acrossX: Lanes = splat(0);
export let acrossY: Lanes = splat(0);
export let acrossZ: Lanes = splat(0);
/** 1 where the grain runs one way, and 0 where it runs every way. */
export let coherence: Lanes = splat(0);

/** Sets `across` to a field's gradient per km, and returns its length. It has no special case at the poles. */
export function findGradient(grid: Grid, row: Row, cell: i32, field: Floats): Lanes {
  const scale = splat(grid.radiusKm / 2) / grid.areaKm2.lanes(cell);
  acrossX = splat(0);
  acrossY = splat(0);
  acrossZ = splat(0);
  for (let edge = 0; edge < 6; edge++) {
    const next = cell + grid.offsets[edge];
    const rise = (field.lanes(next) - field.lanes(cell)) * grid.conductance.lanes(grid.edge(row, cell, edge)) * scale;
    acrossX += rise * (grid.x.lanes(next) - grid.x.lanes(cell));
    acrossY += rise * (grid.y.lanes(next) - grid.y.lanes(cell));
    acrossZ += rise * (grid.z.lanes(next) - grid.z.lanes(cell));
  }
  return root(acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ);
}

/** @kernel */
export function measureSteepness(row: Row, grid: Grid, field: Floats, perKm: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) perKm.setLanes(cell, findGradient(grid, row, cell, field));
}

/** Adds a field's contours to the grain. Gradients well over `clearPerKm` all count alike. @kernel */
export function addGrain(row: Row, grid: Grid, field: Floats, clearPerKm: f32, weight: Floats, grain: Grain): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const steepness = findGradient(grid, row, cell, field);
    const share = weight.lanes(cell) / (steepness * steepness + splat(clearPerKm * clearPerKm));
    grain.xx.setLanes(cell, grain.xx.lanes(cell) + acrossX * acrossX * share);
    grain.yy.setLanes(cell, grain.yy.lanes(cell) + acrossY * acrossY * share);
    grain.zz.setLanes(cell, grain.zz.lanes(cell) + acrossZ * acrossZ * share);
    grain.xy.setLanes(cell, grain.xy.lanes(cell) + acrossX * acrossY * share);
    grain.yz.setLanes(cell, grain.yz.lanes(cell) + acrossY * acrossZ * share);
    grain.zx.setLanes(cell, grain.zx.lanes(cell) + acrossZ * acrossX * share);
  }
}

/** Sets `across` to a unit vector across the grain, of either sign, at the located direction (x, y, z). */
export function findGrain(grain: Grain, x: Lanes, y: Lanes, z: Lanes): void {
  let xx = interpolate(grain.xx);
  let yy = interpolate(grain.yy);
  let zz = interpolate(grain.zz);
  let xy = interpolate(grain.xy);
  let yz = interpolate(grain.yz);
  let zx = interpolate(grain.zx);
  const trace = xx + yy + zz;
  const squares = xx * xx + yy * yy + zz * zz + splat(2) * (xy * xy + yz * yz + zx * zx);
  const gap = root(most(splat(2) * squares - trace * trace, splat(0)));
  coherence = gap / (trace + splat(1e-3));
  // Without its lesser eigenvalue, every column of the tensor lies along the greater's vector.
  const lesser = (trace - gap) * splat(0.5);
  xx -= lesser * (splat(1) - x * x);
  yy -= lesser * (splat(1) - y * y);
  zz -= lesser * (splat(1) - z * z);
  xy += lesser * x * y;
  yz += lesser * y * z;
  zx += lesser * z * x;
  const isX = above(xx, most(yy, zz));
  const isY = above(yy, zz);
  acrossX = pick(isX, xx, pick(isY, xy, zx));
  acrossY = pick(isX, xy, pick(isY, yy, yz));
  acrossZ = pick(isX, zx, pick(isY, yz, zz));
  const scale = splat(1) / root(acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ + splat(1e-20));
  acrossX *= scale;
  acrossY *= scale;
  acrossZ *= scale;
}
