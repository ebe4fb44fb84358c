import jpeg from 'jpeg-js';
import { InputError } from '../../compute/errors.ts';
import { interleavedRows, type Pixels } from './pixels.ts';

/** The decoder takes about 25 bytes a pixel. It checks this limit on reading the header. */
const MOST_MEGAPIXELS = 60;

export function readJpeg(bytes: Uint8Array): Pixels {
  try {
    const { width, height, data } = jpeg.decode(bytes, {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      maxResolutionInMP: MOST_MEGAPIXELS,
      maxMemoryUsageInMB: 32 * MOST_MEGAPIXELS,
    });
    return { width, height, white: 255, step: 1, readRow: interleavedRows(data, width, 3, 255) };
  } catch (error) {
    if (!String(error).includes('limit exceeded')) throw error;
    throw new InputError(`is over the limit of ${MOST_MEGAPIXELS} million pixels for a JPEG. Save it as a PNG.`);
  }
}
