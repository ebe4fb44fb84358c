// The relief that rock gives before rivers carve it: ranges, basins, scarps, volcanoes, shelves and the seafloor.
import { above, anyLane, LANES, Lanes, pick, splat } from 'lanes';
import { Floats, FloatsOut, Ints } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { locate } from '../grid/locate';
import { exponential, least, magnitude, mix, most, ramp, root, smoothRamp } from '../math/common';
import { coherence, findGrain, Grain } from './grain';
import { beginPatterns, cones, lumps, resolved, ridges, roughLumps, visitSite } from './patterns';
import { plateShare, platesAround } from './plates';
import { Terrain } from './terrain';

enum Pattern {
  Province,
  Massif,
  Fold,
  Scarp,
  Tableland,
  Shore,
  Shelf,
  Hill,
  Fracture,
  Swell,
  Cluster,
  Volcano,
  Seamount = 20,
}

const LONGEST_RANGE_KM: f32 = 760;
const SHELF_BREAK_M: f32 = 135;

/** The height of the ground above its valleys, which `rangesM` found, in deviations. */
let prominence: Lanes = splat(0);

/** Ranges and basins. Each octave is rough on the heights of those before it, and buried in their hollows. */
function ranges(folding: Lanes): Lanes {
  let sum = splat(0);
  let exposure = splat(1);
  let strength: f32 = 0.75;
  for (let km = LONGEST_RANGE_KM; resolved(km) > 0; km /= 2) {
    let octave = lumps(Pattern.Massif, km);
    const share = folding * splat(km > 500 ? 0 : km > 80 ? 0.88 : 0.7);
    if (anyLane(above(share, splat(0)))) {
      octave = octave * root(splat(1) - share * share) + ridges(Pattern.Fold, km, 1.9, 0.16, false) * share;
    }
    sum += octave * exposure * splat((km > 500 ? 0.55 : strength) * resolved(km));
    exposure = mix(splat(0.12), splat(1.15), smoothRamp(sum, -1.1, 0.9));
    if (km < 300) strength *= 0.66;
  }
  prominence = exposure;
  const overFloor = sum + splat(0.5);
  return mix(sum, (overFloor + root(overFloor * overFloor + splat(0.08))) * splat(0.5) - splat(0.62), splat(0.75));
}

/** Hard beds hold up tablelands, which end in ragged scarps. From −½ to ½. */
function tablelands(): Lanes {
  const bed = roughLumps(Pattern.Scarp, 1300, 20, 0.52);
  return (smoothRamp(bed, 0.3, 0.62) + smoothRamp(bed, -0.75, -0.5) * splat(0.6)) * ramp(bed, 6, 0) - splat(0.7);
}

function volcanoesM(volcanism: Lanes, baseM: Lanes): Lanes {
  let height = splat(0);
  for (let size = 0; size < 5; size++) {
    const footKm: f32 = 75 - 12 * f32(size);
    height = most(height, cones(Pattern.Volcano + size, footKm, volcanism * splat(1.3)) * splat(footKm / 75));
  }
  // Water bears part of a volcano's weight, so those that start from the seabed grow taller.
  return height * mix(splat(2600), splat(6000), ramp(baseM, 0, -2500));
}

function seafloorM(bareFloor: Lanes, province: Lanes): Lanes {
  let fabric = splat(0);
  for (let km: f32 = 150; resolved(km) > 0; km /= 2) {
    const strength: f32 = km > 30 ? 1 : 0.7;
    fabric += ridges(Pattern.Hill, km * 0.8, 1.8, 0.15, false) * splat(0.5 * strength * resolved(km * 0.8));
    if (km > 50) fabric += ridges(Pattern.Fracture, km, 5, 0.03, true) * splat(0.6 * resolved(km)) * coherence;
  }
  const swell = roughLumps(Pattern.Swell, 900, 50, 0.6);
  const density = ramp(roughLumps(Pattern.Cluster, 1700, 400, 0.7), 0, 4) * splat(0.8) + splat(0.05);
  let seamounts = splat(0);
  for (let size = 0; size < 4; size++) {
    const footKm: f32 = 62 - 13 * f32(size);
    seamounts = most(seamounts, cones(Pattern.Seamount + size, footKm, density) * splat(footKm * 62));
  }
  const floor = ramp(bareFloor, 0, 0.25);
  return fabric * bareFloor * province * splat(75) + (swell * splat(85) + seamounts) * floor;
}

