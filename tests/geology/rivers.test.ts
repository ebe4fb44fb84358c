import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drain, M3_PER_S_PER_MM_KM2 } from '../../src/geology/drainage.ts';
import { riverBasins, STREAM_HEAD_KM2, streamOrder } from '../../src/geology/river-network.ts';
import { computeRivers, LAKE_KINDS } from '../../src/geology/rivers.ts';
import { cellsOf, testLadder } from '../support.ts';
import { courseOf, distancesKm, evenClimate, patchyClimate, roughGround } from './terrain.ts';

const ladder = await testLadder(7);
const sum = (cells, valueAt) => cells.reduce((total, cell) => total + valueAt(cell), 0);
const landOf = (grid, elevationM) => cellsOf(grid).filter((cell) => elevationM[cell] > 0);
const kindAt = ({ lakeKind }, cell) => LAKE_KINDS[lakeKind[cell]];

describe.each([
  ['rough ground', 6, (grid) => roughGround(grid, 1)],
  ['ground full of pits', 5, (grid) => roughGround(grid, 2, { riseM: 600, persistence: 0.9 })],
  ['terraces', 5, (grid, ground = roughGround(grid, 3)) => grid.map((cell) => 200 * Math.ceil(ground[cell] / 200))],
  ['a world without a sea', 4, (grid) => roughGround(grid, 4, { riseM: 9000 })],
  ['a level world', 3, (grid) => grid.map(() => 10)],
  ['level 1', 1, (grid) => roughGround(grid, 5, { riseM: 300 })],
])('on %s', (_name, level, relief) => {
  const grid = ladder.at(level);
  const elevationM = relief(grid);
  const water = patchyClimate(grid, 77);
  const rivers = computeRivers(grid, elevationM, water, 1);
  const { receiver, lakeDepthM, dischargeM3PerS, drainageAreaKm2 } = rivers;
  const land = landOf(grid, elevationM);
  const surfaceM = (cell) => elevationM[cell] + lakeDepthM[cell];
  const mouths = land.filter((cell) => receiver[cell] === cell || elevationM[receiver[cell]] <= 0);
  const flowOf = (depthMm) => (cell) => depthMm[cell] * grid.areaKm2[cell] * M3_PER_S_PER_MM_KM2;

  test('every river runs downhill, from neighbour to neighbour, to the sea or the bottom of a closed basin', () => {
    const stray = land.filter((cell) => receiver[cell] !== cell && !grid.neighbours(cell).includes(receiver[cell]));
    expect(stray).toEqual([]);
    expect(land.filter((cell) => surfaceM(receiver[cell]) > surfaceM(cell) + 0.002)).toEqual([]);
    const ends = new Set(land.map((cell) => courseOf(receiver, cell).at(-1)));
    const inland = [...ends].filter((cell) => elevationM[cell] > 0);
    const hasWayDown = (cell) => grid.neighbours(cell).some((next) => elevationM[next] < elevationM[cell]);
    expect(inland.filter((cell) => hasWayDown(cell) || kindAt(rivers, cell) === 'Fresh lake')).toEqual([]);
  });

  test('no lake stands above its dry shore', () => {
    const leaks = (cell) => grid.neighbours(cell).some((next) => surfaceM(next) < surfaceM(cell) - 0.002);
    expect(land.filter((cell) => lakeDepthM[cell] > 0 && leaks(cell))).toEqual([]);
  });

  test('all land drains through the mouths, and all runoff does so or evaporates from a lake', () => {
    const landKm2 = sum(land, (cell) => grid.areaKm2[cell]);
    expect(sum(mouths, (cell) => drainageAreaKm2[cell]) / landKm2).toBeCloseTo(1, 4);
    const runoff = sum(land, flowOf(water.runoffMm));
    const lost = runoff - sum(mouths, (cell) => dischargeM3PerS[cell]);
    const lakes = land.filter((cell) => lakeDepthM[cell] > 0);
    // Ground that is just awash has no depth, but loses water too.
    const isAwash = (cell) => grid.neighbours(cell).some((next) => elevationM[next] === elevationM[cell]);
    const awash = land.filter((cell) => lakeDepthM[cell] === 0 && isAwash(cell));
    const loss = (cells) => sum(cells, flowOf(water.lakeLossMm));
    expect(lost).toBeGreaterThan(loss(lakes) - 1e-5 * runoff);
    expect(lost).toBeLessThan(loss(lakes) + loss(awash) + 1e-5 * runoff);
  });

  test('lakes that lose nothing fill every depression', () => {
    const full = computeRivers(grid, elevationM, evenClimate(grid, 300, 0), 1);
    const { filledM } = drain(grid, elevationM, 9);
    const depthM = (cell) => Math.fround(filledM[cell] - elevationM[cell]);
    expect(land.filter((cell) => full.lakeDepthM[cell] !== depthM(cell))).toEqual([]);
  });
});

