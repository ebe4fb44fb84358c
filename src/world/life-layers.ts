import { faunaDensity, floraDensity, fungaDensity } from '../life/densities.ts';
import type { Layer } from './layers.ts';
import { PLAIN_SEA, ramp } from './palette.ts';

function density(title: string, colours: number[], values: Layer['values']): Layer {
  return { title, unit: '', sampling: 'linear', palette: ramp([0, 0.05, 0.15, 0.3, 0.5, 0.75, 1], colours), values };
}

export const LIFE_LAYERS = {
  flora: density('Flora', [0xf7f4ea, 0xeeeab4, 0xc9e08f, 0x86c56f, 0x3a9a50, 0x0b6636, 0x003820], floraDensity),
  fauna: density(
    'Fauna',
    [0xf7f4ea, 0xfdecb4, 0xfdcf7c, 0xf89e42, 0xdc6418, 0x9c3606, 0x561c04],
    (landscape) => faunaDensity(landscape, floraDensity(landscape)).fauna,
  ),
  funga: {
    ...density('Funga', [0xf7f4ea, 0xf0e0e6, 0xdfc0dc, 0xc496c8, 0x9c62ac, 0x6e2c88, 0x3c0650], (landscape) =>
      fungaDensity(landscape, floraDensity(landscape)),
    ),
    seaColour: PLAIN_SEA,
  },
} satisfies Record<string, Layer>;
