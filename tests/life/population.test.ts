import { expect, test } from 'vitest';
import { BIOMES } from '../../src/climate/biomes.ts';
import { Random } from '../../src/compute/random.ts';
import { ARCHETYPES, lifeAt, surveyLife, World } from '../../src/index.ts';
import { KINDS, SIZE_POINTS } from '../../src/life/archetypes/archetype.ts';
import { LIFE_SETTINGS } from '../../src/world/settings/life.ts';
import { withWorld } from '../world/support.ts';
import {
  densitiesOf,
  familiesOf,
  mean,
  overlap,
  populationsOf,
  QUICK,
  sampleOf,
  testWorld,
  withSettings,
} from './support.ts';

const world = await testWorld();
const { landscape } = world;
const { grid } = landscape;
const cells = sampleOf(grid, 5);
const populations = populationsOf(landscape, cells);
const isCarnivore = ({ role }) => role === 'Carnivore';

/** What must hold of any world with any settings. */
function expectSound(landscape, cells) {
  const { settings } = landscape;
  const density = densitiesOf(landscape);
  const faults = [];
  for (const [index, population] of populationsOf(landscape, cells).entries()) {
    const cell = cells[index];
    for (const kind of KINDS) {
      const [organisms, share] = [population[kind], density[kind][cell]];
      const cost = organisms.reduce((sum, { size }) => sum + SIZE_POINTS[size], 0);
      if (!(share >= 0 && share <= 1)) faults.push(`${kind} is ${share}`);
      if (organisms.length > settings[`${kind}Slots`]) faults.push(`too many ${kind}`);
      if (cost > Math.ceil(settings[`${kind}Points`] * Math.sqrt(share))) faults.push(`${kind} is over budget`);
    }
    const { habitat, flora, fauna } = population;
    const hasPrey = density.carnivores[cell] > 0 && !fauna.every(isCarnivore);
    if (fauna.some(isCarnivore) && !hasPrey) faults.push('carnivores without prey');
    if (fauna.length > 0 && flora.length === 0) faults.push('animals without plants');
    if (habitat === 'Ice' && familiesOf(population).length > 0) faults.push('life under ice');
  }
  expect(faults).toEqual([]);
}

test('each family is listed once, with the endings of its ranks, and each order has one class', () => {
  expect(ARCHETYPES.length).toBeGreaterThanOrEqual(49);
  expect(new Set(ARCHETYPES.map(({ family }) => family)).size).toBe(ARCHETYPES.length);
  for (const it of ARCHETYPES) {
    const ranks = `${it.class} ${it.order} ${it.family}`;
    expect(ranks).toMatch(
      { flora: /(opsida|phyceae) \w+ales \w+aceae$/, fauna: /idae$/, funga: /mycetes \w+ales \w+aceae$/ }[it.kind],
    );
    expect(ARCHETYPES.find(({ order }) => order === it.order).class).toBe(it.class);
  }
});

test('budgets and the food chain hold, whatever the settings', () => {
  expectSound(landscape, cells);
  const random = new Random(1, 'life settings');
  for (let round = 0; round < 16; round++) {
    const choose = ({ range, default: usual }) => (random.chance(0.6) ? usual : range[Number(random.chance(0.5))]);
    const changed = Object.fromEntries(Object.entries(LIFE_SETTINGS).map(([name, it]) => [name, choose(it)]));
    expectSound(withSettings(landscape, changed), sampleOf(grid, 61));
  }
});

test.each([
  { landFraction: 0 },
  { landFraction: 1 },
  { level: 1, radiusKm: 2000, marineCoastKm: 3000 },
  { starlight: 0.3 },
  { starlight: 1.5, greenhouse: 50, axialTilt: 90 },
])('life is sound with %o', (settings) =>
  withWorld(
    World.generate({ level: 3, historyLevel: 4, historyMyr: 0, ...settings }, { threads: 1, backend: 'checked' }),
    ({ landscape }) => expectSound(landscape, sampleOf(landscape.grid, 3)),
  ),
);

