// Fracture zones follow the seafloor's lines of flow, and cut it into strips that are offset along those lines.
import { above, anyLane, LANES, Lanes, lanesFloor, pick, splat, toInts } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { interpolate, locate } from '../grid/locate';
import { least, magnitude, mix, most, ramp, root, smoothRamp } from '../math/common';
import { chance, noise } from '../math/noise';
import { acrossX, acrossY, acrossZ, coherence, findGradient, findGrain, Grain } from './grain';
import { beginPatterns, lumps, Pattern, visitSite } from './patterns';
import { platesOfCells, shareOfCells } from './plates';

/** @block */
@unmanaged
export class Fractures {
  /** The grid of `grain` and `openSea`. */
  crustGrid: Grid;
  /** Across the isochrons, which is along the lines of flow. */
  grain: Grain;
  /** 1 far from trenches and continents, and 0 at them. */
  openSea: Floats;
  /** On the kernel's grid: a coordinate whose whole values are the fracture zones. */
  flowLine: Floats;
}

const TRACE_STEPS: i32 = 13;
const TRACE_STEP_KM: f32 = 240;
/** With the wavelength of the marks, it sets fracture zones some 450 km apart. */
const ZONES_PER_DEVIATION: f32 = 0.16;
const MARK_WAVELENGTH_KM: f32 = 1500;
/** The Atlantic's transform faults are 50 to 900 km long, and most are under 300. This gives a mean of 120. */
const OFFSET_KM: f32 = 360;
const TROUGH_HALF_WIDTH_KM: f32 = 36;
const TROUGH_M: f32 = 620;

/** Random marks that ride with the plates, and where the floor is open sea. @kernel */
export function markSeafloor(
  row: Row,
  grid: Grid,
  plateSets: Ints,
  worldToPlate: Floats,
  continental: Floats,
  elevationM: Floats,
  marks: FloatsOut,
  openSea: FloatsOut,
): void {
  beginPatterns(grid.radiusKm, 0, 0);
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const slopeMPerKm = findGradient(grid, row, cell, elevationM);
    openSea.setLanes(cell, ramp(continental.lanes(cell), 0.3, 0) * ramp(slopeMPerKm, 7, 4));
    let mark = splat(0);
    for (let plates = platesOfCells(grid, plateSets, cell); plates !== 0; plates &= plates - 1) {
      visitSite(worldToPlate, ctz(plates), grid.x.lanes(cell), grid.y.lanes(cell), grid.z.lanes(cell));
      mark += shareOfCells(grid, plateSets, cell, ctz(plates)) * lumps(Pattern.FlowLine, MARK_WAVELENGTH_KM);
    }
    marks.setLanes(cell, mark);
  }
}

/** Smears the marks along the lines of flow, so that the contours of the result follow those lines. @kernel */
export function traceFlowLines(
  row: Row,
  grid: Grid,
  grain: Grain,
  marks: Floats,
  openSea: Floats,
  flowLine: FloatsOut,
): void {
  const step = splat(least<f32>(TRACE_STEP_KM / grid.radiusKm, 0.2));
  for (let cell = row.start; cell < row.end; cell += LANES) {
    let sum = marks.lanes(cell);
    for (let way: f32 = -1; way <= 1; way += 2) {
      let x = grid.x.lanes(cell);
      let y = grid.y.lanes(cell);
      let z = grid.z.lanes(cell);
      locate(grid, x, y, z);
      findGrain(grain, x, y, z);
      let headX = acrossX * splat(way);
      let headY = acrossY * splat(way);
      let headZ = acrossZ * splat(way);

      for (let taken = 1; taken <= TRACE_STEPS; taken++) {
        x += headX * step;
        y += headY * step;
        z += headZ * step;
        const scale = splat(1) / root(x * x + y * y + z * z);
        x *= scale;
        y *= scale;
        z *= scale;
        locate(grid, x, y, z);
        findGrain(grain, x, y, z);
        sum += interpolate(marks) * splat(smoothRamp<f32>(f32(taken), f32(TRACE_STEPS + 1), 3));
        // The heading turns towards the grain, but runs straight on where that lies athwart or is unclear.
        const turn = (headX * acrossX + headY * acrossY + headZ * acrossZ) * coherence * interpolate(openSea);
        const outward = headX * x + headY * y + headZ * z;
        headX += acrossX * turn - x * outward;
        headY += acrossY * turn - y * outward;
        headZ += acrossZ * turn - z * outward;
        const pace = splat(1) / root(headX * headX + headY * headY + headZ * headZ + splat(1e-12));
        headX *= pace;
        headY *= pace;
        headZ *= pace;
      }
    }
    flowLine.setLanes(cell, sum * splat(ZONES_PER_DEVIATION));
  }
}