/** Waves and sediment level the margin out to where it was `edgeM` deep, and the slope starts sharply there. */
function shelved(heightM: Lanes, edgeM: Lanes): Lanes {
  const depthM = -heightM;
  const shelfM = (splat(1.6 * SHELF_BREAK_M) * depthM) / (most(depthM, splat(0)) + splat(0.6) * edgeM);
  const slopeM = depthM - (edgeM - splat(SHELF_BREAK_M)) * ramp(depthM - edgeM, 2200, 0);
  return pick(above(heightM, splat(0)), heightM, -pick(above(depthM, edgeM), slopeM, shelfM));
}

/** How deep rivers may carve, which `surfaceM` found. */
let localReliefM: Lanes = splat(0);

function surfaceM(terrain: Terrain, cell: i32, strength: f32): Lanes {
  const baseM = terrain.baseM.lanes(cell);
  const folding = ramp(terrain.folding.lanes(cell), 0, 1);
  const variety = roughLumps(Pattern.Province, 2100, 1000, 0.7);
  const province = exponential(least(variety, splat(1.6)) * mix(splat(0.45), splat(0.16), folding));
  const ruggedM = terrain.ruggedM.lanes(cell) * province;
  let heightM = baseM + ruggedM * ranges(folding * smoothRamp(coherence, 0, 0.5));
  localReliefM = ruggedM * mix(prominence, splat(1), splat(0.3));

  const scarpM = ramp(baseM, 80, 900) * (splat(1) - folding * splat(0.7)) * splat(330 * strength);
  if (anyLane(above(scarpM, splat(0)))) heightM += scarpM * tablelands() * ramp(lumps(Pattern.Tableland, 2600), -1, 1);
  const volcanism = terrain.volcanism.lanes(cell);
  if (anyLane(above(volcanism, splat(0)))) heightM += volcanoesM(volcanism, baseM) * splat(strength);
  const bareFloor = terrain.bareFloor.lanes(cell);
  if (anyLane(above(bareFloor, splat(0)))) heightM += seafloorM(bareFloor, province) * splat(strength);

  const shore = ramp(magnitude(baseM), 700, 100);
  if (anyLane(above(shore, splat(0)))) {
    const scoured = ramp(terrain.ice.lanes(cell), 0, 1);
    heightM += roughLumps(Pattern.Shore, 520, 0, 0.62) * shore * mix(splat(18), splat(45), scoured) * province;
  }
  return shelved(heightM, mix(splat(SHELF_BREAK_M + 50), splat(750), ramp(lumps(Pattern.Shelf, 1500), -1.5, 1.5)));
}

/**
 * Draws the landforms at all the wavelengths that `grid` can show. Near a border between plates it draws them in the
 * frame of each, and blends. `reliefM` is the height of the ground above its valleys. @kernel
 */
export function drawLandforms(
  row: Row,
  grid: Grid,
  spacingKm: f32,
  terrain: Terrain,
  crustGrid: Grid,
  plateSets: Ints,
  worldToPlate: Floats,
  grain: Grain,
  strength: f32,
  stream: i32,
  elevationM: FloatsOut,
  reliefM: FloatsOut,
): void {
  beginPatterns(grid.radiusKm, spacingKm, stream);
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const x = grid.x.lanes(cell);
    const y = grid.y.lanes(cell);
    const z = grid.z.lanes(cell);
    locate(crustGrid, x, y, z);
    findGrain(grain, x, y, z);
    let sumM = splat(0);
    let sumReliefM = splat(0);
    for (let plates = platesAround(plateSets); plates !== 0; plates &= plates - 1) {
      const share = plateShare(plateSets, ctz(plates));
      visitSite(worldToPlate, ctz(plates), x, y, z);
      sumM += share * surfaceM(terrain, cell, strength);
      sumReliefM += share * localReliefM;
    }
    elevationM.setLanes(cell, sumM);
    reliefM.setLanes(cell, sumReliefM);
  }
}
