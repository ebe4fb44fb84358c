import { expect, test } from 'vitest';
import { decodeSave, encodeSave, World } from '../../src/index.ts';
import { hashOfWorld } from './support.ts';

const SMALL = { seed: 3, level: 5, historyLevel: 4, historyMyr: 20 };
const ONE = { threads: 1 };
const CHANGE = { greenhouse: 20, axialTilt: 35 };

const meanC = ({ landscape: { grid, climate } }) => grid.integrate(climate.temperatureC) / grid.surfaceKm2;

test('a living world gets a new climate on the same relief, and the old one back', async () => {
  const world = await World.generate(SMALL, ONE);
  const [{ elevationM }, { hash }, beforeC] = [world.state(), await world.info(), meanC(world)];
  world.changeSettings(CHANGE);
  await world.advance(0);
  expect(meanC(world)).toBeGreaterThan(beforeC + 3);
  expect(world.landscape.planet.spin.axialTiltDegrees).toBe(35);
  expect(world.state().elevationM).toEqual(elevationM);
  const reopened = World.restore(await decodeSave(await encodeSave(world)), ONE);
  expect(await hashOfWorld(reopened)).toBe((await world.info()).hash);

  world.changeSettings({ greenhouse: 0, axialTilt: 23.44 });
  await world.settle();
  expect([(await world.info()).hash, world.changes]).toEqual([hash, []]);
});

test('it is the same whether or not the world had settled, and replay repeats it', async () => {
  const [settled, unsettled] = [await World.generate(SMALL, ONE), await World.begin(SMALL, ONE)];
  const firstC = meanC(settled);
  await unsettled.drift(SMALL.historyMyr);
  for (const world of [settled, unsettled]) {
    world.changeSettings(CHANGE);
    await world.settle();
  }
  expect(await unsettled.info()).toEqual(await settled.info());
  await settled.advance(20);
  await unsettled.advance(40);
  expect(await hashOfWorld(unsettled.copyAt(40))).toBe((await settled.info()).hash);
  expect(meanC(await unsettled.copyAt(20))).toBe(firstC);
});

test('a biome threshold moves the biomes alone', async () => {
  const world = await World.generate(SMALL, ONE);
  const [biome, beforeC] = [world.landscape.biome.slice(), meanC(world)];
  world.changeSettings({ biomeDesertMoisture: 0.7 });
  await world.settle();
  expect(world.landscape.biome).not.toEqual(biome);
  expect(meanC(world)).toBe(beforeC);
});
