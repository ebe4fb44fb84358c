import type { Grid } from '../grid/grid.ts';
import type { Climate } from './climate.ts';

export type BiomeSettings = object;

export interface Terrain {
  grid: Grid;
  elevationM: Float32Array;
  lakeDepthM: Float32Array;
  dischargeM3PerS: Float32Array;
}

export function classifyBiomes({ grid }: Terrain, _climate: Climate, _settings: BiomeSettings): Uint8Array {
  return grid.bytes();
}

/** A biome's number is its place in this list. */
export const BIOMES = [
  'Ocean',
  'Ice',
  'Lake',
  'Beach',
  'Wetland',
  'Grassland',
  'Savanna',
  'Desert',
  'Forest',
  'Taiga',
  'Tundra',
  'Hills',
  'Mountains',
] as const;
export type Biome = (typeof BIOMES)[number];
