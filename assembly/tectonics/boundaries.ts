// Plate boundaries as a list of points, one for each cell that touches another plate.
import { anyLane, equalInt, LANES, not } from 'lanes';
import { Floats, Ints } from '../arrays';
import { Grid } from '../grid/grid';
import { BUOYANT_CRUST_KM, Motion, Surface } from './crust';

/** What becomes of a point's own plate if the boundary closes. */
export enum Role {
  Dives = 0,
  Overrides = 1,
  CollidesBelow = 2,
  CollidesAbove = 3,
}

/** @block */
@unmanaged
export class Boundaries {
  /** A field: each cell's point, or -1. */
  pointAt: Ints;
  cell: Ints;
  /** A neighbour on the other plate. */
  across: Ints;
  role: Ints;
  /** Three for each point: the unit normal towards the other plate. */
  normal: Floats;
  lengthKm: Floats;
  /** Negative where the plates part. */
  closingKmPerMyr: Floats;
  /** The whole speed of one plate against the other. */
  slipKmPerMyr: Floats;
  /** How fast its own plate moves towards the boundary, over the mantle. */
  advanceKmPerMyr: Floats;

  /**
   * The closing speed, less the part that a small error in the normal would give a transform fault.
   * Mountains and rifts answer to this.
   */
  @inline firmClosingKmPerMyr(point: i32): f32 {
    const closing = this.closingKmPerMyr[point];
    return copysign(max(abs(closing) - 0.25 * this.slipKmPerMyr[point], 0) / 0.75, closing);
  }
}

/** Sums a cell's edges with other plates, as vectors in km, into `outward`. Returns a neighbour across one, or -1. */
function sumForeignEdges(grid: Grid, plate: Ints, cell: i32, shape: i32, outward: Floats, point: i32): i32 {
  let across = -1;
  let x: f32 = 0;
  let y: f32 = 0;
  let z: f32 = 0;
  for (let edge = 0; edge < 6; edge++) {
    const slot = cell + grid.offsets[edge];
    if (plate[slot] === plate[cell]) continue;
    if (across < 0) across = grid.canonical[slot];
    const weightKm = grid.conductance[edge * grid.shapeSlots + shape] * grid.radiusKm;
    x += weightKm * (grid.x[slot] - grid.x[cell]);
    y += weightKm * (grid.y[slot] - grid.y[cell]);
    z += weightKm * (grid.z[slot] - grid.z[cell]);
  }
  outward[3 * point] = x;
  outward[3 * point + 1] = y;
  outward[3 * point + 2] = z;
  return across;
}

/** Lists the points and returns their number. `pointAt` must be -1 throughout. @kernel */
export function findBoundaries(grid: Grid, plate: Ints, pointAt: Ints, cell: Ints, across: Ints, outward: Floats): i32 {
  const stride = grid.stride;
  let count = 0;
  for (let line = 0; line < grid.rowCount; line++) {
    const row = grid.row(line);
    for (let first = row.start; first < row.end; first += LANES) {
      const own = plate.lanes(first);
      const level = equalInt(own, plate.lanes(first - 1)) & equalInt(own, plate.lanes(first + 1));
      const ahead = equalInt(own, plate.lanes(first + stride)) & equalInt(own, plate.lanes(first + stride - 1));
      const behind = equalInt(own, plate.lanes(first - stride)) & equalInt(own, plate.lanes(first - stride + 1));
      if (!anyLane(not(level & ahead & behind))) continue;
      for (let at = first; at < min(first + LANES, row.end); at++) {
        across[count] = sumForeignEdges(grid, plate, at, at + row.shapeShift, outward, count);
        if (across[count] < 0) continue;
        cell[count] = at;
        pointAt[at] = count++;
      }
    }
  }
  return count;
}

function roleOf(surface: Surface, motion: Motion, cell: i32, across: i32): Role {
  const floats = surface.thicknessKm[cell] > BUOYANT_CRUST_KM;
  const otherFloats = surface.thicknessKm[across] > BUOYANT_CRUST_KM;
  if (floats !== otherFloats) return floats ? Role.Overrides : Role.Dives;
  const isAbove = ((motion.overrides[surface.plate[cell]] >> surface.plate[across]) & 1) === 1;
  if (floats) return isAbove ? Role.CollidesAbove : Role.CollidesBelow;
  return isAbove ? Role.Overrides : Role.Dives;
}

/** Gives each point its normal, averaged with the points around it so that the cells' zigzag cancels, and its motion. @kernel */
export function describeBoundaries(
  from: i32,
  to: i32,
  grid: Grid,
  surface: Surface,
  motion: Motion,
  boundaries: Boundaries,
  outward: Floats,
): void {
  const spin = motion.spinKmPerMyr;
  for (let point = from; point < to; point++) {
    const cell = boundaries.cell[point];
    const own = surface.plate[cell];
    const other = surface.plate[boundaries.across[point]];
    let nx = outward[3 * point];
    let ny = outward[3 * point + 1];
    let nz = outward[3 * point + 2];
    for (let edge = 0; edge < 6; edge++) {
      const next = grid.neighbour(cell, edge);
      const beside = boundaries.pointAt[next];
      if (beside < 0) continue;
      const sign: f32 = surface.plate[next] === own ? 1 : -1;
      nx += sign * outward[3 * beside];
      ny += sign * outward[3 * beside + 1];
      nz += sign * outward[3 * beside + 2];
    }
    const scale = f32(1) / max(sqrt(nx * nx + ny * ny + nz * nz), 1);
    nx *= scale;
    ny *= scale;
    nz *= scale;
    const sx = spin[3 * own] - spin[3 * other];
    const sy = spin[3 * own + 1] - spin[3 * other + 1];
    const sz = spin[3 * own + 2] - spin[3 * other + 2];
    const vx = sy * grid.z[cell] - sz * grid.y[cell];
    const vy = sz * grid.x[cell] - sx * grid.z[cell];
    const vz = sx * grid.y[cell] - sy * grid.x[cell];
    boundaries.normal[3 * point] = nx;
    boundaries.normal[3 * point + 1] = ny;
    boundaries.normal[3 * point + 2] = nz;
    boundaries.lengthKm[point] = max(
      outward[3 * point] * nx + outward[3 * point + 1] * ny + outward[3 * point + 2] * nz,
      0,
    );
    boundaries.closingKmPerMyr[point] = vx * nx + vy * ny + vz * nz;
    boundaries.slipKmPerMyr[point] = sqrt(vx * vx + vy * vy + vz * vz);
    boundaries.advanceKmPerMyr[point] =
      spin[3 * own] * (grid.y[cell] * nz - grid.z[cell] * ny) +
      spin[3 * own + 1] * (grid.z[cell] * nx - grid.x[cell] * nz) +
      spin[3 * own + 2] * (grid.x[cell] * ny - grid.y[cell] * nx);
    boundaries.role[point] = roleOf(surface, motion, cell, boundaries.across[point]);
  }
}
