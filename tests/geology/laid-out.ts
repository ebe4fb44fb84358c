import { Geology } from '../../src/geology/geology.ts';
import { strataOf } from '../../src/geology/tectonics/parcels.ts';
import { EARTH } from '../../src/system/planet.ts';
import { DEFAULT_SETTINGS } from '../../src/world/settings.ts';
import { cellsOf, testLadder } from '../support.ts';

export const ladder = await testLadder(6);
const QUIET = { ...DEFAULT_SETTINGS, erosion: 0, hotspotCount: 0, rifting: 0, ridgePlates: 0 };

/** A planet laid out by hand. `crustAt` gives a direction's [plate, thickness in km, age in My]. */
export function laidOut(grid, spins, crustAt, settings = {}, planet = EARTH) {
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
  const plate = column(Uint8Array, 0);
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
    planet,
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

export const meanOver = (grid, field, isWanted) => {
  const cells = cellsOf(grid).filter((cell) => isWanted(grid.direction(cell)));
  return cells.reduce((sum, cell) => sum + field[cell], 0) / cells.length;
};

/** The plate at y < 0 turns east: it closes on the other at longitude 0, and parts from it at 180°. */
export const eastwards = (kmPerMyr) => [
  [0, 0, kmPerMyr],
  [0, 0, 0],
];
export const eastKm =
  (fromKm, toKm, meridian = 1) =>
  ([x, y, z]) =>
    x * meridian > 0 && Math.abs(z) < 0.4 && y * meridian * 6371 > fromKm && y * meridian * 6371 < toKm;
