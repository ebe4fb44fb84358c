import { add, dot, normalize, scale, type Vector } from '../../grid/vector.ts';
import type { Landscape } from '../../world/landscape.ts';

const LEVEL = 3;
const CLIMBS = 4;

let last: Vector | undefined;

/** Where a view shows most land. It climbs from its last answer, so that it follows one continent as that drifts. */
export function landward({ ladder, grid: fine, elevationM }: Landscape): Vector {
  const grid = ladder.at(LEVEL);
  const heightM = ladder.resample(elevationM, fine, grid);
  const land: Vector[] = [];
  grid.forEachCell((cell) => {
    if (heightM[cell] > 0) land.push(grid.direction(cell));
  });
  // The icy poles count for less, which also keeps the view near the equator.
  const weight = (place: Vector, eye: Vector): number => Math.max(0, dot(place, eye)) ** 2 * (1 - place[2] ** 2);
  const pull = (eye: Vector): Vector =>
    land.reduce((sum, place) => add(sum, scale(place, weight(place, eye))), scale(eye, 1e-3));
  const strength = (eye: Vector): number => dot(pull(eye), eye);
  let eye = last ?? land.reduce((best, place) => (strength(place) > strength(best) ? place : best), [1, 0, 0]);
  for (let climb = 0; climb < CLIMBS; climb++) eye = normalize(pull(eye));
  last = eye;
  return eye;
}
