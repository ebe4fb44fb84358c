import { encode as encodePng } from 'fast-png';
import { sampleRaster } from '../grid/raster.ts';
import type { Landscape } from '../world/landscape.ts';
import { LAYERS } from '../world/layers.ts';
import { renderPicture } from '../world/picture.ts';
import { checkExportRequest, DEFAULT_WIDTH, type ExportRequest } from './export-request.ts';

/** A layer as the bytes of a file: equirectangular, north row first, from 180°W, sampled at pixel centres. */
export function exportLayer(landscape: Landscape, request: ExportRequest): Uint8Array {
  checkExportRequest(request);
  const { layer, format, width = DEFAULT_WIDTH, month } = request;
  if (format === 'png') {
    return encodePng({
      width,
      height: width / 2,
      channels: 3,
      data: renderPicture(landscape, layer, { width, month }),
    });
  }
  const { grid } = landscape;
  const { values, sampling } = LAYERS[layer];
  return new Uint8Array(grid.scratch(() => sampleRaster(grid, values(landscape, month), sampling, width)).buffer);
}
