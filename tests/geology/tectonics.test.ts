import { describe, expect, test } from 'vitest';
import { Geology } from '../../src/geology/geology.ts';
import { balanceTorques, takeCensus } from '../../src/geology/tectonics/forces.ts';
import { dryHeightM } from '../../src/geology/tectonics/heights.ts';
import { layOut } from '../../src/geology/tectonics/layout.ts';
import { strataOf } from '../../src/geology/tectonics/parcels.ts';
import { add, cross, dot, length, scale } from '../../src/grid/vector.ts';
import { EARTH } from '../../src/system/planet.ts';
import { DEFAULT_SETTINGS } from '../../src/world/settings.ts';
import { cellsOf, testLadder } from '../support.ts';

const ladder = await testLadder(6);
const QUIET = { ...DEFAULT_SETTINGS, erosion: 0, hotspotCount: 0, rifting: 0, ridgePlates: 0 };

/** A planet laid out by hand. `crustAt` gives a direction's [plate, thickness in km, age in My]. */
function laidOut(grid, spins, crustAt, settings = {}) {
  const cells = cellsOf(grid);
  const columns = cells.map((cell) => crustAt(grid.direction(cell)));
  const column = (type, index) => type.from(columns, (values) => values[index] ?? 0);
  const plates = spins.map((spin, id) => ({
    id,
    rotation: [0, 0, 0, 1],
    spinKmPerMyr: spin,
    currentKmPerMyr: [0, 0, 0],
    overrides: ~(-1 << id),
    collides: 0,
    ageMyr: 0,
  }));
  const [thicknessKm, ageMyr, orogeny, volcanism, foldKm] = [1, 2, 3, 3, 3].map((at) => column(Float32Array, at));
  const plate = column(Int32Array, 0);
  const arrays = {
    plate,
    plateMap: plate,
    home: Int32Array.from(cells),
    thicknessKm,
    ageMyr,
    orogeny,
    volcanism,
    foldKm,
    ...strataOf(() => orogeny),
  };
  const geology = new Geology(
    ladder,
    EARTH,
    { ...QUIET, historyLevel: grid.level, ...settings },
    { record: { steps: 0, plates, events: [] }, arrays },
  );
  /** Holds the plates to their spins, and too young to break or weld. */
  const drive = (myr) => {
    for (let step = 0; step < myr / geology.stepMyr; step++) {
      for (const each of geology.crust.plates) Object.assign(each, { spinKmPerMyr: spins[each.id], ageMyr: 0 });
      geology.step();
    }
    return geology.crustMap();
  };
  return { geology, drive };
}

/** Rodrigues' formula. */
function rotated(vector, axis, radians) {
  const along = scale(axis, dot(axis, vector) * (1 - Math.cos(radians)));
  return add(add(scale(vector, Math.cos(radians)), scale(cross(axis, vector), Math.sin(radians))), along);
}

const meanOver = (grid, field, isWanted) => {
  const cells = cellsOf(grid).filter((cell) => isWanted(grid.direction(cell)));
  return cells.reduce((sum, cell) => sum + field[cell], 0) / cells.length;
};

describe('a continent keeps its outline', () => {
  const grid = ladder.at(6);
  const centre = rotated([1, 0, 0], [0, -1, 0], 1.15);
  const isInside = (direction) => {
    const bearing = Math.atan2(direction[1], dot(direction, cross([0, 1, 0], centre)));
    return (
      Math.acos(Math.min(1, dot(direction, centre))) <
      0.27 + 0.07 * Math.sin(3 * bearing) + 0.04 * Math.cos(8 * bearing)
    );
  };
  // It rides a plate of its own, which opens an ocean behind it and overrides one ahead.
  const crustAt = (direction) => [Number(dot(direction, centre) > 0.8), isInside(direction) ? 35 : 7, 20];

  test.each([
    ['over the pole', [0, -1, 0]],
    ['on a slanting course', scale([0.3, 0.8, -0.2], 1 / length([0.3, 0.8, -0.2]))],
  ])('carried 5,000 km %s', (_, axis) => {
    const kmPerMyr = 5000 / 70 / length(cross(axis, centre));
    const { continental, plate } = laidOut(grid, [[0, 0, 0], scale(axis, kmPerMyr)], crustAt).drive(70);
    let [both, either] = [0, 0];
    grid.forEachCell((cell) => {
      const start = rotated(grid.direction(cell), axis, (-70 * kmPerMyr) / 6371);
      // The plate's leading edge has grown an island arc, which is no part of the continent.
      const isThere = continental[cell] > 0.5 && plate[cell] === 1 && dot(start, centre) > 0.89;
      both += grid.areaKm2[cell] * Number(isThere && isInside(start));
      either += grid.areaKm2[cell] * Number(isThere || isInside(start));
    });
    expect(both / either).toBeGreaterThan(0.95);
  });
});