test('families live where one would look for them', () => {
  const where = (family) => cells.filter((_, index) => familiesOf(populations[index]).includes(family));
  const { temperatureC, precipitationMm } = landscape.climate;
  expect(mean(where('Pinaceae').map((cell) => temperatureC[cell]))).toBeLessThan(8);
  expect(mean(where('Arecaceae').map((cell) => temperatureC[cell]))).toBeGreaterThan(20);
  expect(mean(where('Buthidae').map((cell) => precipitationMm[cell]))).toBeLessThan(600);
  expect(mean(where('Laminariaceae').map((cell) => landscape.elevationM[cell]))).toBeGreaterThan(-200);

  const shareOf = (habitat, holds) => mean(populations.filter((it) => it.habitat === habitat).map(holds));
  expect(shareOf('Forest', ({ flora }) => flora.some(({ size }) => SIZE_POINTS[size] >= 4))).toBeGreaterThan(0.97);
  for (const habitat of ['Forest', 'Savanna', 'Ocean']) {
    expect(shareOf(habitat, ({ fauna }) => fauna.some(isCarnivore))).toBeGreaterThan(0.85);
  }
  expect(populations.flatMap(({ fauna }) => fauna.map(({ name }) => name))).toContain('Desert Muridae');
});

test('neighbours are alike, and far places less so, as far as the settings ask', () => {
  const forest = sampleOf(grid, 1).filter((cell) => BIOMES[landscape.biome[cell]] === 'Forest');
  const near = forest.map((cell) => [cell, grid.neighbours(cell).find((next) => forest.includes(next))]);
  const pairs = near.filter(([, next]) => next).slice(0, 150);
  const likeness = (changed, pairs) => {
    const lists = populationsOf(withSettings(landscape, changed), pairs.flat()).map(familiesOf);
    return mean(pairs.map((_, pair) => overlap(lists[2 * pair], lists[2 * pair + 1])));
  };
  const far = pairs.map(([cell], index) => [cell, forest[forest.length - 1 - index]]);
  expect(likeness({}, pairs)).toBeGreaterThan(likeness({}, far) + 0.25);
  expect(likeness({}, pairs)).toBeGreaterThan(likeness({ lifeLikeness: 0 }, pairs) + 0.1);
  expect(likeness({}, pairs)).toBeGreaterThan(likeness({ lifeRegionKm: 50 }, pairs) + 0.1);
});

const PLACES = Array.from({ length: 60 }, (_, at) => [((at * 37) % 140) - 70, at * 6 - 180]);

test('a place gives the same answer alone or among others, and leaves no memory behind', () => {
  const top = () => grid.scratch(() => grid.floats().byteOffset);
  const before = top();
  expect(PLACES.map((place) => lifeAt(landscape, ...place))).toEqual(surveyLife(landscape, PLACES));
  expect(top()).toBe(before);
  expect(() => lifeAt(landscape, 91, 0)).toThrow('latitude must be');
});

test('lifeSeed rerolls the families of a living world and nothing else, on any back end', async () => {
  const rerolled = await withWorld(World.generate(QUICK, { threads: 2, backend: 'scalar' }), async (other) => {
    expect(surveyLife(other.landscape, PLACES)).toEqual(surveyLife(landscape, PLACES));
    other.changeSettings({ lifeSeed: 7 });
    await other.settle();
    expect((await other.info()).hash).toBe((await world.info()).hash);
    const [ours, theirs] = [landscape, other.landscape].map((it) =>
      Object.values(densitiesOf(it)).map((field) => cells.map((cell) => field[cell])),
    );
    expect(theirs).toEqual(ours);
    return surveyLife(other.landscape, PLACES);
  });
  expect(rerolled).toEqual(surveyLife(withSettings(landscape, { lifeSeed: 7 }), PLACES));
  expect(rerolled).not.toEqual(surveyLife(landscape, PLACES));
});
