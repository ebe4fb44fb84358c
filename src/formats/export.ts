import { sampleRaster } from '../grid/raster.ts';
import type { Landscape } from '../world/landscape.ts';
import { LAYERS, type Layer } from '../world/layers.ts';
import { checkExportRequest, DEFAULT_WIDTH, type ExportRequest } from './export-request.ts';

/** A layer as the bytes of a file: equirectangular, north row first, from 180°W, sampled at pixel centres. */
export function exportLayer(landscape: Landscape, request: ExportRequest): Uint8Array {
  checkExportRequest(request);
  const { width = DEFAULT_WIDTH, month } = request;
  const { grid } = landscape;
  const layer: Layer = LAYERS[request.layer];
  const raster = grid.scratch(() => sampleRaster(grid, layer.values(landscape, month), layer.sampling, width));
  return new Uint8Array(raster.buffer);
}
