// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, what a low sun and land add, and over ice. */
  albedo: 0.237,
  lowSunAlbedo: 0.0827,
  landAlbedo: 0.0384,
  iceAlbedo: 0.68,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 203.7,
  emissionWPerM2C: 1.94,
  /** How much of high ground's cold shows in what it radiates. */
  highGroundShare: 0.317,
  /** Mixing by eddies over the sea; then, as multiples, what overturning adds, land's share and the seasons' share. */
  mixingWPerM2C: 0.496,
  tropicalMixing: 0.0454,
  landMixing: 1.14,
  swingMixing: 1.06,
  /** The heat capacity of the air that the mean wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 60.5,
  westerliesMPerS: 9.75,
  /** The heat capacities of air with soil, and of the sea's mixed layer. */
  airWDayPerM2C: 350,
  seaWDayPerM2C: 2470,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 34.9,
  iceContact: 0.0368,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 12.1,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.0489,
  groundNeutralWPerM2: 185,
  coolingCPerMmPerDay: 1.85,
  /** The share of a current's warmth in the air next to the sea. */
  currentShare: 0.49,
  polarMixing: 0.659,
  iceAsLand: 0.138,
  thawC: 5.73,
  frozenC: -13.7,
  stormAlbedo: 0.2,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 38,
  /** The width of the westerlies. */
  widthDegrees: 39.9,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 12,
  /** How far the highs follow the heated band. */
  edgeShare: 0.261,
  heatedGain: 0.977,
  winterEdgeShare: 0.197,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 3.92,
  westerlyHpa: 8.41,
  polarHpa: 5,
  thermalHpaPerC: 2,
  latentHpaPerMmPerDay: 1.8,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 1420,
  westwardKm: 3990,
  seaFrictionPerDay: 3.18,
  landFrictionPerDay: 2.5,
  plateauPerKm: 0.557,
  polarThermal: 1.22,
  coldThermal: 0.559,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 8.59,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 332,
  mixingKm2PerDay: 600,
  upwellingKmPerDay: 0.298,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 1.81,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.642,
  coolingCPerKm: 1.58,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.331,
  westerliesMPerS: 2.71,
  mixingKm2PerDay: 230000,
  stormMixingKm2PerDay: 220000,
  /** Where storm tracks begin and reach full strength: 1 is the subtropical high, and 2 the subpolar low. */
  stormsFrom: 0.699,
  stormsFull: 1.59,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty one of usual humidity. */
  seaDays: 3.62,
  rainDays: 24.3,
  /** Rain grows as e to this power of humidity (after Bretherton, Peters & Back 2004). */
  steepness: 10,
  /** Rain also grows as e to the sum of these lifts. */
  stormLift: 3.21,
  bandLift: -0.0128,
  convergenceLiftDays: 0,
  polewardLiftSPerM: 0.249,
  slopeLiftDaysPerKm: 0.639,
  warmthLiftPerC: 0.0359,
  currentLiftPerC: 0.272,
  landLift: -0.0607,
  /** What the soil holds for a later month. */
  soilMm: 73.6,
  swirlKm: 5040,
  swirlFriction: 2.31,
  tradesMPerS: -0.565,
  lowLiftPerHpa: 0.0212,
  landMixing: 1.06,
  landStormLift: -0.506,
  recycling: 0.88,
  bandWidth: 0.747,
};

export const RELIEF = {
  lapseCPerKm: 4.6,
  /** Between coarse cells, rain grows as e to these times the air's recent climb, and the height over the surroundings. */
  climbPerKm: 0.8,
  heightPerKm: 0.3,
};
