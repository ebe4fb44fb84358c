import { LANES, splatInt } from 'lanes';
import { Bytes, Floats, Ints } from '../arrays';

/** A run of cells in storage. `cell + shapeShift` indexes the edge tables that all patches share. */
@unmanaged
export class Row {
  start: i32;
  end: i32;
  shapeShift: i32;
}

/** The sphere grid; see src/grid/grid.ts. @block */
@unmanaged
export class Grid {
  side: i32;
  stride: i32;
  patchSlots: i32;
  shapeSlots: i32;
  rowCount: i32;
  haloCount: i32;
  radiusKm: f32;
  rows: Ints;
  offsets: Ints;
  halo: Ints;
  faces: Floats;
  canonical: Ints;
  x: Floats;
  y: Floats;
  z: Floats;
  areaKm2: Floats;
  inverseDistanceKm: Floats;
  conductance: Floats;

  @inline row(index: i32): Row {
    return changetype<Row>(this.rows.address(3 * index));
  }

  /** The cell across edge 0 to 5, anticlockwise. Across a pentagon's edge 5 lies the pentagon itself. */
  @inline neighbour(cell: i32, edge: i32): i32 {
    return this.canonical[cell + this.offsets[edge]];
  }

  /** Where one edge of a row's cell stands in `inverseDistanceKm` and `conductance`. */
  @inline edge(row: Row, cell: i32, edge: i32): i32 {
    return edge * this.shapeSlots + cell + row.shapeShift;
  }
}

/** JavaScript's `fill` takes shared memory one element at a time, which is far slower. @kernel */
export function clearWords(from: i32, to: i32, words: Ints): void {
  for (let word = from; word < to; word += LANES) words.setLanes(word, splatInt(0));
}

/** Copies each cell of a 4-byte field to the halo slots that mirror it. @kernel */
export function exchangeWords(grid: Grid, field: Ints): void {
  const halo = grid.halo;
  for (let pair = 0, end = 2 * grid.haloCount; pair < end; pair += 2) field[halo[pair]] = field[halo[pair + 1]];
}

/** Copies each cell of a byte field to the halo slots that mirror it. @kernel */
export function exchangeBytes(grid: Grid, field: Bytes): void {
  const halo = grid.halo;
  for (let pair = 0, end = 2 * grid.haloCount; pair < end; pair += 2) field[halo[pair]] = field[halo[pair + 1]];
}
