import { dot, normalize, type Vector } from './vector.ts';

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const [POLE_Y, POLE_Z] = normalize([1, GOLDEN, 0]);

/** From the icosahedron's own axes, in which it has three mirror planes, to the planet's. */
const upright = ([x, y, z]: Vector): Vector => normalize([x, y * POLE_Z - z * POLE_Y, y * POLE_Y + z * POLE_Z]);

/** The northern ring, eastwards from 18°E. */
const RING: Vector[] = [
  [GOLDEN, 0, 1],
  [1, GOLDEN, 0],
  [-1, GOLDEN, 0],
  [-GOLDEN, 0, 1],
  [0, -1, GOLDEN],
];
const upper = RING.map(upright);
const lower = upper.map((_, index): Vector => {
  const [x, y, z] = upper[(index + 3) % 5];
  return [-x, -y, -z];
});

export const NORTH = 10;
export const SOUTH = 11;
export const VERTICES: readonly Vector[] = [...upper, ...lower, [0, 0, 1], [0, 0, -1]];

/**
 * The vertices at each patch's lattice corners (side, 0), (0, side), (0, 0) and (side, side).
 * The short diagonal joins the first two, and parts the patch into two faces.
 */
export const PATCH_CORNERS: readonly (readonly number[])[] = Array.from({ length: 10 }, (_, patch) => {
  const next = (patch + 1) % 5;
  return patch < 5 ? [patch, next, NORTH, 5 + patch] : [patch, 5 + next, next, SOUTH];
});

/** The vertices of the 32 faces that `locate` can name: four for each octant, in the order of its coefficients. */
export const FOLDED_FACES: readonly number[][] = Array.from({ length: 32 }, (_, code) => {
  const corners: [number, number, number][] = [
    [0, 1, GOLDEN],
    [1, GOLDEN, 0],
    [GOLDEN, 0, 1],
  ];
  const beyond: typeof corners = [
    [GOLDEN, 0, -1],
    [0, -1, GOLDEN],
    [-1, GOLDEN, 0],
  ];
  if (code % 4 > 0) corners[(code % 4) - 1] = beyond[(code % 4) - 1];
  return corners.map(([x, y, z]) => {
    const direction = upright([code & 4 ? -x : x, code & 8 ? -y : y, code & 16 ? -z : z]);
    return VERTICES.findIndex((vertex) => dot(vertex, direction) > 0.9);
  });
});
