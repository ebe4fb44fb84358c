import { LANES, Lanes, oneBefore, splat } from 'lanes';
import { Doubles, Floats, FloatsOut } from '../arrays';
import { Grid, Row } from './grid';

/** Σ (edge length / distance) × (neighbour − cell): the Laplacian times the cell's area. */
export function netInflow(grid: Grid, row: Row, cell: i32, field: Floats): Lanes {
  const here = field.lanes(cell);
  const stride = grid.stride;
  const conductance = grid.conductance;
  return (
    conductance.lanes(grid.edge(row, cell, 0)) * (field.lanes(cell + 1) - here) +
    conductance.lanes(grid.edge(row, cell, 1)) * (field.lanes(cell + stride) - here) +
    conductance.lanes(grid.edge(row, cell, 2)) * (field.lanes(cell + stride - 1) - here) +
    conductance.lanes(grid.edge(row, cell, 3)) * (field.lanes(cell - 1) - here) +
    conductance.lanes(grid.edge(row, cell, 4)) * (field.lanes(cell - stride) - here) +
    conductance.lanes(grid.edge(row, cell, 5)) * (field.lanes(cell - stride + 1) - here)
  );
}

/** One conserving step of diffusion. `spreadKm2` is diffusivity × time, and stable up to a fifth of a cell's area. @kernel */
export function diffuse(row: Row, grid: Grid, field: Floats, spreadKm2: f32, out: FloatsOut): void {
  // This is `netInflow`, tuned. Loads set its pace, so the grid's members are read once, areas come from the
  // first patch, which stays in cache, and whatever the cell to the left has loaded is carried along the row.
  const stride = grid.stride;
  const conductance = grid.conductance;
  const table = grid.shapeSlots;
  const areaKm2 = grid.areaKm2;
  let lastHere = splat(field[row.start - 1]);
  let lastRight = splat(field[row.start]);
  let lastAbove = splat(field[row.start + stride - 1]);
  let lastBelowRight = splat(field[row.start - stride]);
  let lastToRight = splat(conductance[grid.edge(row, row.start, 3)]);
  for (let cell = row.start, end = row.end, shape = cell + row.shapeShift; cell < end; cell += LANES, shape += LANES) {
    const right = field.lanes(cell + 1);
    const above = field.lanes(cell + stride);
    const belowRight = field.lanes(cell - stride + 1);
    const here = oneBefore(lastRight, right);
    const toRight = conductance.lanes(shape);
    const inflow =
      toRight * (right - here) +
      conductance.lanes(shape + table) * (above - here) +
      conductance.lanes(shape + 2 * table) * (oneBefore(lastAbove, above) - here) +
      oneBefore(lastToRight, toRight) * (oneBefore(lastHere, here) - here) +
      conductance.lanes(shape + 4 * table) * (oneBefore(lastBelowRight, belowRight) - here) +
      conductance.lanes(shape + 5 * table) * (belowRight - here);
    out.setLanes(cell, here + (inflow * splat(spreadKm2)) / areaKm2.lanes(shape));
    lastToRight = toRight;
    lastHere = here;
    lastRight = right;
    lastAbove = above;
    lastBelowRight = belowRight;
  }
}

/** out = weightA × a + weightB × b + offset; `out` may be `a` or `b`. @kernel */
export function combine(row: Row, a: Floats, weightA: f32, b: Floats, weightB: f32, offset: f32, out: FloatsOut): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    out.setLanes(cell, a.lanes(cell) * splat(weightA) + b.lanes(cell) * splat(weightB) + splat(offset));
  }
}

/** Each row's Σ area × value, at the index of the row's line in storage. @kernel */
export function integrateRows(row: Row, grid: Grid, field: Floats, sums: Doubles): void {
  let sum: f64 = 0;
  for (let cell = row.start; cell < row.end; cell++) sum += f64(grid.areaKm2[cell]) * f64(field[cell]);
  sums[row.start / grid.stride] = sum;
}
