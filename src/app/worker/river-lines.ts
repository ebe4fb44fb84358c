import type { Rivers } from '../../geology/rivers.ts';
import type { Grid } from '../../grid/grid.ts';
import { add, cross, normalize, scale, subtract, type Vector } from '../../grid/vector.ts';
import type { RiverLines } from '../shared/picture.ts';

/** A river is drawn once it carries a wet climate's runoff from a few cells. */
const LEAST_M3_PER_S_PER_KM2_OF_CELL = 0.04;
/** Only the largest rivers of a fine level are drawn, so that the mesh stays small. */
const MOST_REACHES = 40_000;
const POINTS_PER_REACH = 7;
/** How far a river may stray from a cell's centre, in cell spacings, so that none runs straight along the lattice. */
const STRAY = 0.2;

const midpoint = (a: Vector, b: Vector): Vector => scale(add(a, b), 0.5);

/**
 * One curve for each cell that a river leaves: from halfway to the next cell, around that cell, to halfway to the one
 * after. Consecutive curves share their ends and tangents, so rivers bend smoothly and tributaries merge into them.
 */
export function riverLines(grid: Grid, rivers: Rivers): RiverLines {
  const { receiver, dischargeM3PerS } = rivers;
  const reaches = largestReaches(grid, rivers);
  const isFed = new Set(reaches.map((cell) => receiver[cell]));
  const vertices = 2 * POINTS_PER_REACH * reaches.length;
  const positions = new Float32Array(3 * vertices);
  const banks = new Float32Array(4 * vertices);
  const indices = new Uint32Array(6 * (POINTS_PER_REACH - 1) * reaches.length);

  let [vertex, index] = [0, 0];
  for (const cell of reaches) {
    const next = receiver[cell];
    const [from, bend] = [course(grid, cell), course(grid, next)];
    const start = isFed.has(cell) ? midpoint(from, bend) : from;
    // A last reach runs on past the centre of its cell of sea, and the shader cuts it at the coast.
    const isLast = receiver[next] === next;
    const end = isLast ? add(bend, scale(subtract(bend, from), 0.3)) : midpoint(bend, course(grid, receiver[next]));
    const startM3PerS = isFed.has(cell) ? dischargeM3PerS[cell] : 0;
    // A tributary keeps near its own width up to the confluence.
    const endM3PerS = isLast ? dischargeM3PerS[cell] : Math.min(dischargeM3PerS[next], 2 * dischargeM3PerS[cell]);
    for (let point = 0; point < POINTS_PER_REACH; point++) {
      const along = point / (POINTS_PER_REACH - 1);
      const before = add(start, scale(subtract(bend, start), along));
      const tangent = subtract(add(bend, scale(subtract(end, bend), along)), before);
      const position = normalize(add(before, scale(tangent, along)));
      const right = normalize(cross(tangent, position));
      const flowM3PerS = Math.max(1, startM3PerS + (endM3PerS - startM3PerS) * along);
      if (point > 0) {
        indices.set([vertex - 2, vertex - 1, vertex, vertex - 1, vertex + 1, vertex], index);
        index += 6;
      }
      for (const side of [-1, 1]) {
        positions.set(position, 3 * vertex);
        banks.set(scale(right, side), 4 * vertex);
        banks[4 * vertex++ + 3] = side * flowM3PerS;
      }
    }
  }
  return { positions, banks, indices };
}

/** The cells whose outflow is drawn. */
function largestReaches(grid: Grid, { receiver, dischargeM3PerS, lakeDepthM }: Rivers): number[] {
  const leastM3PerS = (LEAST_M3_PER_S_PER_KM2_OF_CELL * grid.surfaceKm2) / grid.cellCount;
  const cells: number[] = [];
  grid.forEachCell((cell) => {
    if (dischargeM3PerS[cell] < leastM3PerS || receiver[cell] === cell) return;
    const next = receiver[cell];
    const isUnderLake = lakeDepthM[cell] > 0 && lakeDepthM[next] > 0 && lakeDepthM[receiver[next]] > 0;
    if (!isUnderLake) cells.push(cell);
  });
  if (cells.length <= MOST_REACHES) return cells;
  const cutM3PerS = Float32Array.from(cells, (cell) => dischargeM3PerS[cell]).sort()[cells.length - MOST_REACHES - 1];
  return cells.filter((cell) => dischargeM3PerS[cell] > cutM3PerS);
}

/** The point near a cell's centre that its river bends around. */
function course(grid: Grid, cell: number): Vector {
  const mixed = Math.imul(cell ^ (Math.imul(cell, 0x9e3779b1) >>> 15), 0x85ebca6b);
  const stray = (shift: number): number => (((mixed >>> shift) & 255) / 127.5 - 1) * STRAY;
  return add(grid.direction(cell), scale([stray(8), stray(16), stray(24)], grid.spacingKm / grid.radiusKm));
}
