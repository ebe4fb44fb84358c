// The belt of crust that each boundary point acts on, found by passing on the nearest point, not by counting rings.
import { Floats, Ints } from '../arrays';
import { Grid } from '../grid/grid';
import { clamp, mix, ramp } from '../math/common';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, Parcels, Surface, Tuning } from './crust';

/** A squeezed continent deforms, more gently, to this many widths of its belt. */
export const FAR_REACH: f32 = 2.4;

/** The cells within reach of a boundary. @block */
@unmanaged
export class Belts {
  /** For each boundary point, how far it acts into its own plate. */
  widthKm: Floats;
  /** For each point: 1 where its plate is squeezed like the Andes, -1 where stretched like Japan. */
  squeeze: Floats;
  cells: Ints;
  /** Fields, set on the listed cells: the nearest point that reaches the cell, and its distance. */
  point: Ints;
  distanceKm: Floats;
}

/** A continent that drives at its trench crumples, and one that hangs back is torn by the sinking slab. */
function squeezeOf(surface: Surface, boundaries: Boundaries, point: i32, quirk: f32): f32 {
  if (boundaries.closingKmPerMyr[point] <= 0 || surface.thicknessKm[boundaries.cell[point]] <= BUOYANT_CRUST_KM)
    return 0;
  const role = boundaries.role[point];
  if (role !== Role.Overrides) return f32(role === Role.CollidesAbove);
  return clamp<f32>((boundaries.advanceKmPerMyr[point] + 9 * quirk) / 18, -1, 1);
}

/** `variety` runs from 0 to 1 along a boundary, so that one belt has narrow and wide stretches. */
function beltWidthKm(
  surface: Surface,
  boundaries: Boundaries,
  point: i32,
  variety: f32,
  squeeze: f32,
  scale: f32,
): f32 {
  const closing = boundaries.firmClosingKmPerMyr(point);
  const isContinent = surface.thicknessKm[boundaries.cell[point]] > BUOYANT_CRUST_KM;
  if (closing === 0) return 0;
  if (closing < 0) return isContinent ? mix<f32>(400, 1000, variety) : 0;
  switch (boundaries.role[point]) {
    case Role.Dives:
      return 200;
    case Role.Overrides:
      if (!isContinent) return 400;
      return squeeze < 0 ? 800 : max(scale * mix<f32>(560, 1200, variety * variety), 400);
    case Role.CollidesBelow:
      return 300;
    default:
      return scale * mix<f32>(450, 1400, variety) * mix<f32>(0.6, 1, ramp<f32>(closing, 5, 40));
  }
}

/**
 * Lists the cells of all belts and returns their number. `belts.point` must be -1 throughout.
 * `variety` is a field in the plates' frames. Squeezed belts get their far reach if `isFar` is 1. @kernel
 */
export function findBelts(
  grid: Grid,
  parcels: Parcels,
  surface: Surface,
  boundaries: Boundaries,
  pointCount: i32,
  variety: Floats,
  tuning: Tuning,
  spacingKm: f32,
  isFar: i32,
  belts: Belts,
): i32 {
  let count = 0;
  for (let point = 0; point < pointCount; point++) {
    const cell = boundaries.cell[point];
    const quirk = variety[parcels.home[surface.parcel[cell]]];
    const squeeze = squeezeOf(surface, boundaries, point, quirk);
    belts.squeeze[point] = squeeze;
    belts.widthKm[point] = beltWidthKm(surface, boundaries, point, ramp<f32>(quirk, -2, 2), squeeze, tuning.beltWidth);
    if (belts.widthKm[point] === 0) continue;
    belts.cells[count++] = cell;
    belts.point[cell] = point;
    belts.distanceKm[cell] = spacingKm / 2;
  }
  return spreadBelts(grid, surface.plate, boundaries.cell, spacingKm, isFar ? FAR_REACH : 1, belts, count);
}

/** Passes each listed cell's point on to its neighbours, which join the list. Loads set its pace, so members are read once. */
function spreadBelts(
  grid: Grid,
  plate: Ints,
  origins: Ints,
  spacingKm: f32,
  reach: f32,
  belts: Belts,
  count: i32,
): i32 {
  const x = grid.x;
  const y = grid.y;
  const z = grid.z;
  const canonical = grid.canonical;
  const offsets = grid.offsets;
  const radiusKm = grid.radiusKm;
  const cells = belts.cells;
  const points = belts.point;
  const distancesKm = belts.distanceKm;
  for (let next = 0; next < count; next++) {
    const cell = cells[next];
    const point = points[cell];
    const own = plate[cell];
    const originX = x[origins[point]];
    const originY = y[origins[point]];
    const originZ = z[origins[point]];
    const widthKm = belts.widthKm[point] * (belts.squeeze[point] > 0 ? reach : 1);
    for (let edge = 0; edge < 6; edge++) {
      const beside = canonical[cell + offsets[edge]];
      const dx = x[beside] - originX;
      const dy = y[beside] - originY;
      const dz = z[beside] - originZ;
      const distanceKm = spacingKm / 2 + radiusKm * sqrt(dx * dx + dy * dy + dz * dz);
      const isNew = i32(points[beside] < 0);
      // One branch in place of four, since none of them can be foreseen.
      const isNearer = isNew | i32(distanceKm < distancesKm[beside]);
      if ((isNearer & i32(distanceKm <= widthKm) & i32(plate[beside] === own)) === 0) continue;
      cells[count] = beside;
      count += isNew;
      points[beside] = point;
      distancesKm[beside] = distanceKm;
    }
  }
  return count;
}
