// The sums behind each plate's torque balance. Forces are in units of the drag on 1 km² of seafloor at 1 km/My.
import { Doubles } from '../arrays';
import { Grid } from '../grid/grid';
import { ramp } from '../math/common';
import { Boundaries, Role } from './boundaries';
import { BUOYANT_CRUST_KM, MAX_PLATES, Motion, Surface } from './crust';

// Tuned for Earth's plate speeds and for a median seafloor age near 56 My.
const SLAB_PULL_PER_KM: f32 = 3e5;
const RIDGE_PUSH_PER_KM: f32 = SLAB_PULL_PER_KM / 5;
const TRENCH_SUCTION_PER_KM: f32 = SLAB_PULL_PER_KM / 8;
const CONTINENT_DRAG: f32 = 2.5;
// A boundary resists as much as a strip of seafloor this wide drags.
const SLAB_RESISTANCE_KM: f32 = 3500;
const COLLISION_RESISTANCE_KM: f32 = 7000;

/** @block */
@unmanaged
export class PlateSums {
  areaKm2: Doubles;
  continentKm2: Doubles;
  /** Three for each plate: Σ area × direction. */
  centre: Doubles;
  /** Nine for each plate: the torque of basal drag for a unit spin about each axis. */
  drag: Doubles;
  /** Nine for each plate: the same for what resists at its boundaries. */
  resistance: Doubles;
  /** Three for each plate. */
  torque: Doubles;
}

/** For each ordered pair of plates, sums along their boundary as seen from the first. @block */
@unmanaged
export class PairSums {
  lengthKm: Doubles;
  collisionKm: Doubles;
  /** Three for each pair: Σ length × direction where they collide. */
  front: Doubles;
  /** Σ length × speed of one plate against the other. */
  slip: Doubles;
  /** Σ length × how much older, and so denser, the first plate's edge is than the second's. */
  excessAge: Doubles;
}

/** @inline */
function addOuter(matrices: Doubles, plate: i32, weight: f64, x: f64, y: f64, z: f64): void {
  addVector(matrices, 3 * plate, weight * x, x, y, z);
  addVector(matrices, 3 * plate + 1, weight * y, x, y, z);
  addVector(matrices, 3 * plate + 2, weight * z, x, y, z);
}

/** @inline */
function addVector(vectors: Doubles, index: i32, weight: f64, x: f64, y: f64, z: f64): void {
  vectors[3 * index] += weight * x;
  vectors[3 * index + 1] += weight * y;
  vectors[3 * index + 2] += weight * z;
}

/** Adds up areas and basal drag, from every `skip`th cell of every `skip`th row. @kernel */
export function sumInteriors(grid: Grid, surface: Surface, skip: i32, sums: PlateSums): void {
  for (let line = 0; line < grid.rowCount - 2; line += skip) {
    const row = grid.row(line);
    for (let cell = row.start; cell < row.end; cell += skip) {
      const plate = surface.plate[cell];
      const areaKm2 = f64(grid.areaKm2[cell]) * skip * skip;
      const isContinent = surface.thicknessKm[cell] > BUOYANT_CRUST_KM;
      const drag = isContinent ? areaKm2 * CONTINENT_DRAG : areaKm2;
      sums.areaKm2[plate] += areaKm2;
      if (isContinent) sums.continentKm2[plate] += areaKm2;
      addVector(sums.centre, plate, areaKm2, grid.x[cell], grid.y[cell], grid.z[cell]);
      addOuter(sums.drag, plate, -drag, grid.x[cell], grid.y[cell], grid.z[cell]);
      for (let axis = 0; axis < 3; axis++) sums.drag[9 * plate + 4 * axis] += drag;
    }
  }
}

/** Continents rank as younger than any seafloor. @inline */
function densityAge(surface: Surface, cell: i32): f32 {
  return surface.thicknessKm[cell] > BUOYANT_CRUST_KM ? -50 : min(surface.ageMyr[cell], 150);
}

/** Adds up slab pull, ridge push, trench suction and resistance along the boundaries. @kernel */
export function sumBoundaries(
  grid: Grid,
  surface: Surface,
  motion: Motion,
  boundaries: Boundaries,
  pointCount: i32,
  vigour: f32,
  sums: PlateSums,
  pairs: PairSums,
): void {
  const spin = motion.spinKmPerMyr;
  for (let point = 0; point < pointCount; point++) {
    const cell = boundaries.cell[point];
    const across = boundaries.across[point];
    const plate = surface.plate[cell];
    const other = surface.plate[across];
    const lengthKm = boundaries.lengthKm[point];
    const closing = boundaries.closingKmPerMyr[point];
    const role = boundaries.role[point];
    const pair = plate * MAX_PLATES + other;
    pairs.lengthKm[pair] += lengthKm;
    pairs.slip[pair] += lengthKm * boundaries.slipKmPerMyr[point];
    pairs.excessAge[pair] += lengthKm * (densityAge(surface, cell) - densityAge(surface, across));

    // The axis of a spin that carries this point straight at the other plate.
    const nx = boundaries.normal[3 * point];
    const ny = boundaries.normal[3 * point + 1];
    const nz = boundaries.normal[3 * point + 2];
    const ax = grid.y[cell] * nz - grid.z[cell] * ny;
    const ay = grid.z[cell] * nx - grid.x[cell] * nz;
    const az = grid.x[cell] * ny - grid.y[cell] * nx;
    // A slab pulls only once there is one, and a ridge pushes only while it spreads.
    const activity = vigour * ramp<f32>(abs(closing) / vigour, 0, 15);
    let force: f32 = 0;
    let resistanceKm: f32 = 0;
    if (closing < 0) force = -RIDGE_PUSH_PER_KM * activity;
    else if (role === Role.Overrides) force = TRENCH_SUCTION_PER_KM * activity;
    else if (role === Role.Dives) {
      force = SLAB_PULL_PER_KM * activity * sqrt(f32(0.2) + min(surface.ageMyr[cell], 100) / 100);
      resistanceKm = SLAB_RESISTANCE_KM;
    } else {
      pairs.collisionKm[pair] += lengthKm;
      addVector(pairs.front, pair, lengthKm, grid.x[cell], grid.y[cell], grid.z[cell]);
      resistanceKm = COLLISION_RESISTANCE_KM;
      force = resistanceKm * (spin[3 * other] * ax + spin[3 * other + 1] * ay + spin[3 * other + 2] * az);
    }
    addVector(sums.torque, plate, force * lengthKm, ax, ay, az);
    if (resistanceKm > 0) addOuter(sums.resistance, plate, resistanceKm * lengthKm, ax, ay, az);
  }
}
