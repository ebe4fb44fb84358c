import { InputError } from '../../compute/errors.ts';
import type { Field } from '../../compute/layout.ts';
import type { ParcelsBlock } from '../../compute/signatures.generated.ts';
import type { Grid } from '../../grid/grid.ts';
import { MAX_PLATES, type Plate } from './plates.ts';

export type Parcels = ParcelsBlock;

const SAVED = ['plate', 'home', 'thicknessKm', 'ageMyr', 'orogeny', 'volcanism', 'foldKm'] as const;
const NO_PLATE = -1;
/** Parcels for each cell. All crust may be copied once in a merger, beside what was consumed since the last sorting. */
const ROOM = 4;

function columns({ compute: { arena } }: Grid, capacity: number): Omit<Parcels, 'index' | 'slots'> {
  const [thicknessKm, ageMyr, orogeny, volcanism, foldKm] = Array.from({ length: 5 }, () => arena.floats(capacity));
  const [plate, home, worldCell] = Array.from({ length: 3 }, () => arena.ints(capacity));
  plate[0] = NO_PLATE;
  return {
    count: arena.ints(1).fill(1),
    capacity,
    plate,
    home,
    worldCell,
    thicknessKm,
    ageMyr,
    orogeny,
    volcanism,
    foldKm,
  };
}

export function emptyParcels(grid: Grid): Parcels {
  return {
    ...columns(grid, ROOM * grid.cellCount),
    index: grid.compute.arena.ints(MAX_PLATES * grid.slots),
    slots: grid.slots,
  };
}

/** Drops the consumed parcels, and puts the rest in the order of the world's rows. */
export function tidyParcels(grid: Grid, parcels: Parcels): void {
  grid.scratch(() => {
    const out = { ...parcels, ...columns(grid, parcels.count[0]) };
    grid.kernels.sortParcels({ grid, parcels, starts: grid.compute.arena.ints(grid.slots / grid.stride), out });
    parcels.count.set(out.count);
    for (const name of SAVED) parcels[name].set(out[name].subarray(0, out.count[0]));
    grid.kernels.indexParcels({ parcels });
  });
}

/** Copies of the living parcels' columns. */
export function exportParcels(parcels: Parcels): Record<string, Field> {
  const isAlive = (_: number, parcel: number): boolean => parcels.plate[parcel] !== NO_PLATE;
  return Object.fromEntries(SAVED.map((name) => [name, parcels[name].subarray(0, parcels.count[0]).filter(isAlive)]));
}

export function importParcels(grid: Grid, plates: Plate[], arrays: Record<string, Field>, parcels: Parcels): void {
  const count = arrays.plate?.length;
  const ids = new Set(plates.map(({ id }) => id));
  const fits = (name: (typeof SAVED)[number]): boolean =>
    arrays[name]?.constructor === parcels[name].constructor &&
    arrays[name].length === count &&
    arrays[name].every(Number.isFinite);
  const isSound =
    count > 0 &&
    count < parcels.capacity / 2 &&
    SAVED.every(fits) &&
    arrays.plate.every((id) => ids.has(id)) &&
    arrays.home.every((cell) => cell > 0 && grid.canonical[cell] === cell);
  if (!isSound) throw new InputError('the saved crust does not fit its plates and its grid.');
  for (const name of SAVED) parcels[name].set(arrays[name], 1);
  parcels.count[0] = count + 1;
  grid.kernels.indexParcels({ parcels });
}
