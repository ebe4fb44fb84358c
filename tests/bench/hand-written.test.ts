import { expect, test } from 'vitest';
import { testLadder } from '../support.ts';
import { hills } from './case.ts';
import { diffuseByHand } from './hand-written.ts';

const grid = (await testLadder(4)).at(4);

test('the hand-written stencil does the same work as the kernel that it calibrates', () => {
  const [field, byKernel, byHand] = [hills(grid), grid.floats(), grid.floats()];
  grid.kernels.diffuse({ grid, field, spreadKm2: 30_000, out: byKernel });
  diffuseByHand(grid, field, 30_000, byHand)();
  const largestGap = (a, b) => Math.max(...grid.map((cell) => Math.abs(a[cell] - b[cell])));
  expect(largestGap(byKernel, field)).toBeGreaterThan(0.01);
  expect(largestGap(byKernel, byHand)).toBeLessThan(1e-5);
});
