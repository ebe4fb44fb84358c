import type { Sampling } from '../grid/raster.ts';
import type { Landscape } from './landscape.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

/** How a layer's values become colours. */
export type Palette =
  | { kind: 'ramp'; stops: readonly (readonly [value: number, colour: Rgb])[] }
  | { kind: 'classes'; classes: readonly { name: string; colour: Rgb }[] }
  | { kind: 'picture' };

export interface Layer {
  title: string;
  unit: string;
  sampling: Sampling;
  palette: Palette;
  /** The layer's values on the landscape's grid. It may allocate, so call it within `grid.scratch`. */
  values(landscape: Landscape, month?: number): Float32Array;
}

export const LAYERS = {
  elevation: {
    title: 'Elevation',
    unit: 'm',
    sampling: 'linear',
    palette: {
      kind: 'ramp',
      stops: [
        [-8000, [8, 20, 60]],
        [0, [150, 200, 230]],
        [0, [70, 130, 80]],
        [6000, [255, 255, 255]],
      ],
    },
    values: ({ elevationM }) => elevationM,
  },
} satisfies Record<string, Layer>;
export type LayerName = keyof typeof LAYERS;
