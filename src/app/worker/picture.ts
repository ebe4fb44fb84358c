import type { Grid } from '../../grid/grid.ts';
import type { Landscape } from '../../world/landscape.ts';
import { layerFor } from '../../world/layers.ts';
import { naturalColour } from '../../world/natural-colour.ts';
import type { Picture, RiverLines, Subject } from '../common/picture.ts';
import { landward } from './landward.ts';
import { riverLines } from './river-lines.ts';
import { sheetsOf } from './sheets.ts';

const LAYERS_WITH_RIVERS = ['natural', 'elevation', 'biome', 'basin'];

const linesOf = new WeakMap<Landscape, RiverLines>();

/** The picture of a planet that is still forming. Its rivers would jump from frame to frame, so it has none. */
export function sketchPicture(landscape: Landscape, subject: Subject): Picture {
  const { grid } = landscape;
  const { palette, values } = layerFor(subject.layer, subject.month);
  return grid.scratch(() => {
    const paint = palette.kind === 'picture' ? naturalColour(landscape) : values(landscape, subject.month);
    return {
      ...subject,
      classes: palette.kind === 'classes' ? classesIn(paint as Float32Array, grid, palette.classes.length) : [],
      radiusKm: grid.radiusKm,
      sheets: sheetsOf(landscape, paint, palette.kind === 'classes'),
      rivers: undefined,
      landward: landward(landscape),
    };
  });
}

export function finishedPicture(landscape: Landscape, subject: Subject): Picture {
  const picture = sketchPicture(landscape, subject);
  if (!LAYERS_WITH_RIVERS.includes(subject.layer)) return picture;
  const rivers = linesOf.get(landscape) ?? riverLines(landscape.grid, landscape.rivers);
  linesOf.set(landscape, rivers);
  return { ...picture, rivers };
}

function classesIn(values: Float32Array, grid: Grid, count: number): number[] {
  const isPresent = new Uint8Array(count);
  grid.forEachCell((cell) => {
    if (values[cell] < count) isPresent[values[cell]] = 1;
  });
  return [...isPresent.keys()].filter((number) => isPresent[number]);
}
