import { LANES } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from './grid';
import { interpolate, locate, nearestSlot } from './locate';

/** The slot of `other`, one level finer or coarser, at the start (i = 0) of its lattice line `j` in a row's patch. @inline */
export function lineStart(other: Grid, patch: i32, j: i32): i32 {
  return patch * other.patchSlots + (j + 1) * other.stride;
}

/** The pole of `other` that matches the pole row of `grid`. @inline */
export function matchingPole(row: Row, grid: Grid, other: Grid): i32 {
  return other.row(other.rowCount - (row.start === grid.row(grid.rowCount - 1).start ? 1 : 2)).start;
}

/** The slot of `fine`, one level finer, at the place of a row's first cell. @inline */
export function finerStart(row: Row, grid: Grid, fine: Grid): i32 {
  const patch = row.start / grid.patchSlots;
  const j = (row.start - patch * grid.patchSlots) / grid.stride - 1;
  return patch >= 10 ? matchingPole(row, grid, fine) : lineStart(fine, patch, 2 * j) + 2;
}

/** @inline */
function loopVertex(coarse: Grid, field: Floats, cell: i32): f32 {
  const stride = coarse.stride;
  const ring = field[cell + 1] + field[cell - 1] + field[cell + stride] + field[cell - stride];
  return 0.625 * field[cell] + 0.0625 * (ring + field[cell + stride - 1] + field[cell - stride + 1]);
}

/** @inline */
function loopEdge(field: Floats, endA: i32, endB: i32, left: i32, right: i32): f32 {
  return 0.375 * (field[endA] + field[endB]) + 0.125 * (field[left] + field[right]);
}

/** One level finer by Loop's subdivision, whose smooth surface shows no triangles. @kernel */
export function subdivide(row: Row, grid: Grid, coarse: Grid, field: Floats, out: FloatsOut): void {
  const patch = row.start / grid.patchSlots;
  if (patch >= 10) {
    out[row.start] = loopVertex(coarse, field, matchingPole(row, grid, coarse));
    return;
  }
  const j = (row.start - patch * grid.patchSlots) / grid.stride - 1;
  const up = coarse.stride;
  for (let cell = row.start, at = lineStart(coarse, patch, j >> 1); cell < row.end; cell += 2, at++) {
    if (j & 1) {
      out[cell] = loopEdge(field, at + 1, at + up, at, at + up + 1);
      out[cell + 1] = loopEdge(field, at + 1, at + up + 1, at + up, at + 2);
    } else {
      out[cell] = loopEdge(field, at, at + 1, at + up, at + 1 - up);
      out[cell + 1] = loopVertex(coarse, field, at + 1);
    }
  }
}

/** One level coarser: the area mean of a fine cell and half of each of its neighbours. @kernel */
export function average(row: Row, grid: Grid, fine: Grid, field: Floats, out: FloatsOut): void {
  let at = finerStart(row, grid, fine);
  for (let cell = row.start; cell < row.end; cell++, at += 2) {
    let areaKm2 = fine.areaKm2[at];
    let excess: f32 = 0;
    for (let edge = 0; edge < 6; edge++) {
      const next = fine.neighbour(at, edge);
      const halfKm2 = next === at ? f32(0) : fine.areaKm2[next] / 2;
      areaKm2 += halfKm2;
      excess += halfKm2 * (field[next] - field[at]);
    }
    out[cell] = field[at] + excess / areaKm2;
  }
}

/** The cell of each unit direction. @kernel */
export function findCells(from: i32, to: i32, grid: Grid, x: Floats, y: Floats, z: Floats, out: Ints): void {
  for (let point = from; point < to; point += LANES) {
    locate(grid, x.lanes(point), y.lanes(point), z.lanes(point));
    out.setLanes(point, grid.canonical.gather(nearestSlot()));
  }
}

/** A field at each unit direction, linear on the triangle of cells around it. @kernel */
export function sampleLinear(
  from: i32,
  to: i32,
  grid: Grid,
  field: Floats,
  x: Floats,
  y: Floats,
  z: Floats,
  out: Floats,
): void {
  for (let point = from; point < to; point += LANES) {
    locate(grid, x.lanes(point), y.lanes(point), z.lanes(point));
    out.setLanes(point, interpolate(field));
  }
}

/** A field at the cell of each unit direction. @kernel */
export function sampleNearest(
  from: i32,
  to: i32,
  grid: Grid,
  field: Floats,
  x: Floats,
  y: Floats,
  z: Floats,
  out: Floats,
): void {
  for (let point = from; point < to; point += LANES) {
    locate(grid, x.lanes(point), y.lanes(point), z.lanes(point));
    out.setLanes(point, field.gather(nearestSlot()));
  }
}
