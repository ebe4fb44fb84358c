import { columns } from '../../src/cli/columns.ts';
import type { Calibration, Comparison } from './backends.ts';
import type { JobResult } from './jobs.ts';

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toFixed(value >= 10 ? 1 : 2));

export function comparisonTable(title: string, rows: Comparison[], threads: number): string {
  const line = ({ name, nsPerCell: ns, ratios, targets }: Comparison): string[] => [
    name,
    ...[ns.js, ns.scalar, ns.simd, ns.threads].map(figure),
    ...[ratios.scalarOverJs, ratios.simdOverJs, ratios.threadsOverSimd].map((ratio) => `${figure(ratio)}×`),
    targets.map((t) => `${t.measure} ${figure(t.value)} (${t.bound}: ${t.isMet ? 'met' : 'MISSED'})`).join(', '),
  ];
  const head = ['ns a cell', 'JS', 'scalar', 'SIMD', `${threads} threads`, 'scalar/JS', 'SIMD/JS', 'threads/SIMD'];
  return `\n${title}\n${columns([head, ...rows.map(line)], '  ')}`;
}

export function calibrationLine({ handWrittenNsPerCell, factor }: Calibration): string {
  return `  Hand-written JS takes ${figure(handWrittenNsPerCell)} ns on diffuse, and generated JS ${figure(factor)}× that.`;
}

export function jobTable(jobs: JobResult[]): string {
  const line = ({ name, level, seconds, peakMb, fileMb, stages = {} }: JobResult): string[] => [
    name,
    `${level ?? ''}`,
    figure(seconds),
    peakMb.toFixed(0),
    fileMb ? figure(fileMb) : '',
    Object.entries(stages)
      .map(([stage, stageSeconds]) => `${stage} ${figure(stageSeconds)}`)
      .join(', '),
  ];
  const head = ['job', 'level', 'seconds', 'peak MB', 'file MB', 'stages, in seconds'];
  return `\nWhole processes\n${columns([head, ...jobs.map(line)], '  ')}`;
}
