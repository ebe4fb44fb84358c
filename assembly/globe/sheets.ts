// Fields in the form that the app's globe reads as textures.
import { above, bitsOf, equalInt, LANES, Lanes, pick, splat } from 'lanes';
import { Floats, FloatsOut, Ints, IntsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { finerStart } from '../grid/resample';
import { least, magnitude, most, root } from '../math/common';
import { packBrush, setBrush } from '../raster/colour';

/** From −1…1 to 1…255, by the square root, so that gentle slopes keep their detail. */
function slopeByte(share: Lanes): Lanes {
  return splat(128) + (splat(127) * share) / root(most(magnitude(share), splat(1e-12)));
}

/** Each cell's uphill slope as a vector in three bytes, whose ends stand for `steepestMPerKm`. @kernel */
export function packSlopes(row: Row, grid: Grid, elevationM: Floats, steepestMPerKm: f32, out: IntsOut): void {
  const zero = splat(0);
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const isLand = above(heightM, zero);
    let x = zero;
    let y = zero;
    let z = zero;
    for (let edge = 0; edge < 6; edge++) {
      const next = cell + grid.offsets[edge];
      const nextM = elevationM.lanes(next);
      // Land and seafloor both end at the shore, or a coastal plain would be shaded like the slope off its coast.
      const riseM = pick(isLand, most(nextM, zero), least(nextM, zero)) - heightM;
      const weight = riseM * grid.conductance.lanes(grid.edge(row, cell, edge));
      x += weight * (grid.x.lanes(next) - grid.x.lanes(cell));
      y += weight * (grid.y.lanes(next) - grid.y.lanes(cell));
      z += weight * (grid.z.lanes(next) - grid.z.lanes(cell));
    }
    const scale = splat(grid.radiusKm / 2 / steepestMPerKm) / grid.areaKm2.lanes(cell);
    setBrush(slopeByte(x * scale), slopeByte(y * scale), slopeByte(z * scale));
    out.setLanes(cell, packBrush(zero));
  }
}

/** Adds to each class number an eighth for itself and for each neighbour of the same class. @kernel */
export function packClasses(row: Row, grid: Grid, classes: Floats, out: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const here = classes.lanes(cell);
    let sum = here + splat(0.125);
    for (let edge = 0; edge < 6; edge++) {
      const isAlike = equalInt(bitsOf(classes.lanes(cell + grid.offsets[edge])), bitsOf(here));
      sum += pick(isAlike, splat(0.125), splat(0));
    }
    out.setLanes(cell, sum);
  }
}

/** One level coarser: the mean of a fine cell and half of each of its neighbours, two channels at a time. @kernel */
export function averageColours(row: Row, grid: Grid, fine: Grid, colours: Ints, out: IntsOut): void {
  const alternate = 0x00ff00ff;
  let at = finerStart(row, grid, fine);
  for (let cell = row.start; cell < row.end; cell++, at += 2) {
    let redBlue = 2 * (colours[at] & alternate);
    let greenAlpha = 2 * ((colours[at] >> 8) & alternate);
    for (let edge = 0; edge < 6; edge++) {
      const colour = colours[at + fine.offsets[edge]];
      redBlue += colour & alternate;
      greenAlpha += (colour >> 8) & alternate;
    }
    out[cell] = ((redBlue >> 3) & alternate) | (((greenAlpha >> 3) & alternate) << 8);
  }
}
