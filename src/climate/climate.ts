import type { Grid } from '../grid/grid.ts';
import type { Ladder } from '../grid/ladder.ts';
import type { Planet } from '../system/planet.ts';

export type ClimateSettings = object;

/** The year's means and totals on the relief's grid. */
export interface Climate {
  temperatureC: Float32Array;
  precipitationMm: Float32Array;
  runoffMm: Float32Array;
  lakeLossMm: Float32Array;
}

/** `sketch` takes a few milliseconds, and serves the pictures of a planet that is still forming. */
export type ClimateEffort = 'full' | 'sketch';

export function computeClimate(
  _ladder: Ladder,
  grid: Grid,
  elevationM: Float32Array,
  _planet: Planet,
  _settings: ClimateSettings,
  _effort: ClimateEffort,
): Climate {
  const temperatureC = grid.map(
    (cell) => 28 - 45 * grid.z[cell] * grid.z[cell] - 0.0065 * Math.max(0, elevationM[cell]),
  );
  return {
    temperatureC,
    precipitationMm: grid.floats().fill(800),
    runoffMm: grid.floats().fill(300),
    lakeLossMm: grid.floats(),
  };
}

export const MONTHS = 12;

export function monthTemperatureC(climate: Climate, _month: number): Float32Array {
  return climate.temperatureC;
}

export function monthPrecipitationMm(climate: Climate, _month: number): Float32Array {
  return climate.precipitationMm;
}
