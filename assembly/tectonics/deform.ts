// What plate boundaries do to the crust in one step, as changes on the world's grid.
import { Floats, Ints } from '../arrays';
import { mix, ramp, smoothRamp } from '../math/common';
import { Belts, FAR_REACH } from './belts';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, OCEAN_CRUST_KM, Parcels, PLAIN_CRUST_KM, Surface, Tuning } from './crust';

/** Fields that each parcel reads at its place in the world. @block */
@unmanaged
export class Changes {
  thicknessKm: Floats;
  /** Gains towards 1. */
  orogeny: Floats;
  volcanism: Floats;
  /** The share of its age that crust loses by being heated. */
  reheating: Floats;
  /** The set of plates whose parcels survive on each cell. */
  survivors: Ints;
}

const ARC_DISTANCE_KM: f32 = 220;
const ARC_HALF_WIDTH_KM: f32 = 150;
/** km³ of new crust for each km² of seafloor that dives. */
const ARC_YIELD_KM: f32 = 2.2;
/** An arc sheds its dense root as it nears this thickness, and sooner in its weak stretches. */
const ISLAND_ARC_KM: f32 = 33;
/** The share of convergence that a squeezed continent above a trench takes up by shortening. */
const ANDEAN_SHORTENING: f32 = 0.145;
const ANDEAN_FRONT_KM: f32 = 170;
/** The share of convergence by which a stretched continent opens a sea behind its arc. */
const BACK_ARC_OPENING: f32 = 0.1;
const BACK_ARC_DISTANCE_KM: f32 = 560;
const BACK_ARC_HALF_WIDTH_KM: f32 = 240;
/** The slab rasps the upper plate's tip down to this thickness, over this length of convergence. */
const FOREARC_KM: f32 = 24;
const RASPING_KM: f32 = 500;
/** The share of colliding crust that ends up on the upper plate. */
const UPPER_PLATE_SHARE: f32 = 0.84;
/** The share of convergence taken up far inland, by ranges like the Tian Shan and the Rockies, and their spacing. */
const FAR_SHORTENING: f32 = 0.26;
const FAR_RANGE_SPACING_KM: f32 = 620;
/** More could overshoot the thickest crust in one step. */
const MOST_IN_A_STEP_KM: f32 = 14;
/** ln of the factor by which a rift thins the crust at its very edge. */
const RIFT_THINNING: f32 = 0.7;
/** Magma trapped under a rift's flanks, which lifts escarpments like the Western Ghats. */
const RIFT_UNDERPLATING_KM: f32 = 4;

/** 1 at `centre`, and 0 from `halfWidth` away; its integral is 16/15 of `halfWidth`. @inline */
function hump(at: f32, centre: f32, halfWidth: f32): f32 {
  const off = min(abs(at - centre) / halfWidth, 1);
  return (1 - off * off) * (1 - off * off);
}

/** `reach` is the share of the belt's width; the ridge retreats at half the opening speed. @inline */
function stretchRift(changes: Changes, cell: i32, thicknessKm: f32, opened: f32, reach: f32, uneven: f32): void {
  const strain = min(opened * 2 * ramp<f32>(reach, 0.5, 0), 1);
  const underplatedKm = RIFT_UNDERPLATING_KM * uneven * uneven * min(opened * 2, 1) * hump(reach, 0.7, 0.3);
  changes.thicknessKm[cell] +=
    underplatedKm * ramp<f32>(thicknessKm, BUOYANT_CRUST_KM, PLAIN_CRUST_KM) -
    (thicknessKm - OCEAN_CRUST_KM) * RIFT_THINNING * strain;
  changes.reheating[cell] = min(strain * 6, 1);
}

/** Feeds the arc, rasps the forearc, and opens a sea behind the arc as far as `stretch` says. @inline */
function workAboveSlab(
  changes: Changes,
  cell: i32,
  thicknessKm: f32,
  closedKm: f32,
  distanceKm: f32,
  stretch: f32,
  uneven: f32,
  yieldKm: f32,
): void {
  const arcKm = (yieldKm * closedKm * hump(distanceKm, ARC_DISTANCE_KM, ARC_HALF_WIDTH_KM)) / ARC_HALF_WIDTH_KM;
  const rasped = min(closedKm / RASPING_KM, 0.5) * smoothRamp<f32>(distanceKm, 170, 40);
  const behindArc = hump(distanceKm, BACK_ARC_DISTANCE_KM, BACK_ARC_HALF_WIDTH_KM) / BACK_ARC_HALF_WIDTH_KM;
  const stretched = min(stretch * BACK_ARC_OPENING * closedKm * behindArc * (2 - uneven), 0.5);
  changes.thicknessKm[cell] +=
    min(arcKm * uneven, MOST_IN_A_STEP_KM) *
      smoothRamp<f32>(thicknessKm - 12 * min(uneven - 1, 0.2), ISLAND_ARC_KM + 6, ISLAND_ARC_KM - 12) -
    max(thicknessKm - FOREARC_KM, 0) * rasped -
    (thicknessKm - OCEAN_CRUST_KM) * stretched;
  changes.volcanism[cell] = min(arcKm / 3, 1);
  changes.reheating[cell] = min(stretched * 3 + arcKm / 6, 1);
}

