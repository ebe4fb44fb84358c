// The slow changes of crust that lies far from any boundary.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Row } from '../grid/grid';
import { mix, ramp, smoothRamp } from '../math/common';
import { Parcels, Surface } from './crust';

/** Roots drip off and lava underplates, so a continent tends to its resting thickness over this time. */
const SETTLING_MYR: f32 = 300;
/** A continent's keel is thickest in its heart, while its edges sag towards the ocean. */
const EDGE_SAG_KM: f32 = -3;
const HEART_KEEL_KM: f32 = 1.5;
/** Ooze, clay and seamounts: they raise Earth's floor by some 700 m over what cooling alone gives. */
const OOZE_KM_PER_MYR: f32 = 0.02;
/** Mud that drifts along a continent's foot, and that chokes a sea once land surrounds it, as in the Caspian. */
const RISE_KM_PER_MYR: f32 = 0.035;
const TRAPPED_KM_PER_MYR: f32 = 0.2;

/**
 * Adds `myr` of settling and of slow sediment to `changeKm`. `restingKm` is a field in the plates' frames, and
 * `interior` the share of continent in the wide surroundings. @kernel
 */
export function settleCrust(
  row: Row,
  parcels: Parcels,
  surface: Surface,
  restingKm: Floats,
  interior: Floats,
  myr: f32,
  changeKm: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const thicknessKm = surface.thicknessKm.lanes(cell);
    const around = interior.lanes(cell);
    const patternKm = restingKm.gather(parcels.home.gather(surface.parcel.lanes(cell)));
    const targetKm = patternKm + mix(splat(EDGE_SAG_KM), splat(HEART_KEEL_KM), ramp(around, 0.35, 1));
    const continent = smoothRamp(thicknessKm, 24, 31);
    const mudKmPerMyr =
      splat(OOZE_KM_PER_MYR) +
      splat(RISE_KM_PER_MYR) * ramp(around, 0.05, 0.4) +
      splat(TRAPPED_KM_PER_MYR) * ramp(around, 0.55, 0.9);
    const kmPerMyr = mix(mudKmPerMyr, (targetKm - thicknessKm) * splat(1 / SETTLING_MYR), continent);
    changeKm.setLanes(cell, changeKm.lanes(cell) + kmPerMyr * splat(myr));
  }
}
