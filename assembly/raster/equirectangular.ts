import { Floats } from '../arrays';

/** The directions of a band of pixels. Both tables hold (cosine, sine) pairs. @kernel */
export function pixelDirections(
  from: i32,
  to: i32,
  width: i32,
  firstRow: i32,
  longitudes: Floats,
  latitudes: Floats,
  x: Floats,
  y: Floats,
  z: Floats,
): void {
  let row = firstRow + from / width;
  let column = from % width;
  for (let pixel = from; pixel < to; pixel++) {
    x[pixel] = latitudes[2 * row] * longitudes[2 * column];
    y[pixel] = latitudes[2 * row] * longitudes[2 * column + 1];
    z[pixel] = latitudes[2 * row + 1];
    if (++column === width) {
      column = 0;
      row++;
    }
  }
}
