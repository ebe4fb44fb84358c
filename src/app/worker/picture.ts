import type { Grid } from '../../grid/grid.ts';
import type { Landscape } from '../../world/landscape.ts';
import { type Layer, layerFor } from '../../world/layers.ts';
import { naturalColour } from '../../world/natural-colour.ts';
import type { Colours, Picture, Sheet, Subject } from '../shared/picture.ts';
import { landward } from './landward.ts';
import { riverLines } from './river-lines.ts';
import { coarserClasses, coarserColours, packClasses, packRelief } from './sheets.ts';

/** Even on a phone, a cell of this level is wider than a pixel. */
const COARSEST_SHEET_LEVEL = 6;
const LAYERS_WITH_RIVERS = ['natural', 'elevation', 'biome', 'discharge'];

type Paint = Sheet['paint'];

/** The picture of a planet that is still forming. Its rivers would jump from frame to frame, so it has none. */
export function sketchPicture(landscape: Landscape, subject: Subject): Picture {
  const { grid } = landscape;
  const layer = layerFor(subject.layer, subject.month);
  return grid.scratch(() => {
    const paint = layer.palette.kind === 'picture' ? naturalColour(landscape) : layer.values(landscape, subject.month);
    const sheets = sheetsOf(landscape, layer, paint);
    const classes = layer.palette.kind === 'classes' ? classesIn(paint as Float32Array, grid) : [];
    return { ...subject, classes, radiusKm: grid.radiusKm, sheets, rivers: undefined, landward: landward(landscape) };
  });
}

export function finishedPicture(landscape: Landscape, subject: Subject): Picture {
  const rivers = LAYERS_WITH_RIVERS.includes(subject.layer) ? riverLines(landscape.grid, landscape.rivers) : undefined;
  return { ...sketchPicture(landscape, subject), rivers };
}

function sheetsOf({ ladder, grid: finest, elevationM: finestM }: Landscape, layer: Layer, finestPaint: Paint): Sheet[] {
  const hasClasses = layer.palette.kind === 'classes';
  const coarser = (paint: Paint, fine: Grid, grid: Grid): Paint => {
    if ('land' in paint) return mapColours(paint, (colours) => coarserColours(colours, fine, grid));
    return hasClasses ? coarserClasses(paint, fine, grid) : ladder.resample(paint, fine, grid);
  };
  const copy = (paint: Paint, grid: Grid): Paint => {
    if ('land' in paint) return mapColours(paint, (colours) => colours.slice());
    return hasClasses ? packClasses(paint, grid) : paint.slice();
  };

  const sheets: Sheet[] = [];
  for (let grid = finest, elevationM = finestM, paint = finestPaint; ; ) {
    const { level, spacingKm } = grid;
    sheets.push({ level, spacingKm, relief: packRelief(elevationM, grid), paint: copy(paint, grid) });
    if (level <= COARSEST_SHEET_LEVEL) return sheets;
    const next = ladder.at(level - 1);
    [grid, elevationM, paint] = [next, ladder.resample(elevationM, grid, next), coarser(paint, grid, next)];
  }
}

function classesIn(values: Float32Array, grid: Grid): number[] {
  const isPresent: boolean[] = [];
  grid.forEachCell((cell) => {
    if (values[cell] >= 0) isPresent[values[cell]] = true;
  });
  return Object.keys(isPresent).map(Number);
}

function mapColours({ land, water }: Colours, change: (colours: Int32Array) => Int32Array): Colours {
  return { land: change(land), water: change(water) };
}
