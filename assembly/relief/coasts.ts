import { Bytes, FloatsOut, Ints } from '../arrays';
import { Grid } from '../grid/grid';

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
        else elevationM[cell] = 1 / (1 - elevationM[cell] / 20);
      }
    }
  }
}

const SEARCHING: i32 = 1;
const OPEN: i32 = 2;
