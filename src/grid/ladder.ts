import type { Compute } from '../compute/compute.ts';
import { Grid } from './grid.ts';
import { MIN_LEVEL } from './topology.ts';

/** The grids of one planet at every level up to the finest, and the ways between them. */
export class Ladder {
  readonly compute: Compute;
  private readonly grids: Grid[] = [];

  /** All coarser levels together cost a third of the finest. */
  constructor(compute: Compute, finestLevel: number, radiusKm: number) {
    this.compute = compute;
    for (let level = MIN_LEVEL; level <= finestLevel; level++) this.grids[level] = new Grid(compute, level, radiusKm);
  }

  at(level: number): Grid {
    return this.grids[level];
  }

  /** Carries a field to another level: smoothly to a finer one, and as an area mean to a coarser one. */
  resample(field: Float32Array, from: Grid, to: Grid, out: Float32Array = to.floats()): Float32Array {
    const { kernels, arena } = this.compute;
    if (from.level === to.level) out.set(field);
    arena.scratch(() => {
      for (let source = from, values = field; source.level !== to.level; ) {
        const grid = this.at(source.level + Math.sign(to.level - source.level));
        const next = grid.level === to.level ? out : grid.floats();
        if (grid.level > source.level) kernels.subdivide({ grid, coarse: source, field: values, out: next });
        else kernels.average({ grid, fine: source, field: values, out: next });
        [source, values] = [grid, next];
      }
    });
    return out;
  }
}
