import type { PortableMath } from '../compute/instance.ts';
import { EARTH, type Planet } from '../system/planet.ts';
import { BELTS, ENERGY, MOISTURE, OCEAN, RELIEF, WIND } from './coefficients.ts';

/** Multiples of the model's own effects, except for `greenhouse`. */
export interface ClimateSettings {
  /** Extra heat that the air keeps in, in W/m². */
  greenhouse: number;
  heatTransport: number;
  lapseRate: number;
  seaInertia: number;
  oceanCurrents: number;
  evaporation: number;
  rainEfficiency: number;
  moistureMixing: number;
  orographicRain: number;
}

/** The coefficients as they stand on one planet. */
export interface Laws {
  energy: typeof ENERGY;
  belts: typeof BELTS;
  wind: typeof WIND;
  ocean: typeof OCEAN;
  moisture: typeof MOISTURE;
  relief: typeof RELIEF;
  /** At the north pole. */
  coriolisPerDay: number;
  /** −1 where the planet leans so far that it spins backwards. */
  spinSign: number;
}

/** Thicker air keeps more heat in: some 7 °C for each doubling, before ice responds. */
const GREENHOUSE_PER_LOG_PRESSURE_W_PER_M2 = 20;

/** Below this share of sea there is less and less water for snow, which then hides less of the ground. */
const SNOWY_SEA_SHARE = 0.25;

export function lawsFor(planet: Planet, settings: ClimateSettings, seaShare: number, { log, pow }: PortableMath): Laws {
  const spinSign = planet.spin.axialTiltDegrees > 90 ? -1 : 1;
  const slowness = planet.spin.dayLengthHours / EARTH.spin.dayLengthHours;
  const gravity = planet.gravityMPerS2 / EARTH.gravityMPerS2;
  const airMass = Math.max(planet.air.pressureAtm / gravity, 1e-3);
  // A slow or small planet has wider cells of overturning and larger eddies.
  const breadth = Math.min(Math.max(pow((slowness * EARTH.radiusKm) / planet.radiusKm, 0.4), 0.3), 2.8);
  const trappedWPerM2 = settings.greenhouse + GREENHOUSE_PER_LOG_PRESSURE_W_PER_M2 * log(airMass);
  const bareAlbedo = ENERGY.albedo + ENERGY.lowSunAlbedo + ENERGY.landAlbedo;
  return {
    spinSign,
    coriolisPerDay: (spinSign * 4 * Math.PI) / slowness,
    energy: {
      ...ENERGY,
      iceAlbedo: ENERGY.iceAlbedo - (ENERGY.iceAlbedo - bareAlbedo) * Math.max(0, 1 - seaShare / SNOWY_SEA_SHARE),
      emissionWPerM2: ENERGY.emissionWPerM2 - trappedWPerM2,
      mixingWPerM2C: ENERGY.mixingWPerM2C * Math.min(settings.heatTransport * airMass * breadth, 10),
      carriedWDayPerM2C: ENERGY.carriedWDayPerM2C * Math.min(settings.heatTransport * airMass, 10),
      polewardWKmPerM2Hpa: ENERGY.polewardWKmPerM2Hpa * Math.min(settings.heatTransport * airMass, 1),
      airWDayPerM2C: (ENERGY.airWDayPerM2C * (1 + 3 * airMass)) / 4,
      seaWDayPerM2C: ENERGY.seaWDayPerM2C * settings.seaInertia,
    },
    belts: {
      ...BELTS,
      edgeDegrees: BELTS.edgeDegrees * breadth,
      widthDegrees: BELTS.widthDegrees * Math.max(breadth, 1),
    },
    wind: WIND,
    ocean: {
      ...OCEAN,
      gyreSpeed: OCEAN.gyreSpeed * settings.oceanCurrents,
      driftShare: OCEAN.driftShare * settings.oceanCurrents,
      leeCoolingPerDay: OCEAN.leeCoolingPerDay * settings.oceanCurrents,
      upwellingKmPerDay: OCEAN.upwellingKmPerDay * settings.oceanCurrents,
    },
    moisture: {
      ...MOISTURE,
      vapourHeightKm: MOISTURE.vapourHeightKm / gravity,
      seaDays: MOISTURE.seaDays / settings.evaporation,
      rainDays: MOISTURE.rainDays / settings.rainEfficiency,
      mixingKm2PerDay: MOISTURE.mixingKm2PerDay * settings.moistureMixing,
      stormMixingKm2PerDay: MOISTURE.stormMixingKm2PerDay * settings.moistureMixing,
      slopeLiftDaysPerKm: MOISTURE.slopeLiftDaysPerKm * settings.orographicRain,
    },
    relief: {
      lapseCPerKm: RELIEF.lapseCPerKm * gravity * settings.lapseRate,
      climbPerKm: RELIEF.climbPerKm * settings.orographicRain,
      heightPerKm: RELIEF.heightPerKm * settings.orographicRain,
    },
  };
}
