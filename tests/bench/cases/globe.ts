import { type Case, hills } from '../case.ts';

export const cases: Case[] = [
  {
    name: 'packSlopes',
    prepare(grid) {
      const args = { grid, elevationM: hills(grid), steepestMPerKm: 0.1, out: grid.ints() };
      return () => grid.kernels.packSlopes(args);
    },
  },
  {
    name: 'packClasses',
    prepare(grid) {
      const args = { grid, classes: hills(grid), out: grid.floats() };
      return () => grid.kernels.packClasses(args);
    },
  },
  {
    name: 'averageColours',
    prepare(fine, ladder) {
      const grid = ladder.at(fine.level - 1);
      const args = { grid, fine, colours: fine.ints(), out: grid.ints() };
      return () => grid.kernels.averageColours(args);
    },
  },
];
