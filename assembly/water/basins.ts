// Priority-flood over the graph of basins. A basin is all that runs down to one pit, so one level serves all its cells.
import { above, LANES, pickInt, splat, splatInt } from 'lanes';
import { Bytes, Floats, FloatsOut, Ints, IntsOut } from '../arrays';
import { Grid, Row } from '../grid/grid';
import { most } from '../math/common';
import { Heap } from './heap';

const UNKNOWN: i32 = 0;
/** The sea and all that already runs into it, or into a sink. */
export const OPEN: i32 = 1;
export const FIRST_PIT: i32 = 2;

/** What the flood knows of each basin. @block */
@unmanaged
export class Basins {
  count: i32;
  /** The height of its lowest known pass and, once it is flooded, of its water. */
  levelM: Floats;
  isFlooded: Bytes;
  /** The two cells of that pass. */
  passInside: Ints;
  passOutside: Ints;
  /** Heads a list, linked by `nextOnRim`, of its cells that touch other basins. No cell has slot 0. */
  firstOnRim: Ints;
  /** From `FIRST_PIT` on, the closed basins, each after the one that its pass leads to. */
  order: Ints;
}

/** @kernel */
export function markSea(row: Row, elevationM: Floats, basin: Ints): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    basin.setLanes(cell, pickInt(above(elevationM.lanes(cell), splat(0)), splatInt(UNKNOWN), splatInt(OPEN)));
  }
}

/** Gives each cell the number of its basin, after `markSea`, and returns how many numbers are in use. @kernel */
export function labelBasins(grid: Grid, receiver: Ints, sinks: Ints, sinkCount: i32, basin: IntsOut): i32 {
  for (let sink = 0; sink < sinkCount; sink++) basin[sinks[sink]] = OPEN;
  let count = FIRST_PIT;
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let source = row.start, end = row.end; source < end; source++) {
      if (basin[source] !== UNKNOWN) continue;
      let last = source;
      while (basin[last] === UNKNOWN && receiver[last] !== last) last = receiver[last];
      const label = basin[last] === UNKNOWN ? count++ : basin[last];
      for (let cell = source; cell !== last; cell = receiver[cell]) basin[cell] = label;
      basin[last] = label;
    }
  }
  return count;
}

/** @inline */
function offerPass(basins: Basins, heap: Heap, label: i32, inside: i32, outside: i32, elevationM: Floats): void {
  const passM = most(elevationM[inside], elevationM[outside]);
  if (passM >= basins.levelM[label]) return;
  basins.levelM[label] = passM;
  basins.passInside[label] = inside;
  basins.passOutside[label] = outside;
  heap.offer(label, passM);
}

/** Lists each closed basin's rim, offers its passes to open ground, and returns the lowest closed cell. */
function surveyRims(grid: Grid, elevationM: Floats, basin: Ints, basins: Basins, heap: Heap, nextOnRim: Ints): i32 {
  let lowest = 0;
  for (let index = 0; index < grid.rowCount; index++) {
    const row = grid.row(index);
    for (let cell = row.start, end = row.end; cell < end; cell++) {
      const label = basin[cell];
      if (label === OPEN) continue;
      if (lowest === 0 || elevationM[cell] < elevationM[lowest]) lowest = cell;
      let touchesClosed = 0;
      for (let edge = 0; edge < 6; edge++) {
        const other = basin[cell + grid.offsets[edge]];
        if (other === OPEN) offerPass(basins, heap, label, cell, grid.neighbour(cell, edge), elevationM);
        else touchesClosed |= other ^ label;
      }
      if (!touchesClosed) continue;
      nextOnRim[cell] = basins.firstOnRim[label];
      basins.firstOnRim[label] = cell;
    }
  }
  return lowest;
}

/** Turns the path from a pass down to its pit around, so that the pit drains over the pass. */
export function reversePath(receiver: Ints, inside: i32, outside: i32): void {
  for (let cell = inside, onward = outside; ; ) {
    const below = receiver[cell];
    receiver[cell] = onward;
    if (below === cell) return;
    onward = cell;
    cell = below;
  }
}

/** Finds every basin's lowest way out. A world with no outlet drains to its lowest cell. @kernel */
export function floodBasins(
  grid: Grid,
  elevationM: Floats,
  basin: Ints,
  basins: Basins,
  heap: Heap,
  nextOnRim: Ints,
): void {
  for (let label = 0; label < basins.count; label++) basins.levelM[label] = label < FIRST_PIT ? -Infinity : Infinity;
  basins.isFlooded[OPEN] = 1;
  const lowest = surveyRims(grid, elevationM, basin, basins, heap, nextOnRim);
  if (heap.size === 0 && lowest !== 0) offerPass(basins, heap, basin[lowest], lowest, lowest, elevationM);
  for (let rank = FIRST_PIT; heap.size > 0; rank++) {
    const label = heap.pop();
    basins.order[rank] = label;
    const outside = basins.passOutside[label];
    basins.isFlooded[label] = 1;
    basins.levelM[label] = most(basins.levelM[label], basins.levelM[basin[outside]]);
    for (let cell = basins.firstOnRim[label]; cell !== 0; cell = nextOnRim[cell]) {
      for (let edge = 0; edge < 6; edge++) {
        const other = basin[cell + grid.offsets[edge]];
        if (!basins.isFlooded[other]) offerPass(basins, heap, other, grid.neighbour(cell, edge), cell, elevationM);
      }
    }
  }
}

/** Leads every pit over its pass. @kernel */
export function openBasins(basins: Basins, receiver: Ints): void {
  for (let label = FIRST_PIT; label < basins.count; label++) {
    reversePath(receiver, basins.passInside[label], basins.passOutside[label]);
  }
}

/** The surface with every depression full of water. @kernel */
export function fillBasins(row: Row, elevationM: Floats, basin: Ints, levelM: Floats, filledM: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    filledM.setLanes(cell, most(elevationM.lanes(cell), levelM.gather(basin.lanes(cell))));
  }
}
