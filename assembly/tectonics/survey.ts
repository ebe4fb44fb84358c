// The crust as the rest of the world sees it: interpolated, so that no trace of the plates' own grids shows.
import { addInt, belowInt, IntLanes, LANES, Lanes, mulInt, pick, pickInt, splat, splatInt } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { cornerSlot, cornerWeight } from '../grid/locate';
import { least, mix, ramp, smoothRamp } from '../math/common';
import { Belts } from './belts';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, Motion, Parcels, Surface, Tuning } from './crust';
import { locateOnPlates } from './frames';

/** The weight of the cell's own parcel, which decides only where the triangle has none. */
const FALLBACK_WEIGHT: f32 = 1e-3;
/** How far a fast trench lies below the floor that enters it, as a dry height over a whole cell. */
const TRENCH_DEPTH_M: f32 = 1500;
const FORELAND_DEPTH_M: f32 = 500;

function parcelAtCorner(grid: Grid, parcels: Parcels, plates: IntLanes, corner: i32): IntLanes {
  return parcels.index.gather(
    addInt(mulInt(plates, splatInt(parcels.slots)), grid.canonical.gather(cornerSlot(corner))),
  );
}

function weightIfPresent(parcel: IntLanes, corner: i32): Lanes {
  return pick(belowInt(splatInt(0), parcel), cornerWeight(corner), splat(0));
}

/** For each cell, three parcels around it and the weights of the first two. @block */
@unmanaged
export class Corners {
  first: Ints;
  second: Ints;
  third: Ints;
  firstWeight: Floats;
  secondWeight: Floats;
}

/** Where a plate's edge leaves a corner empty, the others share its weight. @kernel */
export function findCorners(
  row: Row,
  grid: Grid,
  parcels: Parcels,
  motion: Motion,
  surface: Surface,
  corners: Corners,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const plates = surface.plate.lanes(cell);
    locateOnPlates(grid, motion, plates, grid.x.lanes(cell), grid.y.lanes(cell), grid.z.lanes(cell));
    const first = parcelAtCorner(grid, parcels, plates, 0);
    const second = parcelAtCorner(grid, parcels, plates, 1);
    const third = parcelAtCorner(grid, parcels, plates, 2);
    const total =
      weightIfPresent(first, 0) + weightIfPresent(second, 1) + weightIfPresent(third, 2) + splat(FALLBACK_WEIGHT);
    corners.first.setLanes(cell, first);
    corners.second.setLanes(cell, second);
    corners.third.setLanes(cell, pickInt(belowInt(splatInt(0), third), third, surface.parcel.lanes(cell)));
    corners.firstWeight.setLanes(cell, weightIfPresent(first, 0) / total);
    corners.secondWeight.setLanes(cell, weightIfPresent(second, 1) / total);
  }
}

/** One property of the parcels, linear between those around each cell. @kernel */
export function blendParcels(row: Row, corners: Corners, property: Floats, out: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const third = property.gather(corners.third.lanes(cell));
    const first = (property.gather(corners.first.lanes(cell)) - third) * corners.firstWeight.lanes(cell);
    const second = (property.gather(corners.second.lanes(cell)) - third) * corners.secondWeight.lanes(cell);
    out.setLanes(cell, third + first + second);
  }
}

/** @kernel */
export function markContinents(row: Row, thicknessKm: Floats, continental: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    continental.setLanes(cell, ramp(thicknessKm.lanes(cell), BUOYANT_CRUST_KM - 6, BUOYANT_CRUST_KM + 6));
  }
}

/** A diving plate bends down into a trench, and a colliding one into a foreland basin. Neither outlasts its cause. @kernel */
export function bendPlates(
  from: i32,
  to: i32,
  boundaries: Boundaries,
  belts: Belts,
  tuning: Tuning,
  heightM: Floats,
): void {
  for (let next = from; next < to; next++) {
    const cell = belts.cells[next];
    const point = belts.point[cell];
    const load = ramp<f32>(boundaries.firmClosingKmPerMyr(point), 0, 25);
    const reach = belts.distanceKm[cell] / belts.widthKm[point];
    if (boundaries.role[point] === Role.Dives)
      heightM[cell] -= load * tuning.trenchDepth * TRENCH_DEPTH_M * smoothRamp<f32>(reach, 1, 0.2);
    if (boundaries.role[point] === Role.CollidesBelow)
      heightM[cell] -= load * FORELAND_DEPTH_M * smoothRamp<f32>(reach, 0.3, 0.9);
  }
}

/** Blurring ages a ridge's axis, where depth is most sensitive to age. This gives the axis its youth back. @kernel */
export function keepRidgeCrests(row: Row, rawMyr: Floats, ageMyr: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const blurredMyr = ageMyr.lanes(cell);
    const youngerMyr = mix(least(rawMyr.lanes(cell), blurredMyr), blurredMyr, ramp(blurredMyr, 6, 14));
    ageMyr.setLanes(cell, youngerMyr * mix(splat(0.2), splat(1), ramp(youngerMyr, 0, 7)));
  }
}
