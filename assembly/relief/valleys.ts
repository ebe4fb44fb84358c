// What running water and ice do to one level's landforms.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { least, mix, most, ramp } from '../math/common';
import { Flow, stepKm } from '../water/flow';

/** The slope of a river of 1 m³/s that keeps pace with uplift, for each metre of local relief. */
const STEEPNESS_PER_KM: f32 = 0.035;
/** Just enough for water to find its way. */
const LEAST_SLOPE_M_PER_KM: f32 = 0.01;

/**
 * Cuts each valley towards the profile of stream power in balance, slope ∝ discharge^−½, working upstream.
 * A river of `typicalM3PerS` cuts at most `depthShare` of the local relief. Ice cuts below the profile. @kernel
 */
export function cutValleys(
  grid: Grid,
  flow: Flow,
  dischargeM3PerS: Floats,
  reliefM: Floats,
  ice: Floats,
  depthShare: f32,
  typicalM3PerS: f32,
  elevationM: Floats,
  cutM: FloatsOut,
): void {
  for (let index = 0; index < flow.landCount; index++) {
    const cell = flow.order[index];
    const next = flow.receiver[cell];
    const power = sqrt<f32>(dischargeM3PerS[cell] / typicalM3PerS);
    const slope = (STEEPNESS_PER_KM * reliefM[cell]) / sqrt<f32>(dischargeM3PerS[cell] + 1);
    const floorM = most<f32>(elevationM[next] - cutM[next], 0) + slope * stepKm(grid, cell, next);
    const deepestM = (reliefM[cell] * depthShare * 2.6 * power) / (2.5 + power + (power * power) / 20);
    cutM[cell] = least<f32>(
      most<f32>(elevationM[cell] - floorM, 0) * 0.96 + ice[cell] * deepestM * ramp<f32>(reliefM[cell], 60, 250) * 0.7,
      deepestM,
    );
  }
}

/** Lowers the valleys, and lifts the land by what was taken around it, as isostasy does. @kernel */
export function carveAndRebound(row: Row, cutM: Floats, meanCutM: Floats, elevationM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const reboundM = least(meanCutM.lanes(cell), most(heightM, splat(0)));
    elevationM.setLanes(cell, heightM - cutM.lanes(cell) + reboundM);
  }
}

/** Sediment fills most of each hollow, and leaves a floor that still slopes. Ice keeps its hollows bare. @kernel */
export function siltHollows(row: Row, filledM: Floats, ice: Floats, share: f32, elevationM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const silted = mix(splat(share), splat(0.7 * share), ramp(ice.lanes(cell), 0, 1));
    elevationM.setLanes(cell, mix(elevationM.lanes(cell), filledM.lanes(cell), silted));
  }
}

/** How deep a lake may be before its river cuts the sill. @kernel */
export function allowLakes(row: Row, elevationM: Floats, ice: Floats, chance: Floats, surfaceM: Floats): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const depthM = ramp(ice.lanes(cell), 0.2, 1) * splat(8) + ramp(chance.lanes(cell), 0.9, 1.6) * splat(60);
    surfaceM.setLanes(cell, elevationM.lanes(cell) + depthM);
  }
}

/** Cuts every sill down until no water stands above `surfaceM`, which it uses up. Land stays land. @kernel */
export function breachSills(grid: Grid, flow: Flow, surfaceM: Floats, elevationM: FloatsOut): void {
  for (let index = flow.landCount - 1; index >= 0; index--) {
    const cell = flow.order[index];
    const next = flow.receiver[cell];
    const levelM = surfaceM[cell];
    elevationM[cell] = least(elevationM[cell], levelM);
    const onwardM = most<f32>(levelM - LEAST_SLOPE_M_PER_KM * stepKm(grid, cell, next), levelM * 0.99);
    surfaceM[next] = least(surfaceM[next], onwardM);
  }
}
