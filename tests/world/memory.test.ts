import { expect, test } from 'vitest';
import { Topology } from '../../src/grid/topology.ts';
import { DEFAULT_SETTINGS, exportLayer, LAYERS, lifeAt, SETTINGS, World } from '../../src/index.ts';
import { memoryBytes } from '../../src/world/memory.ts';
import { withWorld } from './support.ts';

/** The settings that fill the most lists: all land, many fast plates, and belts that are many cells wide. */
const CROWDED = { historyMyr: 10, landFraction: 1, plateCount: 24, tectonicVigour: 3, radiusKm: 2000 };

const peakBytesOf = (levels) =>
  withWorld(World.generate({ ...CROWDED, ...levels }, { threads: 1 }), (world) => {
    const draw = (landscape) => {
      for (const layer of Object.keys(LAYERS)) exportLayer(landscape, { layer, format: 'png', width: 8 });
    };
    draw(world.landscape);
    lifeAt(world.landscape, 0, 0);
    world.preview(draw);
    return world.setup.ladder.compute.arena.peakBytes;
  });

test('the reserved memory holds every level, by the bytes that each cell adds', async () => {
  const slotsAt = (level) => new Topology(level).slots;
  const added = (level, from) => Math.max(0, slotsAt(level) - slotsAt(from));
  const base = await peakBytesOf({ level: 7, historyLevel: 6 });
  const perSlot = ((await peakBytesOf({ level: 8, historyLevel: 6 })) - base) / added(8, 7);
  const perHistorySlot = ((await peakBytesOf({ level: 7, historyLevel: 7 })) - base) / added(7, 6);
  for (let level = 1; level <= SETTINGS.level.range[1]; level++) {
    for (let historyLevel = 4; historyLevel <= SETTINGS.historyLevel.range[1]; historyLevel++) {
      const neededBytes = base + perSlot * added(level, 7) + perHistorySlot * added(historyLevel, 6);
      const reservedBytes = Math.min(memoryBytes({ ...DEFAULT_SETTINGS, level, historyLevel }), 2 ** 31);
      expect(1.1 * neededBytes, `level ${level}, historyLevel ${historyLevel}`).toBeLessThan(reservedBytes);
    }
  }
});
