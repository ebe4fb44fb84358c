// The lines along which plates break. Each kernel writes a field whose positive side leaves the plate.
import { anyLane, below, equalInt, LANES, pick, splat, splatInt } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { least, magnitude } from '../math/common';
import { fractalNoise } from '../math/noise';
import { BUOYANT_CRUST_KM } from './crust';

/** A ragged line along the circle where direction · (x, y, z) = `cosine`, drawn on the plate `parent` alone. @kernel */
export function raggedCircle(
  row: Row,
  grid: Grid,
  x: f32,
  y: f32,
  z: f32,
  cosine: f32,
  raggednessKm: f32,
  octaves: i32,
  stream: i32,
  plate: Ints,
  parent: i32,
  sideKm: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const px = grid.x.lanes(cell);
    const py = grid.y.lanes(cell);
    const pz = grid.z.lanes(cell);
    const insideKm = (px * splat(x) + py * splat(y) + pz * splat(z) - splat(cosine)) * splat(grid.radiusKm);
    const isNear =
      equalInt(plate.lanes(cell), splatInt(parent)) & below(magnitude(insideKm), splat(3.5 * raggednessKm));
    let wanderKm = splat(0);
    if (anyLane(isNear))
      wanderKm = fractalNoise(px, py, pz, grid.radiusKm, 5000, octaves, 0.5, stream) * splat(raggednessKm);
    sideKm.setLanes(cell, pick(isNear, insideKm + wanderKm, insideKm));
  }
}

/** Keeps to the seafloor: turns `sideKm` negative on continents, and where `interior` passes `limit`. @kernel */
export function avoidContinents(row: Row, thicknessKm: Floats, interior: Floats, limit: f32, sideKm: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const clearance = least(splat(limit) - interior.lanes(cell), splat(BUOYANT_CRUST_KM) - thicknessKm.lanes(cell));
    sideKm.setLanes(cell, least(sideKm.lanes(cell), clearance));
  }
}
