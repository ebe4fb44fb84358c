// The record that history leaves in the crust.
import { above, belowInt, LANES, Lanes, lanesFloor, pick, splat, splatInt } from 'lanes';
import { Floats } from '../arrays';
import { Grid } from '../grid/grid';
import { least, magnitude, mix, most, ramp, smoothRamp } from '../math/common';
import { Belts } from './belts';
import { Parcels } from './crust';
import { Changes } from './deform';
import { RISE_M_PER_KM } from './isostasy';

/** What a spell of erosion met and did, on the world's grid. Heights are dry, and above the sea. @block */
@unmanaged
export class Wear {
  beforeM: Floats;
  afterM: Floats;
  runoffMm: Floats;
}

/** Deeper strata turn to basement. */
const DEEPEST_BASIN_KM: f32 = 14;
/** Crust that folds faster than this, in `orogeny` for each My, and has come this far, is in an orogeny. */
const OROGENY_PER_MYR: f32 = 0.008;
const FOLDED: f32 = 0.7;
/** An arc's porphyries lie within this depth, so erosion soon takes them. */
const PORPHYRY_DEPTH_KM: f32 = 12;
const BASALT_COVER_KM: f32 = 3;
/** Weathering and burial hide lavas over this time, even where nothing is worn away. */
const LAVA_FADING_MYR: f32 = 500;

/** Drops the digits that mean nothing, so that what fades ends at 0. */
function rounded(value: Lanes): Lanes {
  return lanesFloor(value * splat(2048) + splat(0.25)) * splat(1.0 / 2048);
}

/** Adds `myr` of burial, stripping, folding and lava to each parcel's record. @kernel */
export function recordStrata(
  from: i32,
  to: i32,
  grid: Grid,
  parcels: Parcels,
  wear: Wear,
  changes: Changes,
  belts: Belts,
  stepMyr: f32,
  myr: f32,
): void {
  const none = splat(0);
  const one = splat(1);
  const strata = parcels.strata;
  for (let first = from; first < to; first += LANES) {
    const cells = parcels.worldCell.lanes(first);
    const heightM = wear.afterM.gather(cells);
    const gainKm = (heightM - wear.beforeM.gather(cells)) * splat(1 / RISE_M_PER_KM);
    const laidKm = most(gainKm, none);
    const strippedKm = most(-gainKm, none);
    const folding = changes.orogeny.gather(cells);
    const isFolding =
      above(folding, splat(OROGENY_PER_MYR * stepMyr)) & above(parcels.orogeny.lanes(first), splat(FOLDED));
    const isInBelt = belowInt(splatInt(-1), belts.point.gather(cells));
    const arcLava = pick(isInBelt, least(changes.volcanism.gather(cells) * splat(myr / stepMyr / 2), one), none);
    const sinceMyr = strata.orogenyAgeMyr.lanes(first) + splat(myr);
    strata.orogenyAgeMyr.setLanes(first, pick(isFolding | above(arcLava, splat(0.5)), none, sinceMyr));

    const oldKm = strata.sedimentKm.lanes(first);
    const keptKm = least(
      most(oldKm - strippedKm, none) * (one - folding),
      most(splat(DEEPEST_BASIN_KM) - laidKm, none),
    );
    const kept = keptKm / most(oldKm, splat(1e-3));
    const warmShelf = smoothRamp(heightM, 30, -20) * smoothRamp(heightM, -900, -300);
    const reefs = warmShelf * mix(splat(0.2), one, smoothRamp(magnitude(grid.z.gather(cells)), 0.8, 0.45));
    const swamps =
      smoothRamp(heightM, -60, 0) * smoothRamp(heightM, 600, 150) * ramp(wear.runoffMm.gather(cells), 120, 450);
    strata.sedimentKm.setLanes(first, rounded(keptKm + least(laidKm, splat(DEEPEST_BASIN_KM))));
    strata.marineKm.setLanes(first, rounded(strata.marineKm.lanes(first) * kept + least(laidKm, splat(3)) * reefs));
    strata.swampKm.setLanes(first, rounded(strata.swampKm.lanes(first) * kept + least(laidKm, splat(3)) * swamps));

    const fading = splat(myr / LAVA_FADING_MYR);
    const arc = strata.arc.lanes(first) * most(one - fading - strippedKm * splat(1 / PORPHYRY_DEPTH_KM), none);
    strata.arc.setLanes(first, rounded(mix(arc, one, arcLava)));
    const hidden = fading + folding + (strippedKm + laidKm) * splat(1 / BASALT_COVER_KM);
    const plumeLava = ramp(parcels.volcanism.lanes(first), 0.1, 0.25) * ramp(most(arc, arcLava), 0.15, 0.05);
    strata.basalt.setLanes(first, rounded(most(strata.basalt.lanes(first) * most(one - hidden, none), plumeLava)));
  }
}
