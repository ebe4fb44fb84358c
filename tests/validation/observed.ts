// The observations that the Earth preset is scored against. docs/imports.md describes the files.
import { join } from 'node:path';
import { InputError } from '../../src/compute/errors.ts';
import { readFileBytes } from '../../src/platform/node-files.ts';

const read = async (folder, name) => new Uint8Array(await readFileBytes(join(folder, name), 2 ** 24, 'Earth data'));

async function raster(folder, name, Type, width) {
  const file = `${name}_${width}x${width / 2}.${Type === Uint8Array ? 'u8' : 'f32'}`;
  const { buffer } = await read(folder, file);
  if (buffer.byteLength !== (Type.BYTES_PER_ELEMENT * width * width) / 2) {
    throw new InputError(`${join(folder, file)} does not hold ${width} by ${width / 2} values.`);
  }
  return { width, values: new Type(buffer) };
}

export async function readObserved(folder) {
  return {
    koppen: await raster(folder, 'koppen', Uint8Array, 720),
    januaryC: await raster(folder, 'temperature_january', Float32Array, 360),
    julyC: await raster(folder, 'temperature_july', Float32Array, 360),
    rainMm: await raster(folder, 'precipitation_annual', Float32Array, 360),
    rivers: JSON.parse(new TextDecoder().decode(await read(folder, 'rivers.json'))).rivers,
  };
}

/** The pixel that holds a place. */
export function valueAt({ width, values }, latitude, longitude) {
  const row = Math.min(width / 2 - 1, Math.floor(((90 - latitude) / 360) * width));
  return values[row * width + (Math.floor(((longitude + 180) / 360) * width) % width)];
}
