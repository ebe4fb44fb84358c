// What boundaries and hotspots do to the crust in one step, as changes on the world's grid.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { netInflow } from '../grid/stencils';
import { mix, most, ramp, smoothRamp } from '../math/common';
import { Belts } from './belts';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, OCEAN_CRUST_KM, PLAIN_CRUST_KM, Surface } from './crust';

/** Fields that each parcel reads at its place in the world. @block */
@unmanaged
export class Changes {
  thicknessKm: Floats;
  /** Gains towards 1. */
  orogeny: Floats;
  volcanism: Floats;
  /** The share of its age that rifting crust loses by being heated. */
  reheating: Floats;
  /** The set of plates whose parcels survive on each cell. */
  survivors: Ints;
}

const ARC_DISTANCE_KM: f32 = 220;
const ARC_HALF_WIDTH_KM: f32 = 170;
/** km³ of new crust for each km² of seafloor that dives. */
const ARC_YIELD_KM: f32 = 1.6;
/** An arc on seafloor sheds its dense root as it nears this thickness. */
const ISLAND_ARC_KM: f32 = 31;
/** The share of convergence that a continent above a trench takes up by shortening. */
const ANDEAN_SHORTENING: f32 = 0.16;
/** The share of convergence by which a stretched continent opens a sea behind its arc. */
const BACK_ARC_OPENING: f32 = 0.09;
const BACK_ARC_DISTANCE_KM: f32 = 560;
const BACK_ARC_HALF_WIDTH_KM: f32 = 240;
/** The slab rasps the upper plate's tip down to this thickness, over this length of convergence. */
const FOREARC_KM: f32 = 24;
const RASPING_KM: f32 = 500;
/** The share of colliding crust that ends up on the upper plate. */
const UPPER_PLATE_SHARE: f32 = 0.75;
/** More could overshoot the thickest crust in one step. */
const MOST_IN_A_STEP_KM: f32 = 10;
/** ln of the factor by which a rift thins the crust at its very edge. */
const RIFT_THINNING: f32 = 0.6;

/** 1 at `centre`, and 0 from `halfWidth` away; its integral is 16/15 of `halfWidth`. @inline */
function hump(at: f32, centre: f32, halfWidth: f32): f32 {
  const off = min(abs(at - centre) / halfWidth, 1);
  return (1 - off * off) * (1 - off * off);
}

/**
 * Thickens crust in arcs and collisions, and thins it in rifts.
 * Crust resists thickening more and more as it nears `thickestKm`, so peaks taper off. @kernel
 */
