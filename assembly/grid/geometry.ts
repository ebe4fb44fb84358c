// Positions, areas and edges. One patch is worked out in double precision; the other nine are its rotations.
import { Doubles, FloatsOut, Ints, IntsOut } from '../arrays';
import { Grid, Row } from './grid';
import { WARP } from './locate';

/** The cosine of an icosahedron's edge. */
const EDGE_COSINE: f64 = 0.4472135954999579;

/** Inverts `locate`: each slot of a patch as a blend of its face's three corners. @kernel */
export function blendPatch(from: i32, to: i32, side: i32, stride: i32, blends: Doubles): void {
  for (let slot = from; slot < to; slot++) {
    const i = slot % stride;
    const j = slot / stride - 1;
    if (i > side || j < 0) continue;
    const beyond = max(i + j - side, 0);
    const shareA = f64(i - beyond);
    const shareB = f64(j - beyond);
    const shareC = f64(abs(side - i - j));
    let a: f64 = 0;
    let b: f64 = 0;
    let c: f64 = 0;
    for (let turn = 0; turn < 12; turn++) {
      a = shareA / (1 + WARP * a * a);
      b = shareB / (1 + WARP * b * b);
      c = shareC / (1 + WARP * c * c);
      const scale = 1 / sqrt(a * a + b * b + c * c + 2 * EDGE_COSINE * (a * b + b * c + c * a));
      a *= scale;
      b *= scale;
      c *= scale;
    }
    blends[4 * slot] = a;
    blends[4 * slot + 1] = b;
    blends[4 * slot + 2] = beyond > 0 ? 0 : c;
    blends[4 * slot + 3] = beyond > 0 ? c : 0;
  }
}

/** @inline */
function blended(blends: Doubles, shape: i32, corners: Doubles, patch: i32, axis: i32): f64 {
  const at = 12 * patch + axis;
  return (
    blends[4 * shape] * corners[at] +
    blends[4 * shape + 1] * corners[at + 3] +
    blends[4 * shape + 2] * corners[at + 6] +
    blends[4 * shape + 3] * corners[at + 9]
  );
}

function coordinate(grid: Grid, blends: Doubles, corners: Doubles, cell: i32, axis: i32): f64 {
  const patch = cell / grid.patchSlots;
  if (patch < 10) return blended(blends, cell - patch * grid.patchSlots, corners, patch, axis);
  if (axis < 2) return 0;
  return cell < 10 * grid.patchSlots + 3 * grid.stride ? 1 : -1;
}

/** Gives each cell its direction, its number and the area of its twin in the first patch. @kernel */
export function placeCells(
  row: Row,
  grid: Grid,
  blends: Doubles,
  corners: Doubles,
  shapeAreaKm2: Doubles,
  canonical: IntsOut,
  x: FloatsOut,
  y: FloatsOut,
  z: FloatsOut,
  areaKm2: FloatsOut,
): void {
  const patch = row.start / grid.patchSlots;
  for (let cell = row.start; cell < row.end; cell++) {
    const shape = cell + row.shapeShift;
    canonical[cell] = cell;
    areaKm2[cell] = f32(shapeAreaKm2[shape]);
    x[cell] = patch < 10 ? f32(blended(blends, shape, corners, patch, 0)) : 0;
    y[cell] = patch < 10 ? f32(blended(blends, shape, corners, patch, 1)) : 0;
    z[cell] = f32(patch < 10 ? blended(blends, shape, corners, patch, 2) : coordinate(grid, blends, corners, cell, 2));
  }
}

/** @inline */
function dotAt(points: Doubles, a: i32, b: i32): f64 {
  return points[3 * a] * points[3 * b] + points[3 * a + 1] * points[3 * b + 1] + points[3 * a + 2] * points[3 * b + 2];
}

/** The directions of the first patch and the north pole, halos included. `mirrored` names each slot's cell. @kernel */
export function placeShape(
  from: i32,
  to: i32,
  grid: Grid,
  blends: Doubles,
  corners: Doubles,
  mirrored: Ints,
  points: Doubles,
): void {
  for (let shape = from; shape < to; shape++) {
    for (let axis = 0; axis < 3; axis++)
      points[3 * shape + axis] = coordinate(grid, blends, corners, mirrored[shape], axis);
  }
}

/** Voronoi areas and edges, summed over the triangles around each cell of the first patch and the north pole. @kernel */
export function measureShape(from: i32, to: i32, grid: Grid, points: Doubles, shapeAreaKm2: Doubles): void {
  const radiusKm = f64(grid.radiusKm);
  for (let shape = from; shape < to; shape++) {
    const i = shape % grid.stride;
    const j = shape / grid.stride - 1;
    const isPole = shape === grid.patchSlots + grid.stride + 1;
    if (!isPole && (i < 1 || i > grid.side || j < 0 || j >= grid.side)) continue;
    const edges = isPole || (i === grid.side && j === 0) ? 5 : 6;
    let area: f64 = 0;
    for (let edge = 0; edge < edges; edge++) {
      const next = (edge + 1) % edges;
      const b = shape + grid.offsets[edge];
      const c = shape + grid.offsets[next];
      // Squared chords, and four times the flat triangle's area.
      const toB = 2 - 2 * dotAt(points, shape, b);
      const toC = 2 - 2 * dotAt(points, shape, c);
      const across = 2 - 2 * dotAt(points, b, c);
      const fourAreas = sqrt(4 * toB * toC - (toB + toC - across) * (toB + toC - across));
      const halfCotangentAtC = (toC + across - toB) / (2 * fourAreas);
      const halfCotangentAtB = (toB + across - toC) / (2 * fourAreas);
      const sphereOverFlat =
        (2 * NativeMath.atan2(sqrt(fourAreas * fourAreas - toB * toC * across) / 2, 4 - (toB + toC + across) / 2)) /
        (fourAreas / 4);
      area += ((toB * halfCotangentAtC + toC * halfCotangentAtB) / 4) * sphereOverFlat;
      grid.conductance[edge * grid.shapeSlots + shape] += f32(halfCotangentAtC);
      grid.conductance[next * grid.shapeSlots + shape] += f32(halfCotangentAtB);
      grid.inverseDistanceKm[edge * grid.shapeSlots + shape] = f32(1 / (2 * radiusKm * NativeMath.asin(sqrt(toB) / 2)));
    }
    shapeAreaKm2[shape] = area * radiusKm * radiusKm;
  }
}
