import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeSave, encodeSave } from '../../src/formats/save.ts';
import { World } from '../../src/world/world.ts';
import { cellsOf } from '../support.ts';
import { hashOf, withWorld } from './support.ts';

describe('the same bits', async () => {
  const settings = { seed: 11, level: 6, historyLevel: 5, historyMyr: 100 };
  const expected = await hashOf(settings, { threads: 1 });

  test.each([
    ['simd', 2],
    ['simd', 5],
    ['scalar', 2],
    ['js', 2],
    ['checked', 2],
  ])('on %s with %i threads', async (backend, threads) => {
    expect(await hashOf(settings, { backend, threads })).toBe(expected);
  });

  test.each([40, 33])('after %i My, a save, a load and the rest', async (firstMyr) => {
    const bytes = await withWorld(World.generate({ ...settings, historyMyr: firstMyr }), encodeSave);
    await withWorld(World.restore(await decodeSave(bytes)), async (world) => {
      await world.advance(100 - firstMyr);
      expect(await world.info()).toMatchObject({ ageMyr: 100, hash: expected });
    });
  });

  test('when it is watched, settled and interrupted on the way', async () => {
    await withWorld(World.begin(settings), async (world) => {
      await world.advance(30);
      const stop = new AbortController();
      const onProgress = ({ ageMyr }) => (ageMyr === 50 ? stop.abort() : world.preview(() => {}));
      await expect(world.drift(70, { signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
      await world.advance(100 - world.ageMyr);
      expect((await world.info()).hash).toBe(expected);
    });
  });

  test('but not for another seed', async () => {
    expect(await hashOf({ ...settings, seed: 12 })).not.toBe(expected);
  });
});

test('level changes only the detail', async () => {
  const landAt = (level) =>
    withWorld(World.generate({ seed: 3, level, historyMyr: 200 }), ({ landscape: { ladder, grid, elevationM } }) => {
      const coarse = ladder.at(6);
      const meansM = ladder.resample(elevationM, grid, coarse);
      return cellsOf(coarse).map((cell) => meansM[cell] > 0);
    });
  const [coarse, fine] = [await landAt(6), await landAt(8)];
  expect(coarse.filter((isLand, cell) => isLand === fine[cell]).length / coarse.length).toBeGreaterThan(0.95);
});

test.each([1, 2, 3, 4])('level %i has the land that was asked for', async (level) => {
  const { landFraction } = await withWorld(World.generate({ level, historyLevel: 5, historyMyr: 50 }), (world) =>
    world.info(),
  );
  expect(Math.abs(landFraction - 0.3)).toBeLessThan(0.03);
});

test.each([0.8, 1])(
  'continents high above a shrunken sea do not freeze, at a land share of %d',
  async (landFraction) => {
    const meanC = await withWorld(
      World.generate({ level: 5, historyLevel: 5, historyMyr: 300, landFraction }),
      ({ landscape: { grid, climate } }) => grid.integrate(climate.temperatureC) / grid.surfaceKm2,
    );
    expect(meanC).toBeGreaterThan(0);
    expect(meanC).toBeLessThan(30);
  },
);

test('any corner of the settings gives a finite world, within the bounds of its arrays', async () => {
  const corner = fc.record({
    seed: fc.nat(),
    level: fc.constantFrom(1, 2, 5),
    historyLevel: fc.constant(4),
    historyMyr: fc.constantFrom(0, 300),
    landFraction: fc.constantFrom(0, 0.02, 0.3, 0.95, 1),
    plateCount: fc.constantFrom(1, 2, 24),
    continentCount: fc.constantFrom(1, 40),
    tectonicVigour: fc.constantFrom(0.1, 3),
    mountainBuilding: fc.constantFrom(0, 3),
    erosion: fc.constantFrom(0, 10),
    hydrology: fc.constantFrom(0, 1),
    radiusKm: fc.constantFrom(2000, 6371, 16_000),
    gravity: fc.constantFrom(0.1, 1, 4),
    hotspotCount: fc.constantFrom(0, 100),
  });
  const staysFinite = (settings) =>
    withWorld(World.generate(settings, { backend: 'checked', threads: 1 }), ({ landscape }) => {
      const { grid, elevationM, climate, rivers } = landscape;
      const fields = [elevationM, climate.temperatureC, climate.precipitationMm, rivers.dischargeM3PerS];
      return fields.every((field) => cellsOf(grid).every((cell) => Number.isFinite(field[cell])));
    });
  await fc.assert(fc.asyncProperty(corner, staysFinite), { seed: 1, numRuns: 30 });
});

test('time does not run backwards, or past the limit', async () => {
  await withWorld(World.begin({ level: 4, historyLevel: 4 }), async (world) => {
    await expect(world.advance(-1)).rejects.toThrow('time runs forward only');
    await expect(world.advance(1e9)).rejects.toThrow('at most 10000 My');
  });
});

test('a state whose crust does not fit is refused', async () => {
  const state = await withWorld(World.generate({ level: 4, historyLevel: 4, historyMyr: 10 }), (world) =>
    world.state(),
  );
  state.geology.arrays.home[5] = 1e9;
  await expect(World.restore(state)).rejects.toThrow('the saved crust does not fit');
});
