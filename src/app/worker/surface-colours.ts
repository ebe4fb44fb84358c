import type { Landscape } from '../../world/landscape.ts';
import { naturalColour } from '../../world/natural-colour.ts';
import type { Colours } from '../shared/picture.ts';

/** Ground this far above or below a lake's level is halfway to fully dry or wet. */
const SHORE_M = 25;

/**
 * The natural colours, with the land's alpha given over to lakes, since the globe draws rivers as lines. It passes ½
 * where the ground meets a lake's level, so shores follow the contours and not the cells.
 */
export function surfaceColours(landscape: Landscape): Colours {
  const { grid, elevationM } = landscape;
  const { lakeDepthM } = landscape.rivers;
  const { offsets } = grid;
  const colours = naturalColour(landscape);
  const { land } = colours;
  grid.forEachCell((cell) => {
    let dryM = -lakeDepthM[cell];
    if (dryM === 0) {
      dryM = 100 * SHORE_M;
      for (let edge = 0; edge < 6; edge++) {
        const next = cell + offsets[edge];
        if (lakeDepthM[next] === 0) continue;
        dryM = Math.min(dryM, Math.abs(elevationM[cell] - elevationM[next] - lakeDepthM[next]) + 1);
      }
    }
    land[cell] = (land[cell] & 0xffffff) | ((128 + (127 * dryM) / (Math.abs(dryM) + SHORE_M)) << 24);
  });
  grid.exchangeHalo(land);
  return colours;
}
