import { InputError } from '../../compute/errors.ts';
import { checkSize, type Pixels } from './pixels.ts';

/** Little-endian numbers with no header: `.r16` holds shades, and `.f32` metres. */
export function readRaw(bytes: Uint8Array, format: 'r16' | 'f32', givenWidth: number | undefined): Pixels {
  const size = format === 'r16' ? 2 : 4;
  const count = bytes.length / size;
  const width = givenWidth ?? usualWidth(count);
  if (width === undefined || !Number.isInteger(count / width)) {
    const shape = width === undefined ? 'a 2:1 or square picture' : `whole rows of ${width}`;
    throw new InputError(`has ${bytes.length} bytes, which do not make ${shape}. It is cut off, or needs its width.`);
  }
  const height = count / width;
  checkSize(width, height);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const readRow: Pixels['readRow'] = (row, out) => {
    for (let column = 0, at = row * width * size; column < width; column++, at += size) {
      out[column] = size === 2 ? view.getUint16(at, true) : view.getFloat32(at, true);
    }
  };
  return { width, height, readRow, ...(format === 'r16' ? { white: 65_535, step: 1 } : { step: 0 }) };
}

/** Of a picture that is 2:1, square, or (2n − 1) by n as game engines like it. */
function usualWidth(count: number): number | undefined {
  return [Math.sqrt(2 * count), Math.sqrt(count), (Math.sqrt(1 + 8 * count) - 1) / 2].find(
    (width) => Number.isInteger(width) && count % width === 0,
  );
}
