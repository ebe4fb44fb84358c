export const GRAIN_SIDE = 32;
const TEXELS = GRAIN_SIDE ** 3;
const AXES = [1, GRAIN_SIDE, GRAIN_SIDE ** 2];

/** The texel `by` steps along an axis, wrapping around. */
function along(texel: number, axis: number, by: number): number {
  const mask = (GRAIN_SIDE - 1) * axis;
  return (texel & ~mask) | ((texel + by * axis) & mask);
}

/**
 * A tiling cube of smooth noise, which the shader uses to roughen what is smaller than a cell. Each texel holds the
 * gradient, then the value, with three standard deviations either side of 128.
 */
export function grainTexels(): Uint8Array {
  let state = 1;
  let noise = Float32Array.from({ length: TEXELS }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2 ** 30 - 1;
  });
  for (const axis of [...AXES, ...AXES]) {
    noise = noise.map((value, texel, all) => all[along(texel, axis, -1)] + 2 * value + all[along(texel, axis, 1)]);
  }
  const slopes = AXES.map((axis) => noise.map((_, at, all) => all[along(at, axis, 1)] - all[along(at, axis, -1)]));
  const texels = new Uint8ClampedArray(4 * TEXELS);
  [...slopes, noise].forEach((values, channel) => {
    const deviation = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / TEXELS);
    for (let texel = 0; texel < TEXELS; texel++) {
      texels[4 * texel + channel] = 127.5 * (1 + values[texel] / (3 * deviation));
    }
  });
  return new Uint8Array(texels.buffer);
}
