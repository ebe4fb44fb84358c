import { type HeightMap, WHOLE_GLOBE } from '../../../src/geology/given/height-map.ts';
import { layRelief } from '../../../src/geology/given/relief.ts';
import { sampleRaster } from '../../../src/grid/raster.ts';
import { type Case, hills } from '../case.ts';

/** Between them, the two run every kernel of an import. */
export const cases: Case[] = (['nothing', 'relief'] as const).map((lacks) => ({
  name: lacks === 'relief' ? 'import a sketch' : 'import a heightmap',
  prepare(grid, ladder) {
    const width = lacks === 'relief' ? 2 * grid.side : 16 * Math.min(grid.side, 128);
    const heightsM = sampleRaster(grid, hills(grid), 'linear', width).map((height) => 2000 * height - 1000);
    const map: HeightMap = {
      source: { name: 'hills' },
      width,
      height: width / 2,
      bounds: { ...WHOLE_GLOBE, south: -80 },
      readRow: (row, outM) => outM.set(heightsM.subarray(row * width, (row + 1) * width)),
      stepM: 20,
      lacks,
      notes: [],
    };
    const water = { runoffMm: grid.floats().fill(300), lakeLossMm: grid.floats(), temperatureC: grid.floats() };
    const elevationM = grid.floats();
    return () => layRelief(ladder, grid, map, { seed: 1, waterOn: () => water }, elevationM);
  },
}));
