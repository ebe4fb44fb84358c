// Runs the cases and the kernels on each back end, and sets the results against each other and the targets.
import type { ComputeOptions } from '../../src/compute/compute.ts';
import { HAND_WRITTEN } from './hand-written.ts';
import { isolated } from './isolate.ts';
import { loadCases } from './time-cases.ts';

const SIMD_OVER_HAND_WRITTEN = 4;
const THREADS_OVER_ONE = 1.6;
/** The level at which the targets for threads and for time a cell are set. */
const TARGET_LEVEL = 9;

type Variant = 'js' | 'scalar' | 'simd' | 'threads';

export interface Comparison {
  name: string;
  level: number;
  nsPerCell: Record<Variant, number>;
  ratios: { scalarOverJs: number; simdOverJs: number; threadsOverSimd: number; simdOverHandWritten?: number };
  targets: { measure: string; value: number; bound: string; isMet: boolean }[];
}

export interface Calibration {
  level: number;
  handWrittenNsPerCell: number;
  /** How many times slower the JS back end is than hand-written JavaScript, on `diffuse`. */
  factor: number;
}

function compare(level: number, threads: number, time: (options: ComputeOptions) => Record<string, number>) {
  const js = time({ backend: 'js', threads: 1 });
  const scalar = time({ backend: 'scalar', threads: 1 });
  const simd = time({ backend: 'simd', threads: 1 });
  const threaded = time({ backend: 'simd', threads });
  const rows = Object.keys(simd).map(
    (name): Comparison => ({
      name,
      level,
      nsPerCell: { js: js[name], scalar: scalar[name], simd: simd[name], threads: threaded[name] },
      ratios: {
        scalarOverJs: js[name] / scalar[name],
        simdOverJs: js[name] / simd[name],
        threadsOverSimd: simd[name] / threaded[name],
      },
      targets: [],
    }),
  );
  return { rows, js };
}

export function compareKernels(level: number, filter: string, threads: number): Comparison[] {
  const { rows } = compare(level, threads, (options) => isolated('kernels', level, options));
  return rows.filter(({ name }) => new RegExp(filter, 'i').test(name));
}

export async function compareCases(level: number, filter: string, threads: number) {
  // `diffuse` always runs, since the calibration needs it.
  const withDiffuse = `^diffuse$|${filter}`;
  const { rows, js } = compare(level, threads, (options) => isolated('cases', level, options, withDiffuse));
  const handWrittenNsPerCell = js[HAND_WRITTEN.name];
  const calibration: Calibration = { level, handWrittenNsPerCell, factor: js.diffuse / handWrittenNsPerCell };
  for (const { name, isStencil, targetNsPerCell } of await loadCases(withDiffuse)) {
    const { nsPerCell, ratios, targets } = rows.find((row) => row.name === name) as Comparison;
    const atLeast = (measure: string, value: number, least: number) =>
      targets.push({ measure, value, bound: `≥ ${least}`, isMet: value >= least });
    if (isStencil) {
      ratios.simdOverHandWritten = ratios.simdOverJs / calibration.factor;
      atLeast('SIMD/hand-written', ratios.simdOverHandWritten, SIMD_OVER_HAND_WRITTEN);
      if (level === TARGET_LEVEL) atLeast('threads', ratios.threadsOverSimd, THREADS_OVER_ONE);
    }
    if (targetNsPerCell && level === TARGET_LEVEL) {
      const value = nsPerCell.threads;
      targets.push({ measure: 'ns a cell', value, bound: `≤ ${targetNsPerCell}`, isMet: value <= targetNsPerCell });
    }
  }
  return { rows, calibration };
}
