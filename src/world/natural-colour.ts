import type { Landscape } from './landscape.ts';

/**
 * The planet's unlit colours: sRGB and alpha in each slot of the landscape's grid, with red in the low byte, so that
 * the bytes are an RGBA8 texture. Both fields cover the whole planet, and a renderer chooses between them for each pixel:
 * after interpolating, it shows `land` where elevation > 0 **and** `land`'s alpha > ½, and `water` elsewhere.
 */
export interface NaturalColour {
  /** Alpha falls below ½ in lakes and along great rivers. It does not premultiply the colour. */
  land: Int32Array;
  /** Alpha is how much of the bed's shaded relief shows: none through ice or in a lake. */
  water: Int32Array;
}

/** It allocates, so call it within `grid.scratch`. */
export function naturalColour({ grid, elevationM, climate, rivers }: Landscape): NaturalColour {
  const colour = { land: grid.ints(), water: grid.ints() };
  grid.kernels.colourSurface({ ...climate, ...rivers, ...colour, grid, elevationM });
  return colour;
}