describe('boundaries', () => {
  const grid = ladder.at(6);
  /** The plate at y < 0 turns east: it closes on the other at longitude 0, and parts from it at 180°. */
  const eastwards = (kmPerMyr) => [
    [0, 0, kmPerMyr],
    [0, 0, 0],
  ];
  const eastKm =
    (fromKm, toKm, meridian = 1) =>
    ([x, y, z]) =>
      x * meridian > 0 && Math.abs(z) < 0.4 && y * meridian * 6371 > fromKm && y * meridian * 6371 < toKm;

  test('a ridge spreads evenly to both sides, and its floor ages with distance', () => {
    const spins = [
      [0, 0, 30],
      [0, 0, -30],
    ];
    const { seafloorAgeMyr, plate } = laidOut(grid, spins, ([, y]) => [Number(y > 0), 7, 100]).drive(60);
    for (const side of [1, -1]) {
      const flank = eastKm(side * 900 - 100, side * 900 + 100, -1);
      expect(meanOver(grid, seafloorAgeMyr, flank) / (900 / 30)).toBeCloseTo(1, 0.7);
      expect(meanOver(grid, plate, flank)).toBe(side > 0 ? 0 : 1);
    }
  });

  test('seafloor dives under a continent, with a trench before the coast and volcanoes and a range behind it', () => {
    const crustAt = ([, y]) => (y > 0 ? [1, 35, 400] : [0, 7, 60]);
    const { elevationM, volcanism } = laidOut(grid, eastwards(70), crustAt, { landFraction: 0.385 }).drive(40);
    const height = (fromKm, toKm) => meanOver(grid, elevationM, eastKm(fromKm, toKm));
    expect(Math.min(height(-300, -150), height(-200, -50), height(-100, 0))).toBeLessThan(height(-900, -600) - 1200);
    expect(height(150, 400)).toBeGreaterThan(height(1500, 3000) + 1000);
    expect(meanOver(grid, volcanism, eastKm(100, 300))).toBeGreaterThan(0.5);
    expect(meanOver(grid, volcanism, eastKm(600, 3000))).toBe(0);
  });

  test('colliding continents raise a plateau that stays below the limit of the crust', () => {
    const { geology, drive } = laidOut(grid, eastwards(45), ([, y]) => [Number(y > 0), 35, 400], { landFraction: 0.7 });
    const { elevationM } = drive(50);
    const rise = meanOver(grid, elevationM, eastKm(100, 500)) - meanOver(grid, elevationM, eastKm(2000, 4000));
    expect(rise).toBeGreaterThan(3500);
    expect(Math.max(...geology.state().arrays.thicknessKm)).toBeLessThan(85);
  });

  test('a slab pulls its plate towards the trench at centimetres a year', () => {
    const { crust } = laidOut(grid, eastwards(20), ([, y]) => (y > 0 ? [1, 35, 400] : [0, 7, 80])).geology;
    for (let step = 0; step < 20; step++) {
      grid.scratch(() => balanceTorques(crust, takeCensus(crust, layOut(crust, 0, 0)), { direction: () => [0, 0, 0] }));
    }
    const [ocean, continent] = crust.plates.map(({ spinKmPerMyr }) => spinKmPerMyr);
    expect(ocean[2] / length(ocean)).toBeGreaterThan(0.99);
    expect(ocean[2]).toBeGreaterThan(10);
    expect(length(continent)).toBeLessThan(ocean[2] / 3);
  });
});

describe('isostasy', () => {
  const grid = ladder.at(4);
  const { crust } = laidOut(grid, [[0, 0, 0]], () => [0, 7, 0]).geology;
  crust.mantle.swellM.fill(0);
  const elevationOf = (thicknessKm, ageMyr) => {
    const heightM = dryHeightM(crust, grid.floats().fill(thicknessKm), grid.floats().fill(ageMyr));
    grid.kernels.floodCrust({ grid, seaLevelM: 0, heightM });
    return heightM[grid.northPole];
  };

  test.each([
    [0, -2500],
    [16, -3900],
    [100, -5749],
  ])('seafloor of %i My lies at %i m (Parsons & Sclater)', (ageMyr, expectedM) => {
    expect(elevationOf(7, ageMyr)).toBeCloseTo(expectedM, -1);
  });

  test("doubling a plain's 35 km of crust lifts it by a sixth of that", () => {
    expect(elevationOf(70, 400) - elevationOf(35, 400)).toBeCloseTo(35_000 / 6, -1);
  });
});

describe.each([1, 2])('two billion years of seed %i', (seed) => {
  const grid = ladder.at(5);
  const geology = new Geology(ladder, EARTH, { ...DEFAULT_SETTINGS, historyLevel: 5, seed });
  const moments = Array.from({ length: 20 }, () => {
    for (let step = 0; step < 50; step++) geology.step();
    return grid.scratch(() => {
      const { elevationM, continental } = geology.crustMap();
      const { record, arrays } = geology.state();
      return {
        plates: record.plates,
        land: grid.integrate(grid.map((cell) => Number(elevationM[cell] > 0))) / grid.surfaceKm2,
        continents: grid.integrate(continental) / grid.surfaceKm2,
        meanThicknessKm: arrays.thicknessKm.reduce((sum, km) => sum + km) / grid.cellCount,
        parcelsPerCell: arrays.plate.length / grid.cellCount,
      };
    });
  });
  const expectBetween = (measure, low, high) => {
    expect(Math.min(...moments.map(measure))).toBeGreaterThan(low);
    expect(Math.max(...moments.map(measure))).toBeLessThan(high);
  };

  test('the sea holds the land share', () => expectBetween(({ land }) => land, 0.298, 0.302));
  test('continents keep their area', () => expectBetween(({ continents }) => continents, 0.32, 0.47));
  test('the crust keeps its volume', () => expectBetween(({ meanThicknessKm }) => meanThicknessKm, 17, 24));
  test('the crust covers the planet once', () => expectBetween(({ parcelsPerCell }) => parcelsPerCell, 0.97, 1.05));

  test('plates neither freeze nor shatter, and new ones keep being born', () => {
    expectBetween(({ plates }) => plates.length, 5, 27);
    expectBetween(
      ({ plates }) => plates.reduce((sum, plate) => sum + length(plate.spinKmPerMyr), 0) / plates.length,
      10,
      100,
    );
    expectBetween(({ plates }) => Math.min(...plates.map(({ ageMyr }) => ageMyr)), -1, 150);
  });
});
