// Reliefs, climates and plain algorithms that the water tests share.

/** Fractal ground, about a third of it above the sea. */
export function roughGround(grid, stream, { riseM = -300, persistence = 0.6 } = {}) {
  const out = grid.floats();
  grid.kernels.noiseField({ grid, wavelengthKm: 6000, octaves: grid.level + 1, persistence, stream, out });
  grid.kernels.combine({ grid, a: out, weightA: 1000, b: out, weightB: 0, offset: riseM, out });
  return out;
}

/** The distance of each cell from one that lies on no line of the grid's symmetry. */
export function distancesKm(grid, [x, y, z] = grid.direction(grid.cellAt([0.62, 0.35, 0.7]))) {
  const chord = (cell) => Math.hypot(grid.x[cell] - x, grid.y[cell] - y, grid.z[cell] - z);
  return grid.map((cell) => 2 * grid.radiusKm * Math.asin(Math.min(1, chord(cell) / 2)));
}

export function evenClimate(grid, runoffMm, lakeLossMm) {
  return {
    runoffMm: grid.floats().fill(runoffMm),
    lakeLossMm: grid.floats().fill(lakeLossMm),
    temperatureC: grid.floats(),
  };
}

/** Wet and dry by turns. */
export function patchyClimate(grid, stream) {
  const wetness = roughGround(grid, stream, { riseM: 0 });
  return {
    runoffMm: grid.map((cell) => Math.max(5, 100 + wetness[cell] / 3)),
    lakeLossMm: grid.map((cell) => Math.max(0, 700 - wetness[cell])),
    temperatureC: grid.floats(),
  };
}

/** The cells from `source` to the end of its river. */
export function courseOf(receiver, source) {
  const course = [source];
  for (let cell = source; receiver[cell] !== cell; cell = receiver[cell]) {
    if (course.push(receiver[cell]) > receiver.length) throw new Error(`the river from ${source} runs in a circle`);
  }
  return course;
}
