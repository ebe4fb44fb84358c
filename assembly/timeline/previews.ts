// A preview keeps a byte each for a cell's height and its seafloor's age.
import { above, below, LANES, lanesFloor, pick, splat, toInts, toLanes } from 'lanes';
import { Bytes, BytesOut, Floats, FloatsOut, Ints, IntsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { locate, nearestSlot } from '../grid/locate';
import { clamp, magnitude, root } from '../math/common';

/** Heights go by their signed square root, which keeps every coast and spends most codes on lowland. */
const CODES_PER_ROOT_M: f32 = 1.125;
const LOWEST_LAND_CODE: f32 = 128;
/** Lower codes are the seafloor's age in My. */
const CONTINENT_CODE: f32 = 255;

/** @kernel */
export function quantiseCrust(
  row: Row,
  elevationM: Floats,
  continental: Floats,
  seafloorAgeMyr: Floats,
  heightCode: BytesOut,
  ageCode: BytesOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const steps = lanesFloor(clamp(root(magnitude(heightM)) * splat(CODES_PER_ROOT_M), 0, 127));
    const code = pick(above(heightM, splat(0)), splat(LOWEST_LAND_CODE) + steps, splat(LOWEST_LAND_CODE - 1) - steps);
    heightCode.setLanes(cell, toInts(code));
    const ageMyr = lanesFloor(clamp(seafloorAgeMyr.lanes(cell), 0, CONTINENT_CODE - 1));
    ageCode.setLanes(cell, toInts(pick(above(continental.lanes(cell), splat(0.5)), splat(CONTINENT_CODE), ageMyr)));
  }
}

/** @kernel */
export function expandCrust(
  row: Row,
  heightCode: Bytes,
  ageCode: Bytes,
  elevationM: FloatsOut,
  continental: FloatsOut,
  seafloorAgeMyr: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const rootM = (toLanes(heightCode.lanes(cell)) - splat(LOWEST_LAND_CODE - 0.5)) * splat(1 / CODES_PER_ROOT_M);
    elevationM.setLanes(cell, rootM * magnitude(rootM));
    const ageMyr = toLanes(ageCode.lanes(cell));
    continental.setLanes(cell, pick(below(ageMyr, splat(CONTINENT_CODE)), splat(0), splat(1)));
    seafloorAgeMyr.setLanes(cell, ageMyr + splat(0.5));
  }
}

/** The class of the nearest cell of another grid. @kernel */
export function pickClasses(row: Row, grid: Grid, source: Grid, classes: Ints, out: IntsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    locate(source, grid.x.lanes(cell), grid.y.lanes(cell), grid.z.lanes(cell));
    out.setLanes(cell, classes.gather(nearestSlot()));
  }
}
