import { Random } from '../../compute/random.ts';
import type { ChangesBlock } from '../../compute/signatures.generated.ts';
import { EARTH } from '../../system/planet.ts';
import { erode } from '../erosion.ts';
import { type Crust, continentShare, PLAIN_CRUST_KM } from './crust.ts';
import type { Census } from './forces.ts';
import { dryHeightM, seaLevelM } from './heights.ts';
import type { Layout } from './layout.ts';

/** On Earth, crust this much thicker than a plain's starts to flow, and cannot be thickened further. */
const YIELD_EXCESS_KM = 14;
const GREATEST_EXCESS_KM = 46;
const FLOW_KM2_PER_MYR = 120;
const HOTSPOT_LIFE_MYR = 120;
/** Hawaii erupts about 100,000 km³ in a My. */
const HOTSPOT_KM3_PER_MYR = 70_000;
/** How fast trenches give ground to continents when these cover a tenth less than they should. */
const ACCRETION_KM_PER_MYR = 8;

/** Rock is as strong on any planet, so the relief that it bears goes inversely with gravity. */
const strengthOf = ({ planet }: Crust): number => EARTH.gravityMPerS2 / planet.gravityMPerS2;

function eruptHotspots({ grid, settings, stepMyr, ageMyr }: Crust, { surface }: Layout, changes: ChangesBlock): void {
  for (let hotspot = 0; hotspot < settings.hotspotCount; hotspot++) {
    // Lives are staggered, and each plume rises at a new place.
    const lives = ageMyr / HOTSPOT_LIFE_MYR + hotspot / settings.hotspotCount;
    const plume = new Random(settings.seed, 'hotspot', Math.floor(lives) * settings.hotspotCount + hotspot);
    const cell = grid.cellAt(plume.direction());
    const pulse = new Random(plume.key(), 'pulse', Math.floor(ageMyr / 2)).between(0, 2);
    const volumeKm3 = HOTSPOT_KM3_PER_MYR * stepMyr * plume.between(0.2, 1.2) * pulse;
    grid.kernels.eruptHotspot({ grid, cell, volumeKm3, surface, changes });
  }
}

/** What this step's collisions, arcs, rifts and hotspots do to the crust on each cell. */
export function deform(crust: Crust, layout: Layout): ChangesBlock {
  const { grid, stepMyr, settings, mantle } = crust;
  const { kernels } = grid;
  const { surface, boundaries, belts } = layout;
  const [thicknessKm, orogeny, volcanism, reheating, excessKm] = Array.from({ length: 5 }, () => grid.floats());
  const changes = { thicknessKm, orogeny, volcanism, reheating, survivors: grid.ints() };
  const yieldKm = PLAIN_CRUST_KM + YIELD_EXCESS_KM * strengthOf(crust);
  kernels.measureExcess({ grid, thicknessKm: surface.thicknessKm, yieldKm, excessKm });
  const spreadKm2 = Math.min(FLOW_KM2_PER_MYR * stepMyr, 0.1 * grid.spacingKm * grid.spacingKm);
  kernels.spreadThickCrust({ grid, excessKm, spreadKm2, changeKm: thicknessKm });

  const thickestKm = PLAIN_CRUST_KM + GREATEST_EXCESS_KM * strengthOf(crust);
  const { mountainBuilding } = settings;
  kernels.deformBelts({
    count: layout.beltCellCount,
    surface,
    boundaries,
    belts,
    ...mantle,
    thickestKm,
    mountainBuilding,
    stepMyr,
    changes,
  });
  eruptHotspots(crust, layout, changes);

  kernels.plateSets({ grid, plate: surface.plate, out: changes.survivors });
  kernels.spareStrays({ count: layout.pointCount, surface, boundaries, changes });
  return changes;
}

/** Adds `myr` of erosion and deposition to the changes. */
export function wearDown(crust: Crust, { surface }: Layout, changes: ChangesBlock, myr: number, stream: number): void {
  const { grid, settings } = crust;
  grid.scratch(() => {
    const beforeM = dryHeightM(crust, surface.thicknessKm, surface.ageMyr);
    const offset = -seaLevelM(crust, beforeM);
    grid.kernels.combine({ grid, a: beforeM, weightA: 1, b: beforeM, weightB: 0, offset, out: beforeM });
    const [elevationM, runoffMm] = [grid.floats(), grid.floats()];
    elevationM.set(beforeM);
    grid.kernels.zonalRunoff({ grid, elevationM, runoffMm });
    erode(grid, { elevationM, runoffMm, myr, strength: settings.erosion, stream });
    grid.kernels.addHeightAsCrust({ grid, beforeM, afterM: elevationM, thicknessKm: changes.thicknessKm });
  });
}

/** Collisions use up continental area. Trenches give it back, and take it away when there is too much. */
export function keepContinentalArea(
  { grid, parcels, mantle, settings }: Crust,
  layout: Layout,
  { sums }: Census,
  interior: Float32Array,
  myr: number,
  stream: number,
): void {
  const share = sums.continentKm2.reduce((total, km2) => total + km2) / grid.surfaceKm2;
  const shortfall = (continentShare(settings) - share) / (0.1 * Math.max(continentShare(settings), 0.05));
  grid.kernels.shiftTrenches({
    grid,
    parcels,
    ...layout,
    interior,
    lobes: mantle.texture,
    growthKmPerMyr: ACCRETION_KM_PER_MYR * Math.max(-1.5, Math.min(1.5, shortfall)),
    myrPerKmOfCell: myr / grid.spacingKm,
    stream,
  });
}