/** The share of the far shortening that falls on each km, in ranges that wander with the crust's `grain`. @inline */
function farRanges(distanceKm: f32, widthKm: f32, grain: f32): f32 {
  const phase = (distanceKm - widthKm) / FAR_RANGE_SPACING_KM + 0.22 * grain;
  const ranges = f32(0.06) + hump(phase - floor(phase), 0.5, 0.36) * ramp<f32>(grain, -0.7, 1) * 5.5;
  return (ranges * hump(distanceKm / widthKm, 1, FAR_REACH - 1) * ramp<f32>(distanceKm / widthKm, 0.5, 1)) / widthKm;
}

/**
 * Thickens crust in arcs and collisions, and thins it in rifts. `texture` is a field in the plates' frames.
 * Crust resists thickening more and more as it nears `thickestKm`, so peaks taper off.
 * The far ranges rise in those steps alone whose belts reach them, by `farMyr` at a time. @kernel
 */
export function deformBelts(
  from: i32,
  to: i32,
  parcels: Parcels,
  surface: Surface,
  boundaries: Boundaries,
  belts: Belts,
  texture: Floats,
  thickestKm: f32,
  tuning: Tuning,
  stepMyr: f32,
  farMyr: f32,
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
    const grain = texture[parcels.home[surface.parcel[cell]]];
    const uneven = mix<f32>(0.25, 1.75, ramp<f32>(grain, -2, 2));
    if (closedKm < 0) {
      stretchRift(changes, cell, thicknessKm, -closedKm / widthKm, distanceKm / widthKm, uneven);
      continue;
    }
    if (role === Role.Dives) continue;
    const squeeze = belts.squeeze[point];
    // The share of the convergence that each km of the belt takes up.
    let sharePerKm: f32;
    let farShare = FAR_SHORTENING * max(squeeze, 0);
    if (role === Role.Overrides) {
      workAboveSlab(
        changes,
        cell,
        thicknessKm,
        closedKm,
        distanceKm,
        max(-squeeze, 0),
        uneven,
        ARC_YIELD_KM * tuning.volcanism,
      );
      const shortening = ANDEAN_SHORTENING * tuning.andeanUplift;
      const halfKm = (widthKm - ANDEAN_FRONT_KM) / 2;
      sharePerKm = (max(squeeze, 0) * shortening * hump(distanceKm, ANDEAN_FRONT_KM + halfKm, halfKm)) / halfKm;
      sharePerKm *= ramp<f32>(thicknessKm, ISLAND_ARC_KM - 8, ISLAND_ARC_KM - 2);
      farShare *= shortening;
    } else {
      const share = role === Role.CollidesAbove ? UPPER_PLATE_SHARE - FAR_SHORTENING : 1 - UPPER_PLATE_SHARE;
      const incoming = min(surface.thicknessKm[boundaries.across[point]] / PLAIN_CRUST_KM, 1);
      sharePerKm = (share * incoming * smoothRamp<f32>(distanceKm / widthKm, 1, 0.4)) / (0.7 * widthKm);
      sharePerKm *= ramp<f32>(thicknessKm, OCEAN_CRUST_KM, BUOYANT_CRUST_KM);
    }
    // Old cratons are cold and stiff, so the far ranges rise around them.
    farShare *= mix<f32>(1.2, 0.35, ramp<f32>(parcels.strata.orogenyAgeMyr[surface.parcel[cell]], 1000, 2500));
    farShare *= (farMyr / stepMyr) * ramp<f32>(thicknessKm, BUOYANT_CRUST_KM, ISLAND_ARC_KM);
    const squeezedKm =
      tuning.mountainBuilding *
      closedKm *
      PLAIN_CRUST_KM *
      (sharePerKm * uneven + farShare * farRanges(distanceKm, widthKm, grain));
    const room = smoothRamp<f32>(thicknessKm, thickestKm, PLAIN_CRUST_KM + 5);
    changes.thicknessKm[cell] += min(squeezedKm, MOST_IN_A_STEP_KM) * room;
    changes.orogeny[cell] = min(squeezedKm / 8, 1);
  }
}

/** A parcel that strays under a neighbour by rounding survives, unless their boundary is closing. @kernel */
export function spareStrays(from: i32, to: i32, surface: Surface, boundaries: Boundaries, changes: Changes): void {
  for (let point = from; point < to; point++) {
    if (boundaries.firmClosingKmPerMyr(point) > 0) continue;
    changes.survivors[boundaries.cell[point]] |= 1 << surface.plate[boundaries.across[point]];
  }
}