test('on random terrain in a random climate, all land drains downhill to a mouth', () => {
  const country = fc.record({
    level: fc.integer({ min: 1, max: 4 }),
    stream: fc.integer(),
    riseM: fc.constantFrom(-300, 1500, 20_000),
    persistence: fc.constantFrom(0.4, 0.8, 1.5),
    terraceM: fc.constantFrom(0.001, 50, 700),
  });
  const check = ({ level, stream, terraceM, ...shape }) => {
    const grid = ladder.at(level);
    grid.scratch(() => {
      const ground = roughGround(grid, stream, shape);
      const elevationM = grid.map((cell) => terraceM * Math.round(ground[cell] / terraceM));
      const { receiver, lakeDepthM, drainageAreaKm2 } = computeRivers(
        grid,
        elevationM,
        patchyClimate(grid, ~stream),
        1,
      );
      const land = landOf(grid, elevationM);
      const surfaceM = (cell) => elevationM[cell] + lakeDepthM[cell];
      expect(land.filter((cell) => surfaceM(receiver[cell]) > surfaceM(cell) + 0.005)).toEqual([]);
      const mouths = land.filter((cell) => receiver[cell] === cell || elevationM[receiver[cell]] <= 0);
      const missingKm2 = sum(land, (cell) => grid.areaKm2[cell]) - sum(mouths, (cell) => drainageAreaKm2[cell]);
      expect(missingKm2 / grid.surfaceKm2).toBeCloseTo(0, 5);
    });
  };
  fc.assert(fc.property(country, check), { seed: 1, numRuns: 150 });
});

describe('a conical bowl, 1,500 km in radius', () => {
  const grid = ladder.at(7);
  const fromCentreKm = distancesKm(grid);
  const centre = cellsOf(grid).find((cell) => fromCentreKm[cell] === 0);
  const elevationM = grid.map((cell) => Math.min(100 + fromCentreKm[cell], 1600 - 2 * (fromCentreKm[cell] - 1500)));
  const land = landOf(grid, elevationM);
  const capKm2 = (km) => 2 * Math.PI * grid.radiusKm ** 2 * (1 - Math.cos(km / grid.radiusKm));
  const areaOf = (rivers, kind) => sum(land, (cell) => (kindAt(rivers, cell) === kind ? grid.areaKm2[cell] : 0));

  test('holds a salt lake that evaporates just what runs in', () => {
    const rivers = computeRivers(grid, elevationM, evenClimate(grid, 100, 1000), 1);
    const lakeKm2 = (capKm2(1500) * 100) / 1000;
    expect(areaOf(rivers, 'Salt lake') / lakeKm2).toBeCloseTo(1, 1);
    // The ground rises 1 m a km, so the depth in m is the radius in km.
    expect(rivers.lakeDepthM[centre] / Math.sqrt(lakeKm2 / Math.PI)).toBeCloseTo(1, 1);
    expect(rivers.receiver[centre]).toBe(centre);
    expect(rivers.drainageAreaKm2[centre] / capKm2(1500)).toBeCloseTo(1, 1);
    expect(areaOf(rivers, 'Salt flat') / lakeKm2).toBeCloseTo(2, 1);
    expect(areaOf(rivers, 'Fresh lake')).toBe(0);
  });

  test('ends in a dry salt flat when too little runs in to cover a cell', () => {
    const rivers = computeRivers(grid, elevationM, evenClimate(grid, 0.5, 2000), 1);
    expect(kindAt(rivers, centre)).toBe('Salt flat');
    expect(sum(land, (cell) => rivers.lakeDepthM[cell])).toBe(0);
  });

  test('overflows fresh when more runs in, and the river out carries the difference', () => {
    const rivers = computeRivers(grid, elevationM, evenClimate(grid, 500, 200), 1);
    expect(kindAt(rivers, centre)).toBe('Fresh lake');
    const outlet = courseOf(rivers.receiver, centre).find((cell) => rivers.lakeDepthM[cell] === 0);
    const expected = (500 * rivers.drainageAreaKm2[outlet] - 200 * areaOf(rivers, 'Fresh lake')) * M3_PER_S_PER_MM_KM2;
    expect(rivers.dischargeM3PerS[outlet] / expected).toBeCloseTo(1, 4);
  });

  test('is crossed towards its outlet, and not by way of its deepest point', () => {
    const { receiver, lakeDepthM, drainageAreaKm2 } = computeRivers(grid, elevationM, evenClimate(grid, 500, 0), 1);
    const outlet = courseOf(receiver, centre).find((cell) => lakeDepthM[cell] === 0);
    expect(drainageAreaKm2[centre] / drainageAreaKm2[outlet]).toBeLessThan(0.5);
    const stepsOut = courseOf(receiver, centre).indexOf(outlet);
    expect((stepsOut * grid.spacingKm) / 1500).toBeLessThan(1.4);
  });

  test('stays bare where no rain falls', () => {
    const rivers = computeRivers(grid, elevationM, evenClimate(grid, 0, 0), 1);
    expect(sum(land, (cell) => rivers.lakeKind[cell] + rivers.dischargeM3PerS[cell])).toBe(0);
  });
});

