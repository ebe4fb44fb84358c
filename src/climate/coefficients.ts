// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, what a low sun and land add, and over ice. */
  albedo: 0.225,
  lowSunAlbedo: 0.0751,
  landAlbedo: 0.0116,
  iceAlbedo: 0.68,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 209.9,
  emissionWPerM2C: 1.92,
  /** How much of high ground's cold shows in what it radiates. */
  highGroundShare: 0.492,
  /** Mixing by eddies over the sea; then, as multiples, what overturning adds, land's share and the seasons' share. */
  mixingWPerM2C: 0.633,
  /** The heat capacity of the air that the mean wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 51.7,
  westerliesMPerS: 16,
  /** The heat capacities of air with soil, and of the sea's mixed layer. */
  airWDayPerM2C: 292,
  seaWDayPerM2C: 3110,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 34.8,
  iceContact: 0.03,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 8,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.0481,
  groundNeutralWPerM2: 189,
  coolingCPerMmPerDay: 2,
  /** The share of a current's warmth in the air next to the sea. */
  currentShare: 0.996,
  polarMixing: 0.679,
  thawC: 8,
  frozenC: -7.05,
  stormAlbedo: 0.168,
  polewardWKmPerM2Hpa: 5710,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 34.8,
  /** The width of the westerlies. */
  widthDegrees: 34,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 16,
  /** How far the highs follow the heated band. */
  edgeShare: 0.27,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 6,
  westerlyHpa: 12,
  polarHpa: 5,
  thermalHpaPerC: 2.17,
  latentHpaPerMmPerDay: 2,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 1090,
  westwardKm: 3570,
  seaFrictionPerDay: 4.5,
  landFrictionPerDay: 3,
  plateauPerKm: 0.841,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 12.8,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 102,
  mixingKm2PerDay: 600,
  upwellingKmPerDay: 0.215,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 2.59,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.643,
  coolingCPerKm: 0.632,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.238,
  westerliesMPerS: 4,
  mixingKm2PerDay: 255000,
  stormMixingKm2PerDay: 123000,
  /** Where storm tracks begin and reach full strength: 1 is the subtropical high, and 2 the subpolar low. */
  stormsFrom: 0.708,
  stormsFull: 1.86,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty one of usual humidity. */
  seaDays: 2.89,
  rainDays: 35.4,
  /** Rain grows as e to this power of humidity (after Bretherton, Peters & Back 2004). */
  steepness: 8.79,
  /** Rain also grows as e to the sum of these lifts. */
  stormLift: 2.79,
  slopeLiftDaysPerKm: 0,
  warmthLiftPerC: 0.0439,
  currentLiftPerC: 0.272,
  /** What the soil holds for a later month. */
  soilMm: 50,
  landStormLift: -0.851,
  polewardLiftKmPerHpa: 193,
  tropicalPoleward: 1.7,
  tradesMPerS: 1,
};

export const RELIEF = {
  lapseCPerKm: 4.6,
  /** Between coarse cells, rain grows as e to these times the air's recent climb, and the height over the surroundings. */
  climbPerKm: 0.8,
  heightPerKm: 0.3,
};
