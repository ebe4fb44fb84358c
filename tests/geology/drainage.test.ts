import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drain, gatherRunoff, M3_PER_S_PER_MM_KM2 } from '../../src/geology/drainage.ts';
import { cellsOf, testLadder } from '../support.ts';
import { courseOf, distancesKm, roughGround } from './terrain.ts';

const ladder = await testLadder(7);

/** Priority-flood over every cell (Barnes, Lehman & Mulla 2014), with a sorted list for its queue. */
function plainFill(grid, elevationM, receiver) {
  const cells = cellsOf(grid).sort((a, b) => elevationM[b] - elevationM[a]);
  const queue = cells.filter(
    (cell) => elevationM[cell] <= 0 || (receiver[cell] === cell && elevationM[cell] === elevationM[cells.at(-1)]),
  );
  const filledM = new Map(queue.map((cell) => [cell, elevationM[cell]]));
  while (queue.length > 0) {
    const cell = queue.pop();
    for (const next of grid.neighbours(cell).filter((other) => !filledM.has(other))) {
      filledM.set(next, Math.max(elevationM[next], filledM.get(cell)));
      queue.splice(queue.findLastIndex((other) => filledM.get(other) >= filledM.get(next)) + 1, 0, next);
    }
  }
  return filledM;
}

test('on random terrain the fill equals plain priority-flood, and all land runs down it in order', () => {
  const terrain = fc.record({
    level: fc.integer({ min: 1, max: 4 }),
    stream: fc.integer(),
    riseM: fc.constantFrom(-1500, -300, 800, 20_000),
    persistence: fc.constantFrom(0.4, 0.8, 1.5),
    terraceM: fc.constantFrom(0.001, 50, 700),
  });
  const check = ({ level, stream, terraceM, ...shape }) => {
    const grid = ladder.at(level);
    grid.scratch(() => {
      const ground = roughGround(grid, stream, shape);
      const elevationM = grid.map((cell) => terraceM * Math.round(ground[cell] / terraceM));
      const { filledM, receiver, order } = drain(grid, elevationM, stream);
      const expectedM = plainFill(grid, elevationM, receiver);
      const cells = cellsOf(grid);
      expect(cells.filter((cell) => filledM[cell] !== expectedM.get(cell))).toEqual([]);
      const land = cells.filter((cell) => elevationM[cell] > 0);
      expect([...order].sort((a, b) => a - b)).toEqual(land);
      const place = new Map([...order].map((cell, index) => [cell, index]));
      const isSound = (cell, next = receiver[cell]) =>
        grid.neighbours(cell).includes(next) && filledM[next] <= filledM[cell] && !(place.get(next) > place.get(cell));
      const ends = land.filter((cell) => !isSound(cell));
      expect(ends.map((cell) => receiver[cell] - cell)).toEqual(land.length === cells.length ? [0] : []);
    });
  };
  fc.assert(fc.property(terrain, check), { seed: 1, numRuns: 120 });
});

test('all runoff reaches the sea', () => {
  const grid = ladder.at(6);
  const elevationM = roughGround(grid, 1);
  const runoffMm = grid.map((cell) => Math.max(elevationM[cell], 0));
  const dischargeM3PerS = gatherRunoff(grid, drain(grid, elevationM, 1), runoffMm);
  const atSea = cellsOf(grid).reduce((total, cell) => total + (elevationM[cell] > 0 ? 0 : dischargeM3PerS[cell]), 0);
  expect(atSea / (grid.integrate(runoffMm) * M3_PER_S_PER_MM_KM2)).toBeCloseTo(1, 5);
});

describe.each([
  ['a smooth cone', (km) => 4000 - km],
  ['a level plain', (km) => (km < 4000 ? 100 : -100)],
  ['a level plain around a small sea', (km) => (km > 300 ? 100 : -100)],
])('on %s', (_name, profileM) => {
  const grid = ladder.at(7);
  // Half way along an edge of the icosahedron, so that a seam crosses the land.
  const centre = grid.direction(grid.slot(0, grid.side / 2, 0));
  const fromCentreKm = distancesKm(grid, centre);
  const elevationM = grid.map((cell) => profileM(fromCentreKm[cell]));
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const tangent = (cell, at = grid.direction(cell)) => at.map((value, axis) => value - dot(at, centre) * centre[axis]);
  const along = tangent(grid.slot(0, grid.side / 2 + 9, 0)).map((value, _, all) => value / Math.hypot(...all));
  const across = [0, 1, 2].map(
    (i, _, __, [j, k] = [(i + 1) % 3, (i + 2) % 3]) => centre[j] * along[k] - centre[k] * along[j],
  );
  const bearing = (cell) => Math.atan2(dot(tangent(cell), across), dot(tangent(cell), along));
  const ring = cellsOf(grid).filter((cell) => Math.abs(fromCentreKm[cell] - 2500) < grid.spacingKm / 2);
  const courses = Array.from({ length: 12 }, (_, stream) =>
    grid.scratch(() => {
      const { receiver } = drain(grid, elevationM, stream);
      return ring.map((cell) => courseOf(receiver, cell));
    }),
  ).flat();

  test('rivers favour none of the six directions of the grid', () => {
    // The mean of cos 6θ is 1 if all rivers end on the grid's axes, and 0 if they end anywhere alike.
    const sixfold = (cell) => Math.cos(6 * bearing(cell));
    const drift = courses.reduce(
      (total, course) => total + sixfold(course[Math.min(25, course.length - 1)]) - sixfold(course[0]),
      0,
    );
    expect(Math.abs(drift / courses.length)).toBeLessThan(0.1);
  });

  test('no river is ruler-straight, and none wanders without end', () => {
    const turns = (course) =>
      course.filter((cell, at) => at > 1 && cell - course[at - 1] !== course[at - 1] - course[at - 2]);
    const shares = courses.map((course) => turns(course).length / course.length);
    const directKm = Math.abs(2500 - fromCentreKm[courses[0].at(-1)]);
    const meanKm = (grid.spacingKm * courses.flat().length) / courses.length;
    expect(Math.min(...shares)).toBeGreaterThan(0.1);
    expect(meanKm / directKm).toBeLessThan(1.6);
  });
});
