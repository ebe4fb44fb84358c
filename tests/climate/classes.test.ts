import { expect, test } from 'vitest';
import { BIOMES, classifyBiomes, rateFarmland } from '../../src/climate/biomes.ts';
import { classifyKoppen, KOPPEN_CLASSES } from '../../src/climate/koppen.ts';
import { resolveSettings } from '../../src/world/settings.ts';
import { testLadder } from '../support.ts';

const ladder = await testLadder(4);
const grid = ladder.at(4);
const even = (value) => grid.floats().fill(value);
const sum = (values) => values.reduce((total, value) => total + value);
const cell = grid.cellAt([1, 0, 0]);

/** A year that swings from a January value to a July one and back. */
const swing = (january, july) =>
  Array.from({ length: 12 }, (_, month) => (january + july + (january - july) * Math.cos((month * Math.PI) / 6)) / 2);

test.each([
  ['Af', [26, 27], [200, 65]],
  ['Am', [26, 27], [30, 400]],
  ['Aw', [22, 28], [5, 200]],
  ['As', [22, 28], [200, 5]],
  ['Aw', [28, 22], [200, 5]],
  ['BWh', [14, 32], [5, 5]],
  ['BWk', [-8, 24], [5, 10]],
  ['BSh', [22, 30], [0, 100]],
  ['BSk', [-10, 22], [12, 25]],
  ['Cfa', [5, 27], [90, 120]],
  ['Cfb', [4, 18], [70, 60]],
  ['Cfc', [0, 11], [90, 60]],
  ['Csa', [9, 26], [110, 10]],
  ['Csb', [19, 9], [10, 130]],
  ['Cwa', [12, 28], [10, 280]],
  ['Cwb', [10, 19], [10, 200]],
  ['Dfa', [-6, 24], [50, 90]],
  ['Dfb', [-9, 19], [45, 85]],
  ['Dfc', [-25, 14], [25, 60]],
  ['Dfd', [-44, 16], [12, 45]],
  ['Dsb', [-6, 20], [100, 15]],
  ['Dwa', [-17, 23], [4, 130]],
  ['Dwd', [-42, 15], [4, 70]],
  ['ET', [-25, 6], [10, 25]],
  ['EF', [-30, -60], [5, 5]],
])('Köppen gives %s for January and July at %j °C with %j mm', (name, airC, rainMm) => {
  const [airs, rains] = [swing(...airC), swing(...rainMm)];
  const seasons = airs.map((value, month) => ({ surfaceC: even(value), rainMmPerDay: even(rains[month] / 30) }));
  const classes = classifyKoppen({
    temperatureC: even(sum(airs) / 12),
    summerC: even(Math.max(...airs)),
    precipitationMm: even(sum(rains)),
    model: { grid, elevationM: even(10), year: { grid, seasons } },
  });
  const pole = airC[1] > airC[0] ? grid.northPole : grid.southPole;
  expect(KOPPEN_CLASSES[classes[pole]]).toBe(name);
});

function place(given) {
  const usual = {
    elevationM: 100,
    lakeDepthM: 0,
    dischargeM3PerS: 0,
    temperatureC: 10,
    summerC: 19,
    precipitationMm: 900,
    demandMm: 700,
  };
  const { isCoast, ...values } = { ...usual, ...given };
  const fields = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, even(value)]));
  if (isCoast) fields.elevationM[grid.neighbours(cell)[0]] = -50;
  grid.exchangeHalo(fields.elevationM);
  return { grid, datumM: 0, ...fields };
}

const biomeOf = (given, settings = {}) =>
  BIOMES[classifyBiomes(place(given), place(given), resolveSettings(settings))[cell]];

test.each([
  ['Ocean', { elevationM: -100 }],
  ['Ice', { elevationM: -100, temperatureC: -15 }],
  ['Ice', { elevationM: 3000, temperatureC: -30, summerC: -12 }],
  ['Lake', { lakeDepthM: 20 }],
  ['Beach', { elevationM: 4, precipitationMm: 600, isCoast: true }],
  ['Wetland', { dischargeM3PerS: 5000 }],
  ['Grassland', { precipitationMm: 350 }],
  ['Savanna', { temperatureC: 25, summerC: 28, demandMm: 1700 }],
  ['Desert', { precipitationMm: 80 }],
  ['Forest', {}],
  ['Taiga', { temperatureC: -3, summerC: 16 }],
  ['Tundra', { temperatureC: -10, summerC: 6 }],
  ['Hills', { elevationM: 1800 }],
  ['Mountains', { elevationM: 3500 }],
])('the biome is %s at %j', (name, given) => {
  expect(biomeOf(given)).toBe(name);
});

test('thresholds move the biomes', () => {
  expect(biomeOf({}, { biomeForestMoisture: 2 })).toBe('Grassland');
  expect(biomeOf({}, { biomeMountainHeight: 50 })).toBe('Mountains');
  expect(biomeOf({ temperatureC: -3, summerC: 16 }, { biomeSeasonWeight: 0 })).toBe('Forest');
});

test('farms need warmth, and rain or a river', () => {
  const rating = (given) => rateFarmland(place(given), place(given))[cell];
  expect(rating({ precipitationMm: 650 })).toBe(1);
  expect(rating({ summerC: 9 })).toBe(0);
  expect(rating({ precipitationMm: 50 })).toBe(0);
  expect(rating({ precipitationMm: 50, dischargeM3PerS: 3000 })).toBe(1);
});
