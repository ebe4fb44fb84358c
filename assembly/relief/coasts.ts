// Lagoons, deltas, beaches, fjords and rias.
import { above, LANES, pick, splat } from 'lanes';
import { Bytes, Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { least, magnitude, mix, most, ramp } from '../math/common';
import { Flow } from '../water/flow';
import { valleySize } from './valleys';

const SEARCHING: i32 = 1;
const OPEN: i32 = 2;
/** A silted lagoon lies at most this high, and still dips towards its old bed. */
const MARSH_M: f32 = 6;
/** Spread over a few cells, this fills a shelf sea. */
const DELTA_LOAD_M: f32 = 700;
const DELTA_TOP_SHARE: f32 = 0.12;
/** How far below a river's floor ice, or the last rise of the sea, may reach. */
const FJORD_M: f32 = 520;
const RIA_M: f32 = 70;

/** Raises each hollow that lies below the sea but apart from it, if it is under `largestKm2`, to just above. @kernel */
export function siltLagoons(grid: Grid, largestKm2: f32, isSeen: Bytes, queue: Ints, elevationM: FloatsOut): void {
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let first = row.start, end = row.end; first < end; first++) {
      if (isSeen[first] || elevationM[first] > 0) continue;
      // The search stops as soon as the water proves large, or meets water that did.
      let count = 1;
      let areaKm2: f32 = 0;
      let isOpen = false;
      queue[0] = first;
      isSeen[first] = SEARCHING;
      for (let at = 0; at < count && !isOpen; at++) {
        areaKm2 += grid.areaKm2[queue[at]];
        isOpen = areaKm2 > largestKm2;
        for (let edge = 0; edge < 6 && !isOpen; edge++) {
          const next = grid.neighbour(queue[at], edge);
          isOpen = isSeen[next] === OPEN;
          if (isSeen[next] || elevationM[next] > 0) continue;
          isSeen[next] = SEARCHING;
          queue[count++] = next;
        }
      }
      for (let at = 0; at < count; at++) {
        const cell = queue[at];
        if (isOpen) isSeen[cell] = OPEN;
        else elevationM[cell] = MARSH_M / (1 - elevationM[cell] / 60);
      }
    }
  }
}

/** What each river leaves on the sea cell at its mouth. On a drowning coast the sea outruns it. @kernel */
export function dropAtMouths(
  row: Row,
  elevationM: Floats,
  dischargeM3PerS: Floats,
  drowning: Floats,
  halfM3PerS: f32,
  sedimentM: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const size = dischargeM3PerS.lanes(cell) / splat(halfM3PerS);
    const loadM =
      splat(DELTA_LOAD_M) * ((size * size) / (size * size + splat(1))) * ramp(drowning.lanes(cell), 0.6, 0.1);
    sedimentM.setLanes(cell, pick(above(elevationM.lanes(cell), splat(0)), splat(0), loadM));
  }
}

/** Sediment raises the seabed, but only a little above the sea. @kernel */
export function buildDeltas(row: Row, sedimentM: Floats, elevationM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const topM = sedimentM.lanes(cell) * splat(DELTA_TOP_SHARE);
    elevationM.setLanes(cell, most(heightM, least(heightM + sedimentM.lanes(cell), topM)));
  }
}

/** Waves trim the headlands and bar the bays of a low coast, and level the shallows before it. @kernel */
export function washShores(
  row: Row,
  meanM: Floats,
  reliefM: Floats,
  ice: Floats,
  drowning: Floats,
  elevationM: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const isLow = ramp(magnitude(meanM.lanes(cell)), 90, 25) * ramp(reliefM.lanes(cell), 300, 100);
    const washed = isLow * ramp(most(drowning.lanes(cell), ice.lanes(cell)), 1.7, -0.9);
    elevationM.setLanes(cell, mix(elevationM.lanes(cell), meanM.lanes(cell), washed));
  }
}

/** Lets the sea up the valleys of rugged coasts that were under ice or are sinking. @kernel */
export function floodValleys(
  flow: Flow,
  dischargeM3PerS: Floats,
  reliefM: Floats,
  ice: Floats,
  drowning: Floats,
  glacierShare: f32,
  headM3PerS: f32,
  elevationM: FloatsOut,
): void {
  for (let index = 0; index < flow.landCount; index++) {
    const cell = flow.order[index];
    if (elevationM[flow.receiver[cell]] > 0) continue;
    const depthM = (ice[cell] * FJORD_M + drowning[cell] * RIA_M) * ramp<f32>(reliefM[cell], 60, 260) * glacierShare;
    const floorM =
      elevationM[cell] - depthM * most<f32>(1.25 * valleySize(dischargeM3PerS[cell], headM3PerS) - 0.25, 0);
    if (floorM < 0) elevationM[cell] = floorM;
  }
}
