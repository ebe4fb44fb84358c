import type { Landscape } from './landscape.ts';
import { LAYERS, type LayerName } from './layers.ts';
import { checkNumber, type Limits } from './settings/setting.ts';

export const LATITUDE: Limits = { range: [-90, 90], unit: '°' };
/** Both conventions: from 180°W, and eastwards from 0. */
export const LONGITUDE: Limits = { range: [-180, 360], unit: '°' };

/** Every layer that has numbers, in the cell at a place. North and east are positive. */
export function valuesAt(
  landscape: Landscape,
  latitude: number,
  longitude: number,
): Partial<Record<LayerName, number>> {
  const { grid } = landscape;
  const { sin, cos } = grid.compute.math;
  const north = (checkNumber('latitude', latitude, LATITUDE) * Math.PI) / 180;
  const east = (checkNumber('longitude', longitude, LONGITUDE) * Math.PI) / 180;
  const cell = grid.cellAt([cos(north) * cos(east), cos(north) * sin(east), sin(north)]);
  const layers = Object.entries(LAYERS).filter(([, { palette }]) => palette.kind !== 'picture');
  return Object.fromEntries(layers.map(([name, layer]) => [name, grid.scratch(() => layer.values(landscape)[cell])]));
}
