// Rivers over geological time, on cells far wider than their valleys. Loads are volumes in m·km².
import { Floats, FloatsOut } from '../arrays';
import { Grid } from '../grid/grid';
import { least, most } from '../math/common';
import { Flow, stepKm } from './flow';

/** The slope that a river of 1 m³/s needs just to carry its load. It gives 0.2 m/km at 10,000 m³/s. */
const GRADED_SLOPE_M_PER_KM: f32 = 2;
/** Keeps the graded slope finite where nothing flows. */
const TRICKLE_M3_PER_S: f32 = 30;
/** A river that is flatter than graded drops its load over about this distance. */
const SETTLING_KM: f32 = 600;
/** Waves keep the shelf this deep. */
const WAVE_BASE_M: f32 = -45;
const SHELF_SLOPE_M_PER_KM: f32 = 0.35;
const DELTA_TOP_M: f32 = 8;
/** The share of a load that stays at the mouth, above the wave base. */
const DELTA_SHARE: f32 = 0.04;
/** Turbidity currents carry sediment no farther. */
const FAN_REACH_KM: f32 = 2500;

/** The height below which a river cuts no more, given the ground that it runs onto. @inline */
function gradedM(receiverM: f32, dischargeM3PerS: f32, distanceKm: f32): f32 {
  const slope = GRADED_SLOPE_M_PER_KM / sqrt<f32>(sqrt<f32>(dischargeM3PerS + TRICKLE_M3_PER_S));
  return most<f32>(receiverM, 0) + slope * distanceKm;
}

/**
 * Stream power above the graded slope, implicit as in Braun & Willett (2013), so that any step is stable.
 * `reachKm` is how far a knickpoint retreats in this step at 1 m³/s. Writes what each cell lost to `load`. @kernel
 */
export function cutRivers(
  grid: Grid,
  flow: Flow,
  dischargeM3PerS: Floats,
  reachKm: f32,
  elevationM: Floats,
  load: Floats,
): void {
  for (let index = 0; index < flow.landCount; index++) {
    const cell = flow.order[index];
    const next = flow.receiver[cell];
    if (next === cell) continue;
    const distanceKm = stepKm(grid, cell, next);
    const beforeM = elevationM[cell];
    const isOnLake = flow.filledM[cell] === flow.filledM[next];
    const floorM = isOnLake ? beforeM : gradedM(elevationM[next], dischargeM3PerS[cell], distanceKm);
    const retreatKm = reachKm * sqrt<f32>(dischargeM3PerS[cell]);
    const afterM = beforeM - (most<f32>(beforeM - floorM, 0) * retreatKm) / (retreatKm + distanceKm);
    elevationM[cell] = afterM;
    load[cell] = (beforeM - afterM) * grid.areaKm2[cell];
  }
}

/** Raises a cell towards `topM` with at most `load`, and returns the volume that it took. @inline */
function settle(grid: Grid, elevationM: Floats, cell: i32, topM: f32, load: f32): f32 {
  const beforeM = elevationM[cell];
  const riseM = most<f32>(least(topM - beforeM, load / grid.areaKm2[cell]), 0);
  elevationM[cell] = beforeM + riseM;
  return least(riseM * grid.areaKm2[cell], load);
}

/** The lowest neighbour but the one just left, which keeps a current from rocking between two cells. @inline */
function downslope(grid: Grid, elevationM: Floats, cell: i32, previous: i32): i32 {
  let lowest = previous;
  let lowestM: f32 = Infinity;
  for (let edge = 0; edge < 6; edge++) {
    const next = grid.neighbour(cell, edge);
    if (next === cell || next === previous || elevationM[next] >= lowestM) continue;
    lowest = next;
    lowestM = elevationM[next];
  }
  return lowest;
}

/** Builds a delta, a shelf and a fan from a river's mouth outwards, and returns the load that found no room. */
function spreadAtSea(grid: Grid, elevationM: Floats, mouth: i32, load: f32): f32 {
  const spacingKm = sqrt<f32>(grid.areaKm2[mouth]);
  let cell = mouth;
  let previous = mouth;
  for (let offshoreKm: f32 = 0; offshoreKm < FAN_REACH_KM; offshoreKm += spacingKm) {
    load -= settle(grid, elevationM, cell, WAVE_BASE_M - SHELF_SLOPE_M_PER_KM * offshoreKm, load);
    if (load <= 0.01 * grid.areaKm2[cell]) break;
    if (cell === mouth) load -= settle(grid, elevationM, cell, DELTA_TOP_M, DELTA_SHARE * load);
    const next = downslope(grid, elevationM, cell, previous);
    previous = cell;
    cell = next;
  }
  return load;
}

/** Carries `load` downstream into lakes, flood plains and the sea, and returns the volume that is left over. @kernel */
export function laySediment(grid: Grid, flow: Flow, dischargeM3PerS: Floats, load: Floats, elevationM: FloatsOut): f64 {
  for (let index = flow.landCount - 1; index >= 0; index--) {
    const cell = flow.order[index];
    const next = flow.receiver[cell];
    if (next === cell) continue;
    const distanceKm = stepKm(grid, cell, next);
    let carried = load[cell];
    if (flow.filledM[cell] === flow.filledM[next])
      carried -= settle(grid, elevationM, cell, flow.filledM[cell], carried);
    // Half way, because the cells on either side may rise too.
    const plainM: f32 = 0.5 * (elevationM[cell] + gradedM(elevationM[next], dischargeM3PerS[cell], distanceKm));
    carried -= settle(grid, elevationM, cell, plainM, (carried * distanceKm) / (distanceKm + SETTLING_KM));
    load[next] += carried;
    load[cell] = 0;
  }
  let leftOver: f64 = 0;
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let cell = row.start, end = row.end; cell < end; cell++) {
      if (load[cell] > 0) leftOver += spreadAtSea(grid, elevationM, cell, load[cell]);
    }
  }
  return leftOver;
}
