// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, what a low sun and land add, and over ice. */
  albedo: 0.223,
  lowSunAlbedo: 0.0662,
  landAlbedo: 0.0131,
  iceAlbedo: 0.68,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 210.1,
  emissionWPerM2C: 2,
  /** How much of high ground's cold shows in what it radiates. */
  highGroundShare: 0.638,
  /** Mixing by eddies over the sea; then, as multiples, what overturning adds, land's share and the seasons' share. */
  mixingWPerM2C: 0.608,
  /** The heat capacity of the air that the mean wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 53.6,
  westerliesMPerS: 15.5,
  /** The heat capacities of air with soil, and of the sea's mixed layer. */
  airWDayPerM2C: 298,
  seaWDayPerM2C: 2830,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 34.1,
  iceContact: 0.03,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 8,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.0479,
  groundNeutralWPerM2: 187,
  coolingCPerMmPerDay: 2.07,
  /** The share of a current's warmth in the air next to the sea. */
  currentShare: 1,
  polarMixing: 0.716,
  thawC: 7.26,
  frozenC: -7.02,
  stormAlbedo: 0.166,
  polewardWKmPerM2Hpa: 7660,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 34.8,
  /** The width of the westerlies. */
  widthDegrees: 34,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 13.9,
  /** How far the highs follow the heated band. */
  edgeShare: 0.236,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 6,
  westerlyHpa: 12,
  polarHpa: 5,
  thermalHpaPerC: 2.06,
  latentHpaPerMmPerDay: 2,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 1070,
  westwardKm: 3420,
  seaFrictionPerDay: 4.5,
  landFrictionPerDay: 3,
  plateauPerKm: 0.996,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 14,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 103,
  mixingKm2PerDay: 600,
  upwellingKmPerDay: 0.22,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 2.16,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.651,
  coolingCPerKm: 1.05,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.191,
  westerliesMPerS: 4.03,
  mixingKm2PerDay: 194000,
  stormMixingKm2PerDay: 192000,
  /** Where storm tracks begin and reach full strength: 1 is the subtropical high, and 2 the subpolar low. */
  stormsFrom: 0.759,
  stormsFull: 1.79,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty one of usual humidity. */
  seaDays: 3.09,
  rainDays: 27.7,
  /** Rain grows as e to this power of humidity (after Bretherton, Peters & Back 2004). */
  steepness: 9.17,
  /** Rain also grows as e to the sum of these lifts. */
  stormLift: 2.88,
  slopeLiftDaysPerKm: 0.429,
  warmthLiftPerC: 0.0615,
  currentLiftPerC: 0.247,
  /** What the soil holds for a later month. */
  soilMm: 55.1,
  landStormLift: -0.786,
  polewardLiftKmPerHpa: 94.5,
  tradesMPerS: 0,
  inflowKm: 0,
  swirlKm: 289,
  polewardLiftSPerM: 0.115,
  sinkingLift: -0.231,
};

export const RELIEF = {
  lapseCPerKm: 4.6,
  /** Between coarse cells, rain grows as e to these times the air's recent climb, and the height over the surroundings. */
  climbPerKm: 0.8,
  heightPerKm: 0.3,
};
