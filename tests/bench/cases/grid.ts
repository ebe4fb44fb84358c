import { type Case, hills } from '../case.ts';

export const cases: Case[] = [
  {
    name: 'diffuse',
    isStencil: true,
    prepare(grid) {
      const args = { grid, field: hills(grid), spreadKm2: 10, out: grid.floats() };
      return () => grid.kernels.diffuse(args);
    },
  },
  {
    name: 'subdivide',
    prepare(grid, ladder) {
      const coarse = ladder.at(grid.level - 1);
      const args = { grid, coarse, field: hills(coarse), out: grid.floats() };
      return () => grid.kernels.subdivide(args);
    },
  },
  {
    name: 'noiseField, 4 octaves',
    prepare(grid) {
      const args = { grid, wavelengthKm: 1000, octaves: 4, persistence: 0.5, stream: 1, out: grid.floats() };
      return () => grid.kernels.noiseField(args);
    },
  },
];
