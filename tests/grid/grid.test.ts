import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/compute/random.ts';
import { sampleRaster } from '../../src/grid/raster.ts';
import { smooth } from '../../src/grid/smooth.ts';
import { cross, dot, length, subtract } from '../../src/grid/vector.ts';
import { cellsOf, testLadder } from '../support.ts';

const ladder = await testLadder(10, { backend: 'simd', threads: 2 });
const checked = await testLadder(6);
const distanceKm = (a, b) => 6371 * length(subtract(a, b));
const worst = (cells, errorAt) => cells.reduce((most, cell) => Math.max(most, Math.abs(errorAt(cell))), 0);

describe.each([1, 2, 3, 5])('level %i', (level) => {
  const grid = checked.at(level);
  const cells = cellsOf(grid);

  test('has 10·4^L + 2 cells, twelve of them pentagons', () => {
    expect(cells).toHaveLength(10 * 4 ** level + 2);
    expect(cells.filter((cell) => grid.neighbours(cell).length === 5)).toHaveLength(12);
  });

  test('neighbours are mutual, near and anticlockwise', () => {
    const faults = cells.filter((cell) =>
      grid.neighbours(cell).some((next, edge, ring) => {
        const [here, a, b] = [cell, next, ring[(edge + 1) % ring.length]].map((at) => grid.direction(at));
        const near = Math.abs(distanceKm(here, a) / grid.spacingKm - 1) < 0.2;
        return !(near && grid.neighbours(next).includes(cell) && dot(here, cross(a, b)) > 0);
      }),
    );
    expect(faults).toEqual([]);
  });

  test("a cell's own direction leads back to it", () => {
    expect(cells.map((cell) => grid.cellAt(grid.direction(cell)))).toEqual(cells);
  });

  test('packing and unpacking restores a field', () => {
    expect(grid.unpack(grid.pack(grid.x, new Float32Array(grid.cellCount)), grid.floats())).toEqual(grid.x);
  });
});

describe.each([1, 2, 4, 7, 9, 10])('level %i', (level) => {
  const grid = ladder.at(level);

  test('areas add up to the sphere', () => {
    const total = grid.scratch(() => grid.integrate(grid.floats().fill(1)));
    expect(total / (4 * Math.PI * 6371 ** 2)).toBeCloseTo(1, 6);
  });

  test('any direction falls within a cell of its centre', () => {
    const nearEnough = (seed) => {
      const direction = new Random(seed, 'test').direction();
      return distanceKm(direction, grid.direction(grid.cellAt(direction))) < 0.68 * grid.spacingKm;
    };
    fc.assert(fc.property(fc.integer(), nearEnough), { seed: 1, numRuns: 2000 });
  });
});

describe('fields', () => {
  const [coarse, fine] = [checked.at(4), checked.at(6)];
  const wave = (grid) => grid.map((cell) => grid.x[cell] * grid.y[cell] + grid.z[cell]);

  test('hexagons differ in area by under 15%', () => {
    const areas = cellsOf(fine).flatMap((cell) => (fine.neighbours(cell).length === 6 ? [fine.areaKm2[cell]] : []));
    expect(Math.max(...areas) / Math.min(...areas)).toBeLessThan(1.15);
  });

  test('refining and coarsening follow a smooth field', () => {
    const [exactCoarse, exactFine] = [wave(coarse), wave(fine)];
    const refined = checked.resample(exactCoarse, coarse, fine);
    const coarsened = checked.resample(exactFine, fine, coarse);
    expect(worst(cellsOf(fine), (cell) => refined[cell] - exactFine[cell])).toBeLessThan(0.015);
    expect(worst(cellsOf(coarse), (cell) => coarsened[cell] - exactCoarse[cell])).toBeLessThan(0.015);
  });

  test('coarsening keeps the mean of a rough field', () => {
    const random = new Random(1, 'test');
    const rough = fine.map(() => random.between(0, 2));
    expect(coarse.integrate(checked.resample(rough, fine, coarse)) / fine.integrate(rough)).toBeCloseTo(1, 3);
  });

  test('smoothing damps a first harmonic by exp(−σ²/R²) and keeps the integral', () => {
    const field = coarse.map((cell) => 1 + coarse.z[cell]);
    smooth(coarse, field, 2000);
    const damping = Math.exp(-((2000 / 6371) ** 2));
    expect(worst(cellsOf(coarse), (cell) => field[cell] - 1 - damping * coarse.z[cell])).toBeLessThan(1e-3);
    expect(coarse.integrate(field) / coarse.surfaceKm2).toBeCloseTo(1, 6);
  });

  test('a raster starts at 180°W in the north, and samples pixel centres', () => {
    const raster = sampleRaster(fine, wave(fine), 'linear', 90);
    const error = (pixel) => {
      const longitude = ((-180 + ((pixel % 90) + 0.5) * 4) * Math.PI) / 180;
      const latitude = ((90 - (Math.floor(pixel / 90) + 0.5) * 4) * Math.PI) / 180;
      return raster[pixel] - Math.cos(latitude) ** 2 * Math.cos(longitude) * Math.sin(longitude) - Math.sin(latitude);
    };
    expect(worst([...raster.keys()], error)).toBeLessThan(5e-4);
  });

  test('noise has mean 0 and deviation 1', () => {
    const out = fine.floats();
    fine.kernels.noiseField({ grid: fine, wavelengthKm: 400, octaves: 1, persistence: 1, stream: 5, out });
    expect(fine.integrate(out) / fine.surfaceKm2).toBeCloseTo(0, 1);
    expect(Math.sqrt(fine.integrate(fine.map((cell) => out[cell] ** 2)) / fine.surfaceKm2)).toBeCloseTo(1, 1);
  });
});
