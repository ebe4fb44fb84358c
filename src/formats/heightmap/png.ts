import { type DecodedPng, decode } from 'fast-png';
import { InputError } from '../../compute/errors.ts';
import { parseHeightRange } from './options.ts';
import { brightness, checkSize, interleavedRows, type Pixels, without } from './pixels.ts';

/** Places in the header chunk, which comes first. */
const [NAME_AT, WIDTH_AT, HEIGHT_AT, DEPTH_AT, INTERLACE_AT] = [12, 16, 20, 24, 28];
const IHDR = 0x49484452;

export function readPng(bytes: Uint8Array): Pixels {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (header.getUint32(NAME_AT) !== IHDR) throw new Error('it has no header');
  checkSize(header.getUint32(WIDTH_AT), header.getUint32(HEIGHT_AT));
  // The decoder would scramble these.
  if (bytes[INTERLACE_AT] && bytes[DEPTH_AT] < 8) {
    throw new InputError('is interlaced with under 8 bits a pixel. Save it without interlacing, or with 8 bits.');
  }
  const png = decode(bytes, { checkCrc: true });
  const { width, height, depth, channels, transparency, text } = png;
  const palette = channels === 1 ? png.palette : undefined;
  const white = palette ? 255 : (1 << depth) - 1;
  const rows = palette || depth < 8 ? packedRows(png) : interleavedRows(png.data, width, channels, white);
  const [red, green = red, blue = red] = transparency ?? [];
  return {
    width,
    height,
    white,
    step: 1,
    readRow: transparency ? without(brightness(red, green, blue), rows) : rows,
    heightRangeM: text.heightRangeM ? parseHeightRange(text.heightRangeM) : undefined,
    credit: text.Copyright,
  };
}

/** Rows of 1 to 8 bits a pixel, which are greys or places in a palette. */
function packedRows({ data, width, depth, palette }: DecodedPng): Pixels['readRow'] {
  const shades = palette?.map(([red, green, blue, alpha = 255]) =>
    alpha < 128 ? Number.NaN : brightness(red, green, blue),
  );
  const rowBytes = Math.ceil((width * depth) / 8);
  return (row, out) => {
    for (let column = 0, bit = 0; column < width; column++, bit += depth) {
      const value = (data[row * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
      out[column] = shades ? shades[value] : value;
    }
  };
}
