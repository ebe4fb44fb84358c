import type { Grid } from '../../grid/grid.ts';
import { levelExceededBy } from '../../grid/quantile.ts';
import { smooth } from '../../grid/smooth.ts';
import { drain, gatherRunoff, M3_PER_S_PER_MM_KM2 } from '../drainage.ts';

/** One level's relief, and what steers its carving. */
export interface Ground {
  grid: Grid;
  elevationM: Float32Array;
  reliefM: Float32Array;
  runoffMm: Float32Array;
  ice: Float32Array;
  drowning: Float32Array;
}

/** The Aral Sea's size. A smaller hollow below sea level has long since silted up. */
const LARGEST_LAGOON_KM2 = 70_000;
const CARVING_PASSES = 3;
const TYPICAL_RUNOFF_MM = 300;
/** A valley shows at a level once it drains a few of its cells. */
const VALLEY_HEAD_CELLS = 5;
const SEARCH_RANGES_M = [60_000, 40];

/** Moves the sea until `landFraction` of the surface is dry. */
function setSeaLevel({ grid, elevationM }: Ground, landFraction: number): void {
  for (const rangeM of SEARCH_RANGES_M) {
    const offset = -levelExceededBy(grid, elevationM, landFraction, -rangeM, rangeM);
    grid.kernels.combine({ grid, a: elevationM, weightA: 1, b: elevationM, weightB: 0, offset, out: elevationM });
  }
}

function siltLagoons({ grid, elevationM }: Ground): void {
  grid.scratch(() => {
    const largestKm2 = LARGEST_LAGOON_KM2;
    grid.kernels.siltLagoons({ grid, largestKm2, isSeen: grid.bytes(), queue: grid.ints(), elevationM });
  });
}

/** Rivers cut their valleys when the sea stood this much lower against a drowning coast. */
const LOW_STAND_M = 120;

function lift({ grid, elevationM, drowning }: Ground, byM: number): void {
  grid.kernels.combine({ grid, a: elevationM, weightA: 1, b: drowning, weightB: byM, offset: 0, out: elevationM });
}

/** Silts up the hollows and cuts the valleys that are about one cell wide. The land keeps its mean height. */
function carveValleys(ground: Ground, depthShare: number, stream: number): void {
  const { grid, elevationM, runoffMm } = ground;
  const { kernels } = grid;
  grid.scratch(() => {
    lift(ground, LOW_STAND_M);
    const flow = drain(grid, elevationM, stream);
    const dischargeM3PerS = gatherRunoff(grid, flow, runoffMm);
    const typicalM3PerS =
      (VALLEY_HEAD_CELLS * TYPICAL_RUNOFF_MM * M3_PER_S_PER_MM_KM2 * grid.surfaceKm2) / grid.cellCount;
    const cutM = grid.floats();
    kernels.siltHollows({ ...ground, ...flow, share: 0.35 });
    kernels.cutValleys({ ...ground, flow, dischargeM3PerS, depthShare, typicalM3PerS, cutM });
    smooth(grid, cutM, 0.35 * grid.spacingKm);
    const meanCutM = dischargeM3PerS;
    meanCutM.set(cutM);
    smooth(grid, meanCutM, 1.3 * grid.spacingKm);
    kernels.carveAndRebound({ grid, cutM, meanCutM, elevationM });
    lift(ground, -LOW_STAND_M);
  });
}

/** Opens the hollows that would not hold a lake for long. */
function breachSills(ground: Ground, stream: number): void {
  const { grid, elevationM } = ground;
  const { kernels } = grid;
  grid.scratch(() => {
    const flow = drain(grid, elevationM, stream);
    const surfaceM = grid.floats();
    kernels.noiseField({ grid, wavelengthKm: 1500, octaves: 1, persistence: 1, stream: 5, out: surfaceM });
    kernels.siltHollows({ ...ground, ...flow, share: 0.8 });
    kernels.allowLakes({ ...ground, chance: surfaceM, surfaceM });
    kernels.breachSills({ grid, flow, surfaceM, elevationM });
  });
}

/** Lets rivers, ice and the sea work on one level's relief, in place. */
export function carve(ground: Ground, landFraction: number, stream: number): void {
  const { spacingKm } = ground.grid;
  // Wide valleys are deeper than narrow ones, up to a width that no river fills.
  const depthShare = Math.min(0.4 * Math.sqrt(spacingKm / 30), 40 / spacingKm);
  setSeaLevel(ground, landFraction);
  siltLagoons(ground);
  for (let pass = 0; pass < CARVING_PASSES; pass++) carveValleys(ground, depthShare, stream);
  setSeaLevel(ground, landFraction);
  siltLagoons(ground);
  breachSills(ground, stream);
}
