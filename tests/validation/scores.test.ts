import { expect, test } from 'vitest';
import { KOPPEN_CLASSES } from '../../src/climate/koppen.ts';
import { paint } from '../formats/pictures.ts';
import { scoreClimate } from './scores.ts';

const raster = (width, valueAt) => ({ width, values: paint(width, valueAt) });
const code = (name) => KOPPEN_CLASSES.indexOf(name);

test('scores weigh by area, and count only the land east of 30°W', () => {
  const rain = (latitude) => 300 + 10 * Math.floor(latitude + 90);
  const ours = {
    elevationM: raster(720, (latitude) => latitude),
    koppen: raster(720, (latitude) => code(latitude < 30 ? 'As' : 'Af')),
    januaryC: raster(720, (latitude, longitude) => (longitude < -30 || latitude < 0 ? 99 : 2)),
    julyC: raster(720, (latitude) => (latitude < 30 ? 0 : 4)),
    rainMm: raster(720, (latitude) => 2 * rain(latitude)),
  };
  const zero = raster(360, () => 0);
  const observed = { koppen: raster(720, () => code('Aw')), januaryC: zero, julyC: zero, rainMm: raster(360, rain) };
  // Half of a hemisphere lies within 30° of the equator.
  expect(scoreClimate(ours, observed)).toEqual({
    classShare: expect.closeTo(0.5, 4),
    groupShare: 1,
    januaryErrorC: expect.closeTo(2, 4),
    julyErrorC: expect.closeTo(Math.sqrt(8), 4),
    rainCorrelation: expect.closeTo(1, 4),
  });
});
