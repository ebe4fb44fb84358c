// Fields in the form that the globe's shader reads. The `pack…` functions return arrays outside the engine's memory.
import type { Grid } from '../../grid/grid.ts';
import { HEIGHT_STEP_M, SLOPE_STEP } from '../shared/picture.ts';

const toInt16 = (value: number): number => Math.max(-32_767, Math.min(32_767, value));

/** Each cell's height and mean slope. Interpolating these slopes shades the relief without facets. */
export function packRelief(elevationM: Float32Array, grid: Grid): Int16Array {
  const { x, y, z, offsets, halo } = grid;
  const relief = new Int16Array(4 * grid.slots);
  const stepsPerM = 1 / (1000 * grid.radiusKm * SLOPE_STEP);
  grid.forEachCell((cell) => {
    const heightM = elevationM[cell];
    let slopeX = 0;
    let slopeY = 0;
    let slopeZ = 0;
    let edges = 0;
    for (let edge = 0; edge < 6; edge++) {
      const next = cell + offsets[edge];
      const dx = x[next] - x[cell];
      const dy = y[next] - y[cell];
      const dz = z[next] - z[cell];
      const chordSquared = dx * dx + dy * dy + dz * dz;
      if (chordSquared === 0) continue;
      // Land and seafloor both end at the shore, or a coastal plain would be shaded like the slope off its coast.
      const riseM = (elevationM[next] > 0 === heightM > 0 ? elevationM[next] : 0) - heightM;
      slopeX += (dx * riseM) / chordSquared;
      slopeY += (dy * riseM) / chordSquared;
      slopeZ += (dz * riseM) / chordSquared;
      edges++;
    }
    const scale = (2 * stepsPerM) / edges;
    relief[4 * cell] = toInt16(slopeX * scale);
    relief[4 * cell + 1] = toInt16(slopeY * scale);
    relief[4 * cell + 2] = toInt16(slopeZ * scale);
    relief[4 * cell + 3] = toInt16(Math.ceil(heightM / HEIGHT_STEP_M));
  });
  for (let pair = 0; pair < halo.length; pair += 2) {
    relief.copyWithin(4 * halo[pair], 4 * halo[pair + 1], 4 * halo[pair + 1] + 4);
  }
  return relief;
}

/** Class numbers, each with the share of its neighbourhood that agrees, by which the shader straightens borders. */
export function packClasses(classes: Float32Array, grid: Grid): Float32Array {
  const { offsets } = grid;
  return grid.scratch(() =>
    grid
      .map((cell) => {
        let alike = 1;
        for (let edge = 0; edge < 6; edge++) if (classes[cell + offsets[edge]] === classes[cell]) alike++;
        return classes[cell] + alike / 8;
      })
      .slice(),
  );
}

/** Visits each cell of `coarse` with the cell of the next finer grid that lies at the same place. */
function forEachTwin(fine: Grid, coarse: Grid, visit: (cell: number, twin: number) => void): void {
  for (let patch = 0; patch < 10; patch++) {
    for (let j = 0; j < coarse.side; j++) {
      for (let i = 1; i <= coarse.side; i++) visit(coarse.slot(patch, i, j), fine.slot(patch, 2 * i, 2 * j));
    }
  }
  visit(coarse.northPole, fine.northPole);
  visit(coarse.southPole, fine.southPole);
}

export function coarserClasses(classes: Float32Array, fine: Grid, coarse: Grid): Float32Array {
  const out = coarse.floats();
  forEachTwin(fine, coarse, (cell, twin) => {
    out[cell] = classes[twin];
  });
  coarse.exchangeHalo(out);
  return out;
}

/** The mean of a fine cell and half of each of its neighbours, two channels at a time. */
export function coarserColours(colours: Int32Array, fine: Grid, coarse: Grid): Int32Array {
  const alternate = 0x00ff00ff;
  const out = coarse.ints();
  forEachTwin(fine, coarse, (cell, twin) => {
    let redBlue = 2 * (colours[twin] & alternate);
    let greenAlpha = 2 * ((colours[twin] >> 8) & alternate);
    for (let edge = 0; edge < 6; edge++) {
      const colour = colours[twin + fine.offsets[edge]];
      redBlue += colour & alternate;
      greenAlpha += (colour >> 8) & alternate;
    }
    out[cell] = ((redBlue >> 3) & alternate) | (((greenAlpha >> 3) & alternate) << 8);
  });
  coarse.exchangeHalo(out);
  return out;
}
