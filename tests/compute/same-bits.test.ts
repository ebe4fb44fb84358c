import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Compute } from '../../src/compute/compute.ts';
import { Ladder } from '../../src/grid/ladder.ts';
import { sampleRaster } from '../../src/grid/raster.ts';
import { smooth } from '../../src/grid/smooth.ts';

const digest = (array) => createHash('sha256').update(array).digest('hex');

/** What each grid kernel makes. Level 5 is the least that the pool shares; a row of level 1 is shorter than a vector. */
async function results(options) {
  const compute = await Compute.start(64 * 2 ** 20, options);
  const ladder = new Ladder(compute, 6, 6371);
  const [grid, finer, least] = [5, 6, 1].map((level) => ladder.at(level));
  const cells = (on, field) => digest(on.pack(field, new Float32Array(on.cellCount)));
  const noise = grid.floats();
  grid.kernels.noiseField({ grid, wavelengthKm: 4000, octaves: 5, persistence: 0.6, stream: 9, out: noise });
  const smoothed = ladder.resample(noise, grid, grid);
  smooth(grid, smoothed, 500);
  const all = {
    geometry: [grid.x, grid.y, grid.z, grid.areaKm2].map((field) => cells(grid, field)),
    conductance: digest(grid.conductance),
    noise: cells(grid, noise),
    smoothed: cells(grid, smoothed),
    finer: cells(finer, ladder.resample(noise, grid, finer)),
    coarser: cells(least, ladder.resample(noise, grid, least)),
    integral: grid.integrate(noise),
    rasters: ['linear', 'nearest'].map((sampling) => digest(sampleRaster(grid, noise, sampling, 250))),
    math: [compute.math.sin(1e5), compute.math.pow(1.1, 33.3), compute.math.exp(-7.7), compute.math.atan2(-3, 0.1)],
  };
  compute.stop();
  return all;
}

const expected = await results({ backend: 'simd', threads: 1 });

test.each([
  ['simd', 2],
  ['simd', 5],
  ['scalar', 1],
  ['scalar', 3],
  ['js', 1],
  ['js', 2],
  ['checked', 2],
])('%s on %i threads gives the bits of SIMD on one', async (backend, threads) => {
  expect(await results({ backend, threads })).toEqual(expected);
});
