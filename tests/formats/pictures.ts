// Small pictures for the tests to read.
import { encode } from 'fast-png';

/** `valueAt` takes a latitude and longitude on the whole globe, and gives one value or one for each channel. */
export function paint(width, valueAt, height = width / 2) {
  return Array.from({ length: width * height }, (_, at) =>
    valueAt(90 - ((Math.floor(at / width) + 0.5) * 180) / height, (((at % width) + 0.5) * 360) / width - 180),
  ).flat();
}

export function png(width, valueAt, { depth = 8, channels = 1, height = width / 2, ...rest } = {}, options = {}) {
  const data = (depth === 16 ? Uint16Array : Uint8Array).from(paint(width, valueAt, height));
  return encode({ width, height, depth, channels, data, ...rest } as never, options);
}

export const f32 = (width, valueAt, height = width / 2) =>
  new Uint8Array(Float32Array.from(paint(width, valueAt, height)).buffer);

export function heightsOf({ width, height, readRow }) {
  const heightsM = new Float32Array(width * height);
  for (let row = 0; row < height; row++) readRow(row, heightsM.subarray(row * width, (row + 1) * width));
  return heightsM;
}
