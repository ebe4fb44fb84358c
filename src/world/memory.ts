import { Topology } from '../grid/topology.ts';
import type { Settings } from './settings.ts';

/** The climate and the continents' first outlines are worked out on grids up to this level, whatever the world's. */
const LEAST_LADDER_LEVEL = 6;

export const finestLevel = ({ level, historyLevel }: Settings): number =>
  Math.max(level, historyLevel, LEAST_LADDER_LEVEL);

/** Address space to reserve. Only the part that is used takes up memory. */
export function memoryBytes({ level, historyLevel }: Settings): number {
  return 96 * 2 ** 20 + 170 * new Topology(level).slots + 700 * new Topology(historyLevel).slots;
}
