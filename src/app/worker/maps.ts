import { InputError } from '../../compute/errors.ts';
import { earthHeightMap } from '../../formats/earth.ts';
import { MAX_SIDECAR_BYTES, withSidecar } from '../../formats/heightmap/options.ts';
import { MAX_HEIGHTMAP_BYTES } from '../../formats/heightmap/pixels.ts';
import { readHeightMap } from '../../formats/heightmap.ts';
import type { HeightMap } from '../../geology/given/height-map.ts';
import type { MapSource } from '../common/protocol.ts';

async function bytesOf(file: File, limitBytes: number): Promise<Uint8Array> {
  if (file.size > limitBytes) throw new InputError(`${file.name} is over the limit of ${limitBytes / 2 ** 20} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readMap(map: MapSource): Promise<HeightMap> {
  if (map === 'earth') return earthHeightMap();
  const { file, sidecar, options } = map;
  const all = sidecar ? withSidecar(options, await bytesOf(sidecar, MAX_SIDECAR_BYTES), sidecar.name) : options;
  return readHeightMap(await bytesOf(file, MAX_HEIGHTMAP_BYTES), file.name, all);
}
