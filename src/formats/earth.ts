import { platform } from '#platform';
import type { HeightMap } from '../geology/given/height-map.ts';
import { readHeightMap } from './heightmap.ts';

/** Earth's relief, from ETOPO5. The file holds its own height range and credit. */
export async function earthHeightMap(): Promise<HeightMap> {
  const bytes = await platform.readBytes(new URL('../../src/formats/earth.png', import.meta.url));
  return readHeightMap(new Uint8Array(bytes as ArrayBuffer), 'Earth');
}
