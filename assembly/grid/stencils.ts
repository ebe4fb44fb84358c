import { LANES, Lanes, splat } from 'lanes';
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
  for (let cell = row.start; cell < row.end; cell += LANES) {
    out.setLanes(
      cell,
      field.lanes(cell) + (netInflow(grid, row, cell, field) * splat(spreadKm2)) / grid.areaKm2.lanes(cell),
    );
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
