import { addConstant } from '../grid/fields.ts';
import type { Grid } from '../grid/grid.ts';
import { smooth } from '../grid/smooth.ts';
import { drain, gatherRunoff } from './drainage.ts';

export interface ErosionJob {
  /** Above sea level; changed in place. It is the surface, so the rates allow for isostatic rebound. */
  elevationM: Float32Array;
  runoffMm: Float32Array;
  myr: number;
  /** Scales every rate. At 1, a dead range loses half its height in about 100 My. */
  strength: number;
  stream: number;
}

/** How fast a knickpoint retreats up a river of 1 m³/s. Tuned to the half-life above, under 300 mm of runoff. */
const RETREAT_KM_PER_MYR = 0.2;
/** A river that is flatter than graded drops its load over about this distance. */
const SETTLING_KM = 600;
/** With the crust sinking under the load, this is some 30 m of sediment a My. */
const PLAIN_RISE_M_PER_MYR = 5;
/** Hillslope creep and submarine slumping. Over 600 My it blurs a margin by 60 km. */
const CREEP_KM2_PER_MYR = 3;

/**
 * Wears the land down and lays the sediment in basins and on the margins. Σ area × elevation is kept. Nothing else
 * moves the ground here, so a cell's rise is the sediment laid on it and its fall is the rock removed.
 */
export function erode(grid: Grid, { elevationM, runoffMm, myr, strength, stream }: ErosionJob): void {
  const { kernels } = grid;
  grid.scratch(() => {
    const flow = drain(grid, elevationM, stream);
    const dischargeM3PerS = gatherRunoff(grid, flow, runoffMm);
    const [load, plainM, lakeM, room, silted] = Array.from({ length: 5 }, () => grid.floats());
    const sediment = { load, plainM, lakeM, room, silted };
    const [reachKm, buildM] = [RETREAT_KM_PER_MYR * strength * myr, PLAIN_RISE_M_PER_MYR * strength * myr];
    kernels.cutRivers({ grid, flow, dischargeM3PerS, reachKm, buildM, elevationM, sediment });
    const settlingShare = grid.spacingKm / (grid.spacingKm + SETTLING_KM);
    kernels.layOnLand({ grid, flow, settlingShare, sediment, elevationM });
    // What no sea has room for settles everywhere, as dust.
    const offset = kernels.layAtSea({ grid, load, queue: grid.ints(), elevationM }) / grid.surfaceKm2;
    addConstant(grid, elevationM, offset);
  });
  smooth(grid, elevationM, Math.sqrt(2 * CREEP_KM2_PER_MYR * strength * myr));
}
