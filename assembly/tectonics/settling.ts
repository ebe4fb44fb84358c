// The slow changes of the crust, which need no boundary.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { netInflow } from '../grid/stencils';
import { clamp, least, mix, most, ramp, smoothRamp } from '../math/common';
import { OCEAN_CRUST_KM, Parcels, Surface, Tuning } from './crust';

/** A continent's keel is thickest in its heart, while its edges sag towards the ocean. */
const EDGE_SAG_KM: f32 = -4;
const HEART_KEEL_KM: f32 = 5.7;
const CRATON_KEEL_KM: f32 = 2.5;
/** Ooze, clay and seamounts: they raise Earth's floor by some 700 m over what cooling alone gives. */
const OOZE_KM: f32 = 4.3;
const OOZE_MYR: f32 = 75;
/** Mud that drifts along a continent's foot, and that chokes a sea once land surrounds it or it has lain long beside a coast. */
const RISE_KM_PER_MYR: f32 = 0.015;
const TRAPPED_KM_PER_MYR: f32 = 0.15;
/** Where trenches are too slow to take back a surplus of continent, its thin edges founder. */
const FOUNDERING_KM_PER_MYR: f32 = 0.2;
/** An old range keeps this much of its root for as long as its orogeny lingers. */
const LASTING_ROOT_KM: f32 = 5;
/** In dry heights, so net of the sinking under their own weight. */
const SHELF_M_PER_MYR: f32 = 7;
const SHELF_TOP_M: f32 = -50;
/** No waves sweep a basin in a continent's heart, so dust and mud fill it above the sea. */
const INLAND_FILL_M: f32 = 90;

/**
 * Roots drip off and lava underplates, so a continent tends to its resting thickness.
 * Adds `myr` of that and of slow sediment to `changeKm`. `restingKm` is a field in the plates' frames, and
 * `interior` the share of continent in the wide surroundings.
 * `shortfall` is 1 when continents cover a tenth less than they should, and negative for a surplus. @kernel
 */
export function settleCrust(
  row: Row,
  parcels: Parcels,
  surface: Surface,
  restingKm: Floats,
  interior: Floats,
  tuning: Tuning,
  shortfall: f32,
  myr: f32,
  changeKm: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const thicknessKm = surface.thicknessKm.lanes(cell);
    const around = interior.lanes(cell);
    const parcel = surface.parcel.lanes(cell);
    const rootKm = splat(LASTING_ROOT_KM) * parcels.orogeny.gather(parcel);
    const cratonKm = splat(CRATON_KEEL_KM) * ramp(parcels.strata.orogenyAgeMyr.gather(parcel), 500, 2000);
    const patternKm = restingKm.gather(parcels.home.gather(parcel)) + rootKm + cratonKm;
    const targetKm = patternKm + mix(splat(EDGE_SAG_KM), splat(HEART_KEEL_KM), ramp(around, 0.45, 1));
    const continent = smoothRamp(thicknessKm, 22, 28);
    const stagnant = ramp(surface.ageMyr.lanes(cell), 170, 260) * ramp(around, 0.05, 0.35);
    const fromLandKmPerMyr =
      splat(RISE_KM_PER_MYR) * ramp(around, 0.05, 0.4) +
      splat(TRAPPED_KM_PER_MYR) * most(ramp(around, 0.55, 0.9), stagnant);
    const mudKmPerMyr =
      most(splat(OCEAN_CRUST_KM + OOZE_KM) - thicknessKm, splat(0)) * splat(1 / OOZE_MYR) +
      fromLandKmPerMyr * splat(clamp<f32>(1.3 + shortfall, 0, 1)) -
      ramp(thicknessKm, 12, 18) * splat(FOUNDERING_KM_PER_MYR * ramp<f32>(shortfall, -1, -2.5));
    const kmPerMyr = mix(mudKmPerMyr, (targetKm - thicknessKm) * splat(1 / tuning.mountainLifeMyr), continent);
    changeKm.setLanes(cell, changeKm.lanes(cell) + kmPerMyr * splat(myr));
  }
}

/** Crust thicker than `yieldKm` flows under its own weight. `excessKm` is how much thicker it is. @kernel */
export function measureExcess(row: Row, thicknessKm: Floats, yieldKm: f32, excessKm: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    excessKm.setLanes(cell, most(thicknessKm.lanes(cell) - splat(yieldKm), splat(0)));
  }
}

/** The change of thickness as the excess spreads, which keeps its volume. @kernel */
export function spreadThickCrust(row: Row, grid: Grid, excessKm: Floats, spreadKm2: f32, changeKm: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const gainKm = (netInflow(grid, row, cell, excessKm) * splat(spreadKm2)) / grid.areaKm2.lanes(cell);
    changeKm.setLanes(cell, changeKm.lanes(cell) + gainKm);
  }
}

/** Reefs and mud build a drowned margin up to the reach of the waves, which gives a shelf its flat top and sharp edge. @kernel */
export function buildShelves(row: Row, interior: Floats, myr: f32, elevationM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const topM = mix(splat(SHELF_TOP_M), splat(INLAND_FILL_M), ramp(interior.lanes(cell), 0.85, 1));
    const growthM = splat(SHELF_M_PER_MYR * myr) * smoothRamp(heightM, -900, -300);
    elevationM.setLanes(cell, most(heightM, least(heightM + growthM, topM)));
  }
}
