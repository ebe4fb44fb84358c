// The crust as the rest of the world sees it: interpolated, so that no trace of the plates' own grids shows.
import { addInt, belowInt, IntLanes, LANES, Lanes, mulInt, pick, splat, splatInt } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { cornerSlot, cornerWeight } from '../grid/locate';
import { ramp, smoothRamp } from '../math/common';
import { Belts } from './belts';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, Motion, Parcels, Surface } from './crust';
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

/** One property of the parcels, linear between those around each cell. @kernel */
export function interpolateParcels(
  row: Row,
  grid: Grid,
  parcels: Parcels,
  motion: Motion,
  surface: Surface,
  property: Floats,
  out: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const plates = surface.plate.lanes(cell);
    locateOnPlates(grid, motion, plates, grid.x.lanes(cell), grid.y.lanes(cell), grid.z.lanes(cell));
    let total = splat(FALLBACK_WEIGHT);
    let sum = total * property.gather(surface.parcel.lanes(cell));
    for (let corner = 0; corner < 3; corner++) {
      const parcel = parcelAtCorner(grid, parcels, plates, corner);
      const weight = weightIfPresent(parcel, corner);
      sum += weight * property.gather(parcel);
      total += weight;
    }
    out.setLanes(cell, sum / total);
  }
}

/** @kernel */
export function markContinents(row: Row, thicknessKm: Floats, continental: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    continental.setLanes(cell, ramp(thicknessKm.lanes(cell), BUOYANT_CRUST_KM - 6, BUOYANT_CRUST_KM + 6));
  }
}

/** A diving plate bends down into a trench, and a colliding one into a foreland basin. Neither outlasts its cause. @kernel */
export function bendPlates(from: i32, to: i32, boundaries: Boundaries, belts: Belts, heightM: Floats): void {
  for (let next = from; next < to; next++) {
    const cell = belts.cells[next];
    const point = belts.point[cell];
    const load = ramp<f32>(boundaries.firmClosingKmPerMyr(point), 0, 25);
    const reach = belts.distanceKm[cell] / belts.widthKm[point];
    if (boundaries.role[point] === Role.Dives) heightM[cell] -= load * TRENCH_DEPTH_M * smoothRamp<f32>(reach, 1, 0.2);
    if (boundaries.role[point] === Role.CollidesBelow)
      heightM[cell] -= load * FORELAND_DEPTH_M * smoothRamp<f32>(reach, 0.3, 0.9);
  }
}
