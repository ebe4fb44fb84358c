// The colours of land and water as seen from space.
import { above, LANES, pick, splat } from 'lanes';
import { Floats, IntsOut } from '../arrays';
import { Row } from '../grid/grid';
import { most, ramp, smoothRamp } from '../math/common';
import { dip, packBrush, tint } from './colour';

/** @kernel */
export function colourSurface(
  row: Row,
  elevationM: Floats,
  temperatureC: Floats,
  precipitationMm: Floats,
  lakeDepthM: Floats,
  dischargeM3PerS: Floats,
  land: IntsOut,
  water: IntsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const warmthC = temperatureC.lanes(cell);
    const wetness = precipitationMm.lanes(cell) / most(splat(500) + warmthC * splat(40), splat(250));
    dip(0xd8bc8a);
    tint(0x8a8450, ramp(wetness, 0.1, 0.4));
    tint(0x2c4c22, ramp(wetness, 0.4, 1.1));
    tint(0x77705a, ramp(warmthC, -2, -9));
    tint(0xf0f4f8, smoothRamp(warmthC, -10, -15));
    const river = ramp(dischargeM3PerS.lanes(cell), 0, 8000) * splat(0.56);
    land.setLanes(cell, packBrush(splat(1) - pick(above(lakeDepthM.lanes(cell), splat(0)), splat(1), river)));

    const ice = smoothRamp(warmthC, -9, -12);
    dip(0x2b7491);
    tint(0x174a7c, ramp(elevationM.lanes(cell), 0, -1500));
    tint(0x0a2150, ramp(elevationM.lanes(cell), -1500, -6500));
    tint(0xdfe9f1, ice);
    water.setLanes(cell, packBrush(splat(1) - ice));
  }
}
