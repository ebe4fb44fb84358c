// The way back from the world's grid to the parcels.
import { anyLane, below, belowInt, equalInt, LANES, Lanes, pick, pickInt, splat, splatInt } from 'lanes';
import { Floats } from '../arrays';
import { Grid } from '../grid/grid';
import { least, mix, most, ramp, smoothRamp } from '../math/common';
import { chance } from '../math/noise';
import { Belts } from './belts';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, Motion, NO_PLATE, OLDEST_MYR, Parcels, Surface } from './crust';
import { Changes } from './deform';
import { homeAt, worldSlots } from './frames';

/** Roots drip off and lava underplates, so a continent tends to its resting thickness over this time. */
const SETTLING_MYR: f32 = 350;
const OROGENY_FADING_MYR: f32 = 200;
const VOLCANISM_FADING_MYR: f32 = 40;
const THINNEST_KM: f32 = 5;

/**
 * Ages every parcel, gives it the changes at its place, and consumes it if it has gone under another plate.
 * `restingKm` is a field in the plates' frames. @kernel
 */
export function updateParcels(
  from: i32,
  to: i32,
  grid: Grid,
  parcels: Parcels,
  motion: Motion,
  surface: Surface,
  changes: Changes,
  belts: Belts,
  restingKm: Floats,
  stepMyr: f32,
): void {
  const one = splat(1);
  for (let first = from; first < to; first += LANES) {
    const plates = parcels.plate.lanes(first);
    const homes = parcels.home.lanes(first);
    const cells = grid.canonical.gather(
      worldSlots(grid, motion, pickInt(belowInt(plates, splatInt(0)), splatInt(0), plates), homes),
    );
    const onTop = pick(equalInt(surface.plate.gather(cells), plates), one, splat(0));
    parcels.worldCell.setLanes(first, cells);

    const thicknessKm = parcels.thicknessKm.lanes(first);
    const settling = smoothRamp(thicknessKm, 24, 32) * splat(stepMyr / SETTLING_MYR);
    const changedKm = mix(thicknessKm, restingKm.gather(homes), settling) + onTop * changes.thicknessKm.gather(cells);
    parcels.thicknessKm.setLanes(first, most(changedKm, splat(THINNEST_KM)));

    const ageMyr = parcels.ageMyr.lanes(first) * (one - onTop * changes.reheating.gather(cells)) + splat(stepMyr);
    parcels.ageMyr.setLanes(first, least(ageMyr, splat(OLDEST_MYR)));

    const folding = onTop * changes.orogeny.gather(cells);
    const orogeny = mix(faded(parcels.orogeny.lanes(first), stepMyr / OROGENY_FADING_MYR), one, folding);
    parcels.orogeny.setLanes(first, orogeny);
    const overprint = folding / most(orogeny, splat(1e-3));
    parcels.foldKm.setLanes(first, mix(parcels.foldKm.lanes(first), belts.distanceKm.gather(cells), overprint));

    const volcanism = faded(parcels.volcanism.lanes(first), stepMyr / VOLCANISM_FADING_MYR);
    parcels.volcanism.setLanes(first, mix(volcanism, one, onTop * changes.volcanism.gather(cells)));

    for (let parcel = first; parcel < min(first + LANES, to); parcel++) {
      const plate = parcels.plate[parcel];
      if (plate !== NO_PLATE && ((changes.survivors[parcels.worldCell[parcel]] >> plate) & 1) === 0)
        parcels.remove(parcel);
    }
  }
}

/** Ends at 0, since numbers that only shrink become denormal and slow. */
function faded(value: Lanes, share: f32): Lanes {
  return most(value * splat(1 - share) - splat(1e-6), splat(0));
}

/**
 * Continents above trenches gain ground by scraping off what arrives, or lose it to the slab. `advanceKm` is
 * this step's mean gain, and is negative for a loss. @kernel
 */
export function shiftTrenches(
  grid: Grid,
  parcels: Parcels,
  motion: Motion,
  surface: Surface,
  boundaries: Boundaries,
  pointCount: i32,
  variety: Floats,
  advanceKm: f32,
  spacingKm: f32,
  stream: i32,
): void {
  for (let point = 0; point < pointCount; point++) {
    const cell = boundaries.cell[point];
    if (boundaries.role[point] !== Role.Overrides || surface.thicknessKm[cell] <= BUOYANT_CRUST_KM) continue;
    const activity = ramp<f32>(boundaries.firmClosingKmPerMyr(point), 0, 30) * ramp<f32>(variety[cell], -1.5, 1.5);
    const odds = (activity * 2 * abs(advanceKm) * boundaries.lengthKm[point]) / (spacingKm * spacingKm);
    if (!anyLane(below(chance(splatInt(cell), stream), splat(odds)))) continue;
    const plate = surface.plate[cell];
    const edge = surface.parcel[cell];
    if (parcels.plate[edge] !== plate) continue;
    if (advanceKm < 0) {
      parcels.remove(edge);
      continue;
    }
    const across = boundaries.across[point];
    const home = homeAt(grid, motion, plate, grid.x[across], grid.y[across], grid.z[across]);
    if (parcels.at(plate, home) === 0) parcels.add(plate, home, across, edge);
  }
}