test('a world that is all sea has no rivers', () => {
  const grid = ladder.at(3);
  const elevationM = grid.map(() => -100);
  const rivers = computeRivers(grid, elevationM, evenClimate(grid, 300, 0), 1);
  const cells = cellsOf(grid);
  expect(cells.map((cell) => rivers.receiver[cell])).toEqual(cells);
  const fields = [rivers.dischargeM3PerS, riverBasins(grid, elevationM, rivers), streamOrder(grid, elevationM, rivers)];
  expect(fields.map((field) => grid.integrate(field))).toEqual([0, 0, 0]);
});

describe('a river network', () => {
  const grid = ladder.at(7);
  const elevationM = roughGround(grid, 6, { persistence: 0.45 });
  const rivers = computeRivers(grid, elevationM, patchyClimate(grid, 7), 1);
  const { receiver, drainageAreaKm2 } = rivers;
  const land = landOf(grid, elevationM);

  test("has Strahler's orders", () => {
    const order = streamOrder(grid, elevationM, rivers);
    const inflows = new Map(land.map((cell) => [cell, []]));
    for (const cell of land) if (receiver[cell] !== cell) inflows.get(receiver[cell])?.push(order[cell]);
    const expected = (cell) => {
      const [highest = 0, second = 0] = inflows.get(cell).sort((a, b) => b - a);
      return drainageAreaKm2[cell] < STREAM_HEAD_KM2 ? 0 : highest + Number(highest === second);
    };
    expect(land.filter((cell) => order[cell] !== expected(cell))).toEqual([]);
    expect(land.some((cell) => order[cell] >= 4)).toBe(true);
  });

  test('has basins numbered from the largest, one for each mouth', () => {
    const basin = riverBasins(grid, elevationM, rivers);
    const mouths = land.filter((cell) => receiver[cell] === cell || elevationM[receiver[cell]] <= 0);
    mouths.sort((a, b) => basin[a] - basin[b]);
    expect(mouths.map((cell) => basin[cell])).toEqual(mouths.map((_, rank) => rank + 1));
    const areas = mouths.map((cell) => drainageAreaKm2[cell]);
    expect(areas).toEqual([...areas].sort((a, b) => b - a));
    expect(sum(land, (cell) => (basin[cell] === 1 ? grid.areaKm2[cell] : 0)) / areas[0]).toBeCloseTo(1, 4);
  });
});
