import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeSave, encodeSave } from '../../src/formats/save.ts';
import { EMPTY_TIMELINE, recordMoment } from '../../src/world/timeline/timeline.ts';
import { World } from '../../src/world/world.ts';
import { cellsOf } from '../support.ts';
import { hashOf, hashOfWorld, withWorld } from './support.ts';

const SMALL = { seed: 5, level: 4, historyLevel: 4 };
const ALONE = { threads: 1 };
const generate = (historyMyr, settings = {}) => World.generate({ ...SMALL, historyMyr, ...settings }, ALONE);
const reopened = async (world, options) =>
  World.restore(await decodeSave(await encodeSave(world)), { ...ALONE, ...options });

describe('the past', async () => {
  const world = await generate(230);

  test.each([0, 1, 40, 77.5, 228, 230])('at %d My, from a save, is the run that stopped there', async (atMyr) => {
    const stopped = await generate(atMyr);
    const past = await reopened(world, { atMyr });
    expect(await past.info()).toEqual(await stopped.info());
    expect(past.events).toEqual(stopped.events);
  });

  test('goes on as a copy, to the same present, and leaves the world as it was', async () => {
    const before = await world.info();
    const copy = await world.copyAt(120, { settle: false });
    await copy.advance(110);
    expect(await copy.info()).toEqual(before);
    expect(await world.info()).toEqual(before);
    expect(await hashOfWorld(copy.copyAt(160))).toBe(await hashOf({ ...SMALL, historyMyr: 160 }, ALONE));
  });

  test('can be opened at another level', async () => {
    expect(await hashOfWorld(world.copyAt(60, { level: 5 }))).toBe(await hashOfWorld(generate(60, { level: 5 })));
  });

  test('has no moment in the future', async () => {
    await expect(world.copyAt(231)).rejects.toThrow('230 My old, so it has no moment at 231 My');
    expect(() => world.previewAt(Number.NaN, () => {})).toThrow('the moment must be a number');
  });
});

test.each([4, 7])('a preview of historyLevel %i keeps coasts, plates and heights', async (historyLevel) => {
  const options = { ...ALONE, backend: 'checked' };
  const world = await World.begin({ ...SMALL, historyLevel }, options);
  const sample = ({ ladder, grid, elevationM, crust }, level) => {
    const coarse = ladder.at(level);
    const heightsM = ladder.resample(elevationM, grid, coarse);
    return cellsOf(coarse).map((cell) => [heightsM[cell], crust.plate[grid.cellAt(coarse.direction(cell))]]);
  };
  const level = Math.min(historyLevel, 6);
  await world.drift(25);
  const exact = world.preview((landscape) => sample(landscape, level));
  await world.drift(5);
  expect(world.previewAgesMyr).toEqual([0, 25, 30]);
  const kept = world.previewAt(24, (landscape) => sample(landscape, level));
  const isOff = ([heightM], cell) => {
    const [exactM] = exact[cell];
    return heightM > 0 !== exactM > 0 || Math.abs(heightM - exactM) > 1 + Math.sqrt(Math.abs(exactM));
  };
  expect(kept.filter(isOff)).toEqual([]);
  // The plate layer rounds its outlines at the level that it is drawn on.
  expect(kept.filter(([, plate], cell) => plate !== exact[cell][1]).length / kept.length).toBeLessThan(0.01);
});

describe('changed settings', () => {
  test.each([
    ['hydrology', 0],
    ['erosion', 5],
    ['tectonicVigour', 2],
    ['mountainBuilding', 3],
    ['landFraction', 0.5],
  ])('%s steers the future, and leaves the past alone', async (name, value) => {
    const [steered, plain] = [await generate(20), await generate(20)];
    const { hash } = await plain.info();
    steered.changeSettings({ [name]: value });
    for (const world of [steered, plain]) await world.advance(60);
    expect((await steered.info()).hash).not.toBe((await plain.info()).hash);
    expect(await hashOfWorld(steered.copyAt(20))).toBe(hash);
  });

  test('are replayed at every moment of any schedule', async () => {
    const leg = fc.record({
      myr: fc.constantFrom(0, 0.5, 7, 20, 50),
      erosion: fc.constantFrom(0, 1, 4),
      landFraction: fc.constantFrom(0.2, 0.3),
    });
    const replays = async (legs) => {
      let world = await generate(0);
      const seen = new Map([[0, await world.info()]]);
      for (const { myr, ...changed } of legs) {
        world.changeSettings(changed);
        world = await reopened(world, { settle: myr === 0 });
        await world.advance(myr);
        seen.set(world.ageMyr, await world.info());
      }
      for (const [ageMyr, info] of seen) expect(await (await world.copyAt(ageMyr)).info()).toEqual(info);
    };
    await fc.assert(fc.asyncProperty(fc.array(leg, { minLength: 3, maxLength: 3 }), replays), { seed: 2, numRuns: 3 });
  });

  test('merge at one moment, and are refused whole if one cannot change', async () => {
    const world = await generate(10);
    world.changeSettings({ erosion: 2, hydrology: 0, seed: SMALL.seed });
    world.changeSettings({ erosion: 3, hydrology: 1 });
    expect(() => world.changeSettings({ erosion: 5, radiusKm: 4000 })).toThrow(
      'radiusKm cannot change on a living world',
    );
    expect(world.changes).toEqual([{ ageMyr: 10, name: 'erosion', from: 1, to: 3 }]);
    expect(world.settings.erosion).toBe(3);
  });
});

test('the timeline is bounded and has no wide gap, at any age and size of crust', () => {
  const staysEven = (endMyr, crustBytes, looksAhead) => {
    const geology = { record: {}, arrays: { crust: { byteLength: crustBytes } } };
    let timeline = EMPTY_TIMELINE;
    for (let ageMyr = 0; ageMyr < endMyr; ageMyr += 5) {
      const camera = { keyframe: () => ({ ageMyr, geology }), preview: () => ({ ageMyr }) };
      timeline = recordMoment(timeline, ageMyr, looksAhead ? endMyr : ageMyr + 5, camera);
    }
    const { keyframes, previews } = timeline;
    const widestGapMyr = Math.max(
      ...previews.map(({ ageMyr }, index) => (previews[index + 1]?.ageMyr ?? endMyr) - ageMyr),
    );
    expect(keyframes[0].ageMyr).toBe(0);
    expect((keyframes.length + 1) * crustBytes).toBeLessThanOrEqual(Math.max(7e6, 3 * crustBytes));
    expect(previews.length).toBeLessThanOrEqual(12);
    expect(widestGapMyr).toBeLessThanOrEqual(Math.max(25, endMyr / 6));
  };
  const ages = fc.integer({ min: 1, max: 2000 }).map((steps) => 5 * steps);
  fc.assert(fc.property(ages, fc.constantFrom(1e5, 1.4e6, 2.2e6, 4e7), fc.boolean(), staysEven), {
    seed: 1,
    numRuns: 40,
  });
});

test('a level 7 save with a full timeline is under 10 MB', async () => {
  const fullestMyr = 300;
  await withWorld(World.generate({ historyMyr: fullestMyr }), async (world) => {
    expect(world.previewAgesMyr.length).toBe(13);
    expect((await encodeSave(world)).length).toBeLessThan(10e6);
  });
});
