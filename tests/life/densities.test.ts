import { expect, test } from 'vitest';
import { BIOMES } from '../../src/climate/biomes.ts';
import { cellsOf } from '../support.ts';
import { densitiesOf, mean, testWorld, withSettings } from './support.ts';

const { landscape } = await testWorld();
const { grid, climate, elevationM } = landscape;
const { flora, fauna, carnivores, funga } = densitiesOf(landscape);
const cells = cellsOf(grid);
const cellsIn = (...names) => cells.filter((cell) => names.includes(BIOMES[landscape.biome[cell]]));
const meanOf = (field, where) => mean(where.map((cell) => field[cell]));

test('flora on land is the Miami model', () => {
  const lands = cellsIn('Forest', 'Savanna', 'Desert', 'Grassland', 'Taiga').filter(
    (cell) => climate.temperatureC[cell] < 35,
  );
  expect(lands.length).toBeGreaterThan(500);
  for (const cell of lands) {
    const byWarmth = 1 / (1 + Math.exp(1.315 - 0.119 * climate.temperatureC[cell]));
    const byRain = 1 - Math.exp(-0.000664 * climate.precipitationMm[cell]);
    expect(flora[cell]).toBeCloseTo(Math.min(byWarmth, byRain), 2);
  }
});

test("land and sea each fix carbon at about Earth's rate of 50 to 60 Pg a year", () => {
  for (const isLand of [true, false]) {
    const part = cells.filter((cell) => elevationM[cell] > 0 === isLand);
    const dryKg = part.reduce((sum, cell) => sum + 3e6 * flora[cell] * grid.areaKm2[cell], 0);
    expect((0.45 * dryKg) / 1e12).toBeGreaterThan(35);
    expect((0.45 * dryKg) / 1e12).toBeLessThan(80);
  }
});

test('nothing lives under ice, and no fungi in water', () => {
  const icy = withSettings(landscape, { floraTempMin: -60, fungaTempMin: -60, biomeSeaIceTemp: -60 });
  expect(cellsIn('Ice').length).toBeGreaterThan(20);
  for (const field of Object.values(densitiesOf(icy))) expect(meanOf(field, cellsIn('Ice'))).toBe(0);
  expect(meanOf(funga, cellsIn('Ocean', 'Lake'))).toBe(0);
});

test('shelves are richer than the warm open ocean, and forests than deserts', () => {
  const warmSea = cellsIn('Ocean').filter((cell) => climate.temperatureC[cell] > 22);
  const shelf = warmSea.filter((cell) => elevationM[cell] > -200);
  const abyss = warmSea.filter((cell) => elevationM[cell] < -4000);
  expect(meanOf(flora, abyss)).toBeGreaterThan(0.04);
  expect(meanOf(flora, shelf)).toBeGreaterThan(2 * meanOf(flora, abyss));
  for (const field of [flora, fauna, funga]) {
    expect(meanOf(field, cellsIn('Forest'))).toBeGreaterThan(3 * meanOf(field, cellsIn('Desert')));
  }
});

test('carnivores need prey, and grow as its power of ¾', () => {
  expect(Math.max(...cells.filter((cell) => flora[cell] < 0.03).map((cell) => carnivores[cell]))).toBe(0);
  for (const cell of cellsIn('Forest')) expect(carnivores[cell]).toBeCloseTo(0.3 * flora[cell] ** 0.75, 5);
});

test.each([
  ['floraTempMin', 15, 'flora', -1],
  ['floraTempOpt', 15, 'flora', 1],
  ['floraRain', 500, 'flora', 1],
  ['faunaProductivity', 2, 'fauna', 1],
  ['carnivorePreyMin', 0.3, 'carnivores', -1],
  ['carnivoreShare', 0.6, 'carnivores', 1],
  ['fungaMoisture', 3, 'funga', -1],
  ['fungaFloraWeight', 1, 'funga', -1],
  ['fungaTempMin', 0, 'funga', -1],
  ['marineBase', 0.5, 'flora', 1],
  ['marineShelfDepth', 8000, 'flora', 1],
  ['marineCoastKm', 1500, 'flora', 1],
  ['marineCoastKm', 0, 'flora', -1],
])('%s = %d moves %s its way', (name, value, kind, sign) => {
  const before = meanOf({ flora, fauna, carnivores, funga }[kind], cells);
  const after = meanOf(densitiesOf(withSettings(landscape, { [name]: value }))[kind], cells);
  expect(sign * (after / before - 1)).toBeGreaterThan(0.002);
});
