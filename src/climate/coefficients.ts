// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W, and to keep the
// equator and the east coast of an idealised supercontinent moist. They are effective values, not measured ones.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, then what a low sun, land and stormy seas add. */
  albedo: 0.198,
  lowSunAlbedo: 0.113,
  landAlbedo: 0.065,
  stormAlbedo: 0.238,
  /** Snow and ice begin to show below the first temperature, and cover all at the second. */
  iceAlbedo: 0.63,
  thawC: 4.63,
  frozenC: -9,
  /** The same for an ice sheet, by the year's light. Chosen so that polar continents freeze and Siberia does not. */
  iceSheetFromWPerM2: 198,
  iceSheetFullWPerM2: 179,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 207.7,
  emissionWPerM2C: 2.16,
  /** Mixing by eddies; then the share of it in cold dry air, and the share that acts on the seasons. */
  mixingWPerM2C: 0.816,
  coldMixing: 0.793,
  swingMixing: 0.768,
  /** The heat capacity of the air that the wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 25.5,
  westerliesMPerS: 16,
  /** The warmth that a poleward wind brings, for each unit of the pressure gradient behind it. */
  polewardWKmPerM2Hpa: 20_000,
  /** The heat capacities of air with soil and lakes, and of the sea's mixed layer. */
  airWDayPerM2C: 320,
  seaWDayPerM2C: 5000,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 20,
  iceContact: 0.358,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 8,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.0431,
  groundNeutralWPerM2: 183,
  coolingCPerMmPerDay: 1.34,
  /** How much colder than the air above it the ground gets in deep frost. */
  inversionC: 12,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 28.7,
  /** The width of the westerlies. */
  widthDegrees: 28.8,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 8.48,
  /** How far the highs follow the heated band. */
  edgeShare: 0.575,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 6,
  westerlyHpa: 13.3,
  polarHpa: 5,
  /** The fall of pressure under warm air before it spreads; what a plateau in summer adds, and what rain does. */
  thermalHpaPerC: 2.26,
  plateauPerKm: 1.5,
  latentHpaPerMmPerDay: 1.43,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 1240,
  westwardKm: 2370,
  seaFrictionPerDay: 3,
  landFrictionPerDay: 4,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 13.2,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 80,
  mixingKm2PerDay: 600,
  /** From the divergence of the Ekman drift to the rate at which deep water replaces the surface's. */
  upwellingKmPerDay: 0.3,
  /** The lengths over which a continent's lee builds up, fades and spreads, and the cold water that rises in it. */
  leeLandKm: 5000,
  leeSeaKm: 4370,
  leeSpreadKm: 659,
  leeCoolingPerDay: 0.00264,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 1.81,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.165,
  coolingCPerKm: 1.51,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.119,
  westerliesMPerS: 9.21,
  /** Mixing by eddies everywhere, and what storm tracks add. */
  mixingKm2PerDay: 165_000,
  stormMixingKm2PerDay: 537_000,
  /** Places among the belts, where 0 is the heated band, 1 the subtropical high and 2 the subpolar low. */
  tropicsFull: 0.396,
  tropicsEnd: 0.893,
  leeFull: 0.497,
  stormsFrom: 1.1,
  stormsFull: 2.08,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty a still one of usual humidity. */
  seaDays: 5.73,
  rainDays: 5,
  /** Rain grows as e to this power of humidity. */
  steepness: 7.31,
  /** Rain also grows as e to the sum of these lifts. */
  tropicalLift: 0.986,
  stormLift: 2.73,
  landStormLift: -0.425,
  onshoreLift: 0.69,
  leeSinking: 4.66,
  polewardLiftSPerM: 0.27,
  slopeLiftDaysPerKm: 0.529,
  warmthLiftPerC: 0.0161,
  currentLiftPerC: 0.258,
  /** What the soil holds for a later month. */
  soilMm: 62.7,
  /** Land's demand for water in the vapour budget, as a multiple of the one that sets runoff. */
  recycling: 1.37,
};

export const RELIEF = {
  /** Of the air along the ground, which cools more slowly with height than free air does. */
  lapseCPerKm: 4.6,
  /** Rain grows as e to these times the air's last climb and the height over the surroundings. Chosen by eye. */
  climbPerKm: 0.8,
  heightPerKm: 0.15,
};