// What `crossFractures` found: where the cell's floor would lie with no offsets, and the depth of the trough on it.
export let unshiftedX: Lanes = splat(0);
export let unshiftedY: Lanes = splat(0);
export let unshiftedZ: Lanes = splat(0);
let troughM: Lanes = splat(0);

/** A random vector's part along the grain, so that the offset does not depend on the grain's sign. */
function offsetOf(strip: Lanes): Lanes {
  const key = toInts(strip);
  const half = splat(0.5);
  return (chance(key, 1) - half) * acrossX + (chance(key, 2) - half) * acrossY + (chance(key, 3) - half) * acrossZ;
}

export function crossFractures(grid: Grid, row: Row, cell: i32, fractures: Fractures, spacingKm: f32): void {
  const x = grid.x.lanes(cell);
  const y = grid.y.lanes(cell);
  const z = grid.z.lanes(cell);
  const perKm = findGradient(grid, row, cell, fractures.flowLine) + splat(1e-9);
  const lineX = (y * acrossZ - z * acrossY) / perKm;
  const lineY = (z * acrossX - x * acrossZ) / perKm;
  const lineZ = (x * acrossY - y * acrossX) / perKm;
  locate(fractures.crustGrid, x, y, z);
  findGrain(fractures.grain, x, y, z);
  const agreement = lineX * acrossX + lineY * acrossY + lineZ * acrossZ;
  const clarity = smoothRamp(interpolate(fractures.openSea), 0.7, 1) * smoothRamp(coherence, 0.3, 0.7);
  const straightness = smoothRamp(perKm, 0.0003, 0.0016) * smoothRamp(magnitude(agreement), 0.8, 0.98);

  const zone = lanesFloor(fractures.flowLine.lanes(cell) + splat(0.5));
  const pastKm = (fractures.flowLine.lanes(cell) - zone) / perKm;
  const before = offsetOf(zone - splat(1));
  const after = offsetOf(zone);
  const offset = mix(before, after, ramp(pastKm, -0.7 * spacingKm, 0.7 * spacingKm));
  const shift = offset * clarity * splat(least<f32>(OFFSET_KM / grid.radiusKm, 0.1));
  const scale = splat(1) / root(splat(1) + shift * shift);
  unshiftedX = (x + acrossX * shift) * scale;
  unshiftedY = (y + acrossY * shift) * scale;
  unshiftedZ = (z + acrossZ * shift) * scale;
  const halfWidthKm = most<f32>(TROUGH_HALF_WIDTH_KM, 1.3 * spacingKm);
  const profile = smoothRamp(magnitude(pastKm), halfWidthKm, 0) * splat(TROUGH_HALF_WIDTH_KM / halfWidthKm);
  troughM = profile * clarity * straightness * (magnitude(after - before) + splat(0.25)) * splat(TROUGH_M);
}

/** Offsets the seabed at each fracture zone and cuts its trough.  @kernel */
export function fractureSeabed(
  row: Row,
  grid: Grid,
  spacingKm: f32,
  fractures: Fractures,

  seabedM: Floats,
  out: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    let heightM = seabedM.lanes(cell);
    const isSea = above(splat(0), heightM);
    if (anyLane(isSea)) {
      crossFractures(grid, row, cell, fractures, spacingKm);

      // Depth stands for age, and so for the distance along the trough.
      const fill = noise(heightM * splat(1 / 130), fractures.flowLine.lanes(cell) * splat(2), splat(0), 0);
      locate(grid, unshiftedX, unshiftedY, unshiftedZ);
      heightM = pick(
        isSea,
        interpolate(seabedM) - troughM * ramp(heightM, -6500, -3500) * ramp(fill, -1.8, 1.2),
        heightM,
      );
    }
    out.setLanes(cell, heightM);
  }
}
