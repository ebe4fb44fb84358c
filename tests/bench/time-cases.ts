import { readdirSync } from 'node:fs';
import { Compute, type ComputeOptions } from '../../src/compute/compute.ts';
import { Ladder } from '../../src/grid/ladder.ts';
import { Topology } from '../../src/grid/topology.ts';
import { EARTH } from '../../src/system/planet.ts';
import type { Case } from './case.ts';
import { HAND_WRITTEN } from './hand-written.ts';

const BATCH_MS = 10;
const CASE_MS = 400;
const LEAST_BATCHES = 4;

export async function loadCases(filter: string): Promise<Case[]> {
  const folder = new URL('./cases/', import.meta.url);
  const files = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder).href)));
  return files.flatMap(({ cases }) => cases).filter(({ name }) => new RegExp(filter, 'i').test(name));
}

/** The best batch: warming up and other processes only ever add time. */
function bestMs(work: () => void): number {
  let best = Infinity;
  for (let batch = 0, end = performance.now() + CASE_MS; batch < LEAST_BATCHES || performance.now() < end; batch++) {
    const start = performance.now();
    let runs = 0;
    for (; performance.now() - start < BATCH_MS; runs++) work();
    best = Math.min(best, (performance.now() - start) / runs);
  }
  return best;
}

/** Nanoseconds a cell, by case. */
export async function timeCases(level: number, options: ComputeOptions, filter: string) {
  const compute = await Compute.start(128 * 2 ** 20 + 300 * new Topology(level).slots, options);
  const ladder = new Ladder(compute, Math.max(level, 6), EARTH.radiusKm);
  const grid = ladder.at(level);
  const cases = await loadCases(filter);
  const nsPerCell: Record<string, number> = {};
  for (const { name, prepare } of options.backend === 'js' ? [HAND_WRITTEN, ...cases] : cases) {
    grid.scratch(() => {
      const work = prepare(grid, ladder);
      nsPerCell[name] = (1e6 * bestMs(() => grid.scratch(work))) / grid.cellCount;
    });
  }
  return nsPerCell;
}
