// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, what a low sun and land add, and over ice. */
  albedo: 0.235,
  lowSunAlbedo: 0.0873,
  landAlbedo: -0.00348,
  iceAlbedo: 0.68,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 209,
  emissionWPerM2C: 2.54,
  /** How much of high ground's cold shows in what it radiates. */
  highGroundShare: 0.576,
  /** Mixing by eddies over the sea; then, as multiples, what overturning adds, land's share and the seasons' share. */
  mixingWPerM2C: 0.368,
  tropicalMixing: 0.433,
  landMixing: 1.21,
  swingMixing: 1.42,
  /** The heat capacity of the air that the mean wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 51.7,
  westerliesMPerS: 8.22,
  /** The heat capacities of air with soil, and of the sea's mixed layer. */
  airWDayPerM2C: 260,
  seaWDayPerM2C: 2560,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 44.5,
  iceContact: 0.136,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 6.03,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.0344,
  groundNeutralWPerM2: 207,
  coolingCPerMmPerDay: 1.12,
  /** The share of a current's warmth in the air next to the sea. */
  currentShare: 0.534,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 38,
  /** The width of the westerlies. */
  widthDegrees: 36.8,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 5.38,
  /** How far the highs follow the heated band. */
  edgeShare: 0.68,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 4,
  westerlyHpa: 11.4,
  polarHpa: 5,
  thermalHpaPerC: 1.64,
  latentHpaPerMmPerDay: 1.09,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 796,
  westwardKm: 2000,
  seaFrictionPerDay: 1.5,
  landFrictionPerDay: 2.5,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 10.9,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 110,
  mixingKm2PerDay: 600,
  upwellingKmPerDay: 0.246,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 1.82,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 1.01,
  coolingCPerKm: 2.02,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.383,
  westerliesMPerS: 2.1,
  mixingKm2PerDay: 200000,
  stormMixingKm2PerDay: 195000,
  /** Where storm tracks begin and reach full strength: 1 is the subtropical high, and 2 the subpolar low. */
  stormsFrom: 0.643,
  stormsFull: 1.52,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty one of usual humidity. */
  seaDays: 4.41,
  rainDays: 15.4,
  /** Rain grows as e to this power of humidity (after Bretherton, Peters & Back 2004). */
  steepness: 8.62,
  /** Rain also grows as e to the sum of these lifts. */
  stormLift: 2.18,
  bandLift: 0,
  convergenceLiftDays: 0,
  polewardLiftSPerM: 0.13,
  slopeLiftDaysPerKm: 0.475,
  warmthLiftPerC: 0.0549,
  currentLiftPerC: 0.217,
  landLift: -0.128,
  /** What the soil holds for a later month. */
  soilMm: 60.6,
};

export const RELIEF = {
  lapseCPerKm: 4.5,
  /** Between coarse cells, rain grows as e to these times the air's recent climb, and the height over the surroundings. */
  climbPerKm: 0.8,
  heightPerKm: 0.3,
};
