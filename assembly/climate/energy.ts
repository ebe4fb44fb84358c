// The energy balance, in W/m²: a steady one for the year's mean, and one stepped in time for the swing about it.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { clamp, mix, most, ramp, smoothRamp } from '../math/common';
import { atGround, Ground, KM_PER_DAY, Season, seaIceCover } from './state';
import { daylight, noonHeight } from './sunlight';
import { FlowBalance } from './transport';
import { addEastward, eastwardPart, put, scale, take, takeGradient, Vectors } from './vectors';

/** See ENERGY in src/climate/coefficients.ts. @block */
@unmanaged
export class EnergyLaw {
  albedo: f32;
  lowSunAlbedo: f32;
  landAlbedo: f32;
  stormAlbedo: f32;
  iceAlbedo: f32;
  thawC: f32;
  frozenC: f32;
  iceSheetFromWPerM2: f32;
  iceSheetFullWPerM2: f32;
  emissionWPerM2: f32;
  emissionWPerM2C: f32;
  mixingWPerM2C: f32;
  coldMixing: f32;
  swingMixing: f32;
  carriedWDayPerM2C: f32;
  westerliesMPerS: f32;
  polewardWKmPerM2Hpa: f32;
  airWDayPerM2C: f32;
  seaWDayPerM2C: f32;
  seaContactWPerM2C: f32;
  iceContact: f32;
  currentWPerM2C: f32;
  groundCPerWPerM2: f32;
  groundNeutralWPerM2: f32;
  coolingCPerMmPerDay: f32;
  inversionC: f32;
}

/** The share of the light that the sea takes in before the air does. */
const LIGHT_INTO_SEA: f32 = 0.7;
/** Radiation is linear in temperature here, which overshoots far from Earth's range. */
const COLDEST_C: f32 = -130;
const HOTTEST_C: f32 = 150;

/** Finds a season's absorbed light, and adds `share` of it to the year's. @kernel */
export function absorbLight(
  row: Row,
  grid: Grid,
  law: EnergyLaw,
  surface: Ground,
  season: Season,
  meanC: Floats,
  sunlightWPerM2: Floats,
  share: f32,
  yearWPerM2: Floats,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const lowSun = splat(1) - clamp(noonHeight(grid, cell, season.sinDeclination), 0, 1);
    const bare =
      splat(law.albedo) + lowSun * splat(law.lowSunAlbedo) + surface.land.lanes(cell) * splat(law.landAlbedo);
    const cloud =
      (splat(1) - surface.land.lanes(cell)) *
      smoothRamp(grid.z.lanes(cell) * grid.z.lanes(cell), 0.2, 0.7) *
      splat(law.stormAlbedo);
    const yearC = atGround(surface, cell, meanC.lanes(cell));
    // Where the year is both frosty and dark, ice builds up on land and outlasts the summer.
    const iceSheet =
      ramp(yearC, 3, -3) *
      ramp(sunlightWPerM2.lanes(cell), law.iceSheetFromWPerM2, law.iceSheetFullWPerM2) *
      surface.land.lanes(cell);
    const frozen = most(ramp(yearC + season.swingC.lanes(cell), law.thawC, law.frozenC), iceSheet);
    const light = daylight(grid, cell, season.sinDeclination) * splat(season.starlightWPerM2);
    const absorbed = light * (splat(1) - mix(bare + cloud, splat(law.iceAlbedo), frozen));
    season.absorbedWPerM2.setLanes(cell, absorbed);
    yearWPerM2.setLanes(cell, yearWPerM2.lanes(cell) + absorbed * splat(share));
  }
}

/** Sets how the air carries heat: by eddies, on the mean wind, and on the westerlies beyond `tropicsSine`. @kernel */
export function poseHeatTransport(
  row: Row,
  grid: Grid,
  law: EnergyLaw,
  meanC: Floats,
  mixing: f32,
  windMPerS: Vectors,
  tropicsSine: f32,
  spinSign: f32,
  balance: FlowBalance,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const z = grid.z.lanes(cell);
    const tropical = smoothRamp(z * z, 1.5 * tropicsSine * tropicsSine, 0);
    take(windMPerS, cell);
    addEastward(grid, cell, (splat(1) - tropical) * splat(law.westerliesMPerS * spinSign));
    scale(splat(law.carriedWDayPerM2C * KM_PER_DAY));
    put(balance.flow, cell);
    const eddies = mix(splat(1), splat(law.coldMixing), smoothRamp(meanC.lanes(cell), 15, -15));
    const perRadian2 = mixing * law.mixingWPerM2C * grid.radiusKm * grid.radiusKm;
    balance.spread.setLanes(cell, eddies * splat(perRadian2));
  }
}