export function deformBelts(
  from: i32,
  to: i32,
  surface: Surface,
  boundaries: Boundaries,
  belts: Belts,
  texture: Floats,
  thickestKm: f32,
  mountainBuilding: f32,
  stepMyr: f32,
  changes: Changes,
): void {
  for (let next = from; next < to; next++) {
    const cell = belts.cells[next];
    const point = belts.point[cell];
    const role = boundaries.role[point];
    const distanceKm = belts.distanceKm[cell];
    const widthKm = belts.widthKm[point];
    const thicknessKm = surface.thicknessKm[cell];
    const closedKm = boundaries.firmClosingKmPerMyr(point) * stepMyr;
    if (closedKm < 0) {
      // The ridge retreats at half the opening speed, so the whole thinning does not depend on that speed.
      const strain = min((-closedKm / widthKm) * (1 - distanceKm / widthKm), 1);
      changes.thicknessKm[cell] -= (thicknessKm - OCEAN_CRUST_KM) * RIFT_THINNING * strain;
      changes.reheating[cell] = min(strain * 6, 1);
      continue;
    }
    if (role === Role.Dives) continue;
    const unevenness = mix<f32>(0.3, 1.7, ramp<f32>(texture[cell], -2, 2));
    const room = smoothRamp<f32>(thicknessKm, thickestKm, PLAIN_CRUST_KM + 5);
    let squeezedKm: f32;
    if (role === Role.Overrides) {
      const arcKm =
        (ARC_YIELD_KM * closedKm * hump(distanceKm, ARC_DISTANCE_KM, ARC_HALF_WIDTH_KM)) / ARC_HALF_WIDTH_KM;
      changes.thicknessKm[cell] +=
        arcKm * unevenness * smoothRamp<f32>(thicknessKm, ISLAND_ARC_KM + 6, ISLAND_ARC_KM - 12);
      changes.volcanism[cell] = min(arcKm / 3, 1);
      const rasped = min(closedKm / RASPING_KM, 0.5) * smoothRamp<f32>(distanceKm, 170, 40);
      const squeeze = belts.squeeze[point];
      const behindArc = hump(distanceKm, BACK_ARC_DISTANCE_KM, BACK_ARC_HALF_WIDTH_KM) / BACK_ARC_HALF_WIDTH_KM;
      const stretched = min(max(-squeeze, 0) * BACK_ARC_OPENING * closedKm * behindArc * unevenness, 0.5);
      changes.thicknessKm[cell] -=
        max(thicknessKm - FOREARC_KM, 0) * rasped + (thicknessKm - OCEAN_CRUST_KM) * stretched;
      changes.reheating[cell] = min(stretched * 3, 1);
      const shortening = max(squeeze, 0) * ANDEAN_SHORTENING * ramp<f32>(thicknessKm, ISLAND_ARC_KM - 6, ISLAND_ARC_KM);
      const halfKm = (widthKm - 90) / 2;
      squeezedKm = (shortening * closedKm * PLAIN_CRUST_KM * hump(distanceKm, 90 + halfKm, halfKm)) / halfKm;
    } else {
      const share = role === Role.CollidesAbove ? UPPER_PLATE_SHARE : 1 - UPPER_PLATE_SHARE;
      const profile = smoothRamp<f32>(distanceKm / widthKm, 1, 0.4) / (0.7 * widthKm);
      const incomingKm = surface.thicknessKm[boundaries.across[point]];
      squeezedKm =
        share *
        closedKm *
        min(incomingKm, PLAIN_CRUST_KM) *
        profile *
        ramp<f32>(thicknessKm, OCEAN_CRUST_KM, BUOYANT_CRUST_KM);
    }
    changes.thicknessKm[cell] += min(squeezedKm * unevenness * mountainBuilding, MOST_IN_A_STEP_KM) * room;
    changes.orogeny[cell] = min(squeezedKm / 8, 1);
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
    changeKm.setLanes(cell, (netInflow(grid, row, cell, excessKm) * splat(spreadKm2)) / grid.areaKm2.lanes(cell));
  }
}

/** A parcel that strays under a neighbour by rounding survives, unless their boundary is closing. @kernel */
export function spareStrays(from: i32, to: i32, surface: Surface, boundaries: Boundaries, changes: Changes): void {
  for (let point = from; point < to; point++) {
    if (boundaries.firmClosingKmPerMyr(point) > 0) continue;
    changes.survivors[boundaries.cell[point]] |= 1 << surface.plate[boundaries.across[point]];
  }
}

/** Lays a hotspot's lava on the cells around it. @kernel */
export function eruptHotspot(grid: Grid, cell: i32, volumeKm3: f32, surface: Surface, changes: Changes): void {
  const lavaKm = (volumeKm3 / grid.areaKm2[cell]) * smoothRamp<f32>(surface.thicknessKm[cell], PLAIN_CRUST_KM + 10, 10);
  changes.thicknessKm[cell] += 0.4 * lavaKm;
  changes.volcanism[cell] = min(changes.volcanism[cell] + lavaKm / 8, 1);
  for (let edge = 0; edge < 6; edge++) changes.thicknessKm[grid.neighbour(cell, edge)] += 0.1 * lavaKm;
}
