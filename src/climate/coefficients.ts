// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type {
  EnergyLawBlock,
  MoistureLawBlock,
  OceanLawBlock,
  WindLawBlock,
} from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, what a low sun and land add, and over ice. */
  albedo: 0.25,
  lowSunAlbedo: 0.2,
  landAlbedo: 0.02,
  iceAlbedo: 0.58,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 208,
  emissionWPerM2C: 2,
  /** How much of high ground's cold shows in what it radiates. */
  highGroundShare: 0.5,
  /** Mixing by eddies over the sea; then, as multiples, what overturning adds, land's share and the seasons' share. */
  mixingWPerM2C: 0.5,
  tropicalMixing: 0.8,
  landMixing: 0.8,
  swingMixing: 0.5,
  /** The heat capacity of the air that the mean wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 25,
  westerliesMPerS: 6,
  /** The heat capacities of air with soil, and of the sea's mixed layer. */
  airWDayPerM2C: 110,
  seaWDayPerM2C: 2400,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 30,
  iceContact: 0.15,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 10,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.025,
  groundNeutralWPerM2: 180,
  coolingCPerMmPerDay: 1.2,
  /** The share of a current's warmth in the air next to the sea. */
  currentShare: 0.5,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 31,
  /** The width of the westerlies. */
  widthDegrees: 31,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 2,
  /** How far the highs follow the heated band. */
  edgeShare: 0.4,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 8,
  westerlyHpa: 16,
  polarHpa: 5,
  thermalHpaPerC: 1.2,
  latentHpaPerMmPerDay: 0.3,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 700,
  westwardKm: 300,
  seaFrictionPerDay: 2.2,
  landFrictionPerDay: 4,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 3,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 150,
  mixingKm2PerDay: 600,
  upwellingKmPerDay: 2,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 2.5,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.7,
  coolingCPerKm: 1.5,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.7,
  westerliesMPerS: 4,
  mixingKm2PerDay: 40_000,
  stormMixingKm2PerDay: 100_000,
  /** Where storm tracks begin and reach full strength: 1 is the subtropical high, and 2 the subpolar low. */
  stormsFrom: 0.9,
  stormsFull: 1.5,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty one of usual humidity. */
  seaDays: 4.5,
  rainDays: 14,
  /** Rain grows as e to this power of humidity (after Bretherton, Peters & Back 2004). */
  steepness: 6,
  /** Rain also grows as e to the sum of these lifts. */
  stormLift: 0.8,
  bandLift: 0.3,
  convergenceLiftDays: 1,
  polewardLiftSPerM: 0.1,
  slopeLiftDaysPerKm: 0.5,
  warmthLiftPerC: 0.03,
  currentLiftPerC: 0.1,
  landLift: 0.3,
  /** What the soil holds for a later month. */
  soilMm: 100,
};

export const RELIEF = {
  lapseCPerKm: 5.5,
  /** Between coarse cells, rain grows as e to these times the air's recent climb, and the height over the surroundings. */
  climbPerKm: 0.8,
  heightPerKm: 0.3,
};
