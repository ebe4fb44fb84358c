// What becomes of sediment at sea. Loads are volumes in m·km².
import { below, LANES, pick, splat } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid } from '../grid/grid';
import { settle } from './erosion';

/** Waves keep the shelf this deep. */
const WAVE_BASE_M: f32 = -45;
const SHELF_SLOPE_M_PER_KM: f32 = 0.35;
const DELTA_TOP_M: f32 = 8;
/** The share of a load that stays at the mouth. The rest joins it if the sea has no room below the waves. */
const DELTA_SHARE: f32 = 0.04;
/** The share that drifts off across the ocean, as clay or in solution. */
const DRIFT_SHARE: f32 = 0.12;
/** It settles beyond the edge of the shelf. */
const OOZE_BELOW_M: f32 = -200;
/** A layer too thin to follow any farther. */
const TRACE_M: f32 = 0.01;
/** Turbidity currents carry sediment no farther. */
const FAN_REACH_KM: f32 = 2500;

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

/** Builds a shelf and a fan from a river's mouth down the slope, and returns the load that found no room. */
function buildShelf(grid: Grid, elevationM: Floats, mouth: i32, load: f32): f32 {
  const spacingKm = sqrt<f32>(grid.areaKm2[mouth]);
  let cell = mouth;
  let previous = mouth;
  for (let offshoreKm: f32 = 0; offshoreKm < FAN_REACH_KM; offshoreKm += spacingKm) {
    load -= settle(grid, elevationM, cell, WAVE_BASE_M - SHELF_SLOPE_M_PER_KM * offshoreKm, load);
    if (load <= TRACE_M * grid.areaKm2[cell]) break;
    const next = downslope(grid, elevationM, cell, previous);
    previous = cell;
    cell = next;
  }
  return load;
}

/** Turns the sea into land outwards from a river's mouth, and returns the load that found no sea. */
function buildDelta(grid: Grid, elevationM: Floats, mouth: i32, load: f32, queue: Ints): f32 {
  load -= settle(grid, elevationM, mouth, DELTA_TOP_M, load);
  queue[0] = mouth;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let turn = 0; turn < 6; turn++) {
      if (load <= TRACE_M * grid.areaKm2[cell]) return load;
      // Each cell starts at another edge, so that small deltas lean no one way.
      const next = grid.neighbour(cell, (cell + turn) % 6);
      if (elevationM[next] > 0) continue;
      load -= settle(grid, elevationM, next, DELTA_TOP_M, load);
      queue[tail] = next;
      tail += i32(elevationM[next] > 0);
    }
  }
  return load;
}

/** Spreads a volume evenly over the floor of the sea, and returns what finds no room below the waves. */
function layOoze(grid: Grid, elevationM: Floats, volume: f64): f64 {
  let floorKm2: f64 = 0;
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let cell = row.start, end = row.end; cell < end; cell++) {
      if (elevationM[cell] < OOZE_BELOW_M) floorKm2 += f64(grid.areaKm2[cell]);
    }
  }
  if (floorKm2 === 0) return volume;
  const layerM = f32(min<f64>(volume / floorKm2, WAVE_BASE_M - OOZE_BELOW_M));
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let cell = row.start, end = row.end; cell < end; cell += LANES) {
      const floorM = elevationM.lanes(cell);
      elevationM.setLanes(cell, pick(below(floorM, splat(OOZE_BELOW_M)), floorM + splat(layerM), floorM));
    }
  }
  return volume - f64(layerM) * floorKm2;
}

/** Lays the load at each river's mouth in the sea, and returns the volume that is left over. @kernel */
export function layAtSea(grid: Grid, load: Floats, queue: Ints, elevationM: FloatsOut): f64 {
  let leftOver: f64 = 0;
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let cell = row.start, end = row.end; cell < end; cell++) {
      if (load[cell] <= 0) continue;
      const deltaLoad = DELTA_SHARE * load[cell];
      const driftLoad = DRIFT_SHARE * load[cell];
      const returned = buildShelf(grid, elevationM, cell, load[cell] - deltaLoad - driftLoad);
      leftOver += driftLoad + buildDelta(grid, elevationM, cell, deltaLoad + returned, queue);
    }
  }
  return layOoze(grid, elevationM, leftOver);
}
