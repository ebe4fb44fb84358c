import type { Landscape } from './landscape.ts';
import { riverCurves } from './river-curves.ts';

/** As on a map, rivers are wider than life: this discharge is one pixel wide where a pixel is `ONE_PIXEL_KM` long. */
const ONE_PIXEL_M3_PER_S = 16_000;
const ONE_PIXEL_KM = 16;
const THINNEST_PX = 0.16;
/** A river needs a wet climate's runoff from a few cells, or every cell would have one. */
const LEAST_M3_PER_S_PER_KM2_OF_CELL = 0.06;
const FLOATS_PER_STROKE = 6;

/** The rivers of an equirectangular picture, as the strokes that the `inkRivers` kernel reads. It allocates. */
export function riverStrokes(
  { grid, rivers }: Landscape,
  width: number,
): { strokes: Float32Array; strokeCount: number } {
  const { receiver, dischargeM3PerS } = rivers;
  const { arena, math } = grid.compute;
  const pixelKm = (2 * Math.PI * grid.radiusKm) / width;
  const scale = Math.sqrt(ONE_PIXEL_KM / pixelKm);
  const widthPx = (flowM3PerS: number): number => scale * Math.sqrt(flowM3PerS / ONE_PIXEL_M3_PER_S);
  const leastM3PerS = Math.max(
    (ONE_PIXEL_M3_PER_S * THINNEST_PX * THINNEST_PX) / (scale * scale),
    (LEAST_M3_PER_S_PER_KM2_OF_CELL * grid.surfaceKm2) / grid.cellCount,
  );
  const reaches: number[] = [];
  grid.forEachCell((cell) => {
    if (dischargeM3PerS[cell] > leastM3PerS && receiver[cell] !== cell) reaches.push(cell);
  });

  const pieces = Math.min(Math.ceil(grid.spacingKm / pixelKm / 2), 8);
  const strokes = arena.floats(FLOATS_PER_STROKE * pieces * reaches.length);
  let strokeCount = 0;
  for (const { start, bend, end, startM3PerS, endM3PerS } of riverCurves(grid, rivers, reaches)) {
    let [lastColumn, lastRow] = [0, 0];
    for (let piece = 0; piece <= pieces; piece++) {
      const [along, rest] = [piece / pieces, 1 - piece / pieces];
      const [x, y, z] = start.map(
        (_, axis) => rest * (rest * start[axis] + 2 * along * bend[axis]) + along * along * end[axis],
      );
      const cosine = Math.sqrt(x * x + y * y);
      const column = (math.atan2(y, x) / (2 * Math.PI) + 0.5) * width;
      const row = (0.25 - math.atan2(z, cosine) / (2 * Math.PI)) * width;
      if (piece > 0) {
        const turns = Math.round((column - lastColumn) / width);
        const flowM3PerS = startM3PerS + (endM3PerS - startM3PerS) * (along - 0.5 / pieces);
        // A river fades in from where it is first drawn.
        const thicknessPx = widthPx(Math.max(flowM3PerS - 0.8 * leastM3PerS, 0));
        strokes.set(
          [lastColumn + turns * width, lastRow, column, row, thicknessPx, cosine],
          FLOATS_PER_STROKE * strokeCount++,
        );
      }
      [lastColumn, lastRow] = [column, row];
    }
  }
  return { strokes, strokeCount };
}