/** The year's mean: light and warm currents against what is radiated. @kernel */
export function poseMeanHeat(
  row: Row,
  law: EnergyLaw,
  surface: Ground,
  yearWPerM2: Floats,
  currentC: Floats,
  balance: FlowBalance,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const kept = yearWPerM2.lanes(cell) - splat(law.emissionWPerM2);
    const fromSea = currentC.lanes(cell) * (splat(1) - surface.land.lanes(cell)) * splat(law.currentWPerM2C);
    balance.source.setLanes(cell, kept + fromSea);
    balance.decay.setLanes(cell, splat(law.emissionWPerM2C));
  }
}

/** An implicit step of the air and the sea's mixed layer together. `finishSwing` completes the sea's part. @kernel */
export function poseSwing(
  row: Row,
  grid: Grid,
  spinSign: f32,
  law: EnergyLaw,
  surface: Ground,
  season: Season,
  meanC: Floats,
  yearWPerM2: Floats,
  lastSwingC: Floats,
  stepDays: f32,
  seaSwingC: Floats,
  seaFollows: Floats,
  balance: FlowBalance,
): void {
  const airInertia = splat(law.airWDayPerM2C / stepDays);
  const seaInertia = splat(law.seaWDayPerM2C / stepDays);
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const sea = splat(1) - surface.land.lanes(cell);
    const open = mix(splat(1), splat(law.iceContact), seaIceCover(meanC.lanes(cell) + season.swingC.lanes(cell)));
    const contact = open * splat(law.seaContactWPerM2C);
    const extra = season.absorbedWPerM2.lanes(cell) - yearWPerM2.lanes(cell);
    const intoSea = extra * open * splat(LIGHT_INTO_SEA);
    const seaAloneC = (seaSwingC.lanes(cell) * seaInertia + intoSea) / (seaInertia + contact);
    const follows = contact / (seaInertia + contact);
    seaSwingC.setLanes(cell, seaAloneC);
    seaFollows.setLanes(cell, follows);
    balance.decay.setLanes(cell, splat(law.emissionWPerM2C) + airInertia + sea * follows * seaInertia);
    // Where pressure rises to the east the wind blows poleward, and brings more warmth the colder the place is.
    takeGradient(grid, row, cell, season.thermalHpa);
    const coldness = ramp(meanC.lanes(cell) + season.swingC.lanes(cell), 25, -15);
    const brought = eastwardPart(grid, cell) * coldness * splat(law.polewardWKmPerM2Hpa * spinSign);
    balance.source.setLanes(
      cell,
      extra + brought + lastSwingC.lanes(cell) * airInertia + sea * (contact * seaAloneC - intoSea),
    );
  }
}

/** The sea follows the air. Near the ground, sunlit dry land is hotter than the air above, and dark land colder. @kernel */
export function finishSwing(
  row: Row,
  law: EnergyLaw,
  surface: Ground,
  season: Season,
  meanC: Floats,
  currentC: Floats,
  seaFollows: Floats,
  seaSwingC: Floats,
  surfaceC: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const swingC = season.swingC.lanes(cell);
    seaSwingC.setLanes(cell, seaSwingC.lanes(cell) + seaFollows.lanes(cell) * swingC);
    const overLandC =
      (season.absorbedWPerM2.lanes(cell) - splat(law.groundNeutralWPerM2)) * splat(law.groundCPerWPerM2) -
      season.landEvaporationMmPerDay.lanes(cell) * splat(law.coolingCPerMmPerDay);

    const airC = meanC.lanes(cell) + swingC;
    const nearGroundC =
      mix(currentC.lanes(cell), overLandC, surface.land.lanes(cell)) - ramp(airC, -5, -25) * splat(law.inversionC);
    surfaceC.setLanes(cell, clamp(airC + nearGroundC, COLDEST_C, HOTTEST_C));
  }
}
