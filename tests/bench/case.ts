import type { Grid } from '../../src/grid/grid.ts';
import type { Ladder } from '../../src/grid/ladder.ts';

/** Work timed in a steady state. Each file in cases/ exports a list of these as `cases`. */
export interface Case {
  name: string;
  /** A stencil is held to the targets for SIMD and for threads. */
  isStencil?: boolean;
  /** The most that it should take at level 9, with SIMD and threads. */
  targetNsPerCell?: number;
  /** Makes the inputs on `grid`, and returns the work. What the work allocates is freed after each run. */
  prepare(grid: Grid, ladder: Ladder): () => void;
}

/** Fractal hills from about -2 to 2, as an input. */
export function hills(grid: Grid): Float32Array {
  const out = grid.floats();
  grid.kernels.noiseField({ grid, wavelengthKm: 6000, octaves: grid.level + 1, persistence: 0.6, stream: 1, out });
  return out;
}
