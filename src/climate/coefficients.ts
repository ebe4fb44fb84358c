// The model's free coefficients, for a planet like Earth; `lawsFor` scales them to another. They were fitted together,
// within physical bounds, to Earth's observed temperature, rain and Köppen classes east of 30°W.
import type { EnergyLawBlock, MoistureLawBlock, OceanLawBlock, WindLawBlock } from '../compute/signatures.generated.ts';

export const ENERGY: EnergyLawBlock = {
  /** Of ground and clouds together: over the sea under a high sun, then what a low sun, land and stormy seas add. */
  albedo: 0.196,
  lowSunAlbedo: 0.147,
  landAlbedo: 0.049,
  stormAlbedo: 0.224,
  /** Snow and ice begin to show below the first temperature, and cover all at the second. */
  iceAlbedo: 0.63,
  thawC: 3.9,
  frozenC: -9,
  /** The same for an ice sheet, by the year's light. Chosen so that polar continents freeze and Siberia does not. */
  iceSheetFromWPerM2: 198,
  iceSheetFullWPerM2: 179,
  /** Heat radiated to space at 0 °C, and its rise with each degree. */
  emissionWPerM2: 208.1,
  emissionWPerM2C: 2.29,
  /** Mixing by eddies; then the share of it in cold dry air, and the share that acts on the seasons. */
  mixingWPerM2C: 0.811,
  coldMixing: 0.775,
  swingMixing: 0.789,
  /** The heat capacity of the air that the wind carries, and the wind that blows aloft outside the tropics. */
  carriedWDayPerM2C: 25.6,
  westerliesMPerS: 16,
  /** The warmth that a poleward wind brings, for each unit of the pressure gradient behind it. */
  polewardWKmPerM2Hpa: 20_000,
  /** The heat capacities of air with soil and lakes, and of the sea's mixed layer. */
  airWDayPerM2C: 320,
  seaWDayPerM2C: 5000,
  /** Heat passed between sea and air, and the share of it that passes through ice. */
  seaContactWPerM2C: 24,
  iceContact: 0.301,
  /** What the air gains from each degree of a current's warmth. */
  currentWPerM2C: 8,
  /** How light warms, and evaporation cools, the air next to the ground. */
  groundCPerWPerM2: 0.044,
  groundNeutralWPerM2: 175,
  coolingCPerMmPerDay: 1.6,
  /** How much colder than the air above it the ground gets in deep frost. */
  inversionC: 12,
};

export const BELTS = {
  /** The latitude of the subtropical highs. */
  edgeDegrees: 30.4,
  /** The width of the westerlies. */
  widthDegrees: 31.4,
  /** Air rises over latitudes that are within about this of the warmest. */
  warmestWithinC: 8.81,
  /** How far the highs follow the heated band. */
  edgeShare: 0.841,
};

export const WIND: WindLawBlock = {
  /** The pressure differences that drive the trades, the westerlies and the polar easterlies. */
  tradeHpa: 6,
  westerlyHpa: 13.1,
  polarHpa: 5,
  /** The fall of pressure under warm air before it spreads; what a plateau in summer adds, and what rain does. */
  thermalHpaPerC: 2.4,
  plateauPerKm: 1.38,
  latentHpaPerMmPerDay: 1.76,
  /** How far a thermal low spreads, and drifts west in the tropics. */
  reachKm: 1190,
  westwardKm: 1900,
  seaFrictionPerDay: 3,
  landFrictionPerDay: 3.5,
};

export const OCEAN: OceanLawBlock = {
  /** The width of a western boundary current. */
  boundaryKm: 200,
  /** From the wind's Sverdrup transport to the speed of the surface water. */
  gyreSpeed: 13.2,
  /** The share of the wind's speed at which it drags the water along. */
  driftShare: 0.005,
  /** How long water keeps the warmth of the place it came from. */
  memoryDays: 83.1,
  mixingKm2PerDay: 600,
  /** From the divergence of the Ekman drift to the rate at which deep water replaces the surface's. */
  upwellingKmPerDay: 0.3,
  /** The lengths over which a continent's lee builds up, fades and spreads, and the cold water that rises in it. */
  leeLandKm: 5000,
  leeSeaKm: 2680,
  leeSpreadKm: 900,
  leeCoolingPerDay: 0.00496,
};

export const MOISTURE: MoistureLawBlock = {
  /** The scale height of vapour. */
  vapourHeightKm: 1.7,
  /** How much the air next to the ground, and the ground's height, count in what a column can hold. */
  surfaceShare: 0.228,
  coolingCPerKm: 1.01,
  /** Vapour moves with this share of the surface wind, and with the westerlies aloft. */
  windShare: 0.155,
  westerliesMPerS: 3.61,
  /** Mixing by eddies everywhere, and what storm tracks add. */
  mixingKm2PerDay: 220_000,
  stormMixingKm2PerDay: 190_000,
  /** Places among the belts, where 0 is the heated band, 1 the subtropical high and 2 the subpolar low. */
  tropicsFull: 0.411,
  tropicsEnd: 0.751,
  leeFull: 0.425,
  stormsFrom: 1.06,
  stormsFull: 1.92,
  /** The time that the sea takes to fill a dry column, and that rain takes to empty a still one of usual humidity. */
  seaDays: 2.21,
  rainDays: 55.2,
  /** Rain grows as e to this power of humidity. */
  steepness: 8.46,
  /** Rain also grows as e to the sum of these lifts. */
  tropicalLift: 0.675,
  stormLift: 2.67,
  landStormLift: -0.323,
  onshoreLift: 0.907,
  leeSinking: 5,
  polewardLiftSPerM: 0.14,
  slopeLiftDaysPerKm: 0.576,
  warmthLiftPerC: 0.0181,
  currentLiftPerC: 0.206,
  /** What the soil holds for a later month. */
  soilMm: 83.9,
};

export const RELIEF = {
  /** Of the air along the ground, which cools more slowly with height than free air does. */
  lapseCPerKm: 4.6,
  /** Rain grows as e to these times the air's last climb and the height over the surroundings. Chosen by eye. */
  climbPerKm: 0.8,
  heightPerKm: 0.15,
};
