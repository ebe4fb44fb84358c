// What kind of country history has left in each place: the slowly varying fields that steer the landforms.
import { LANES, splat } from 'lanes';
import { Floats, FloatsOut } from '../arrays';
import { Row } from '../grid/grid';
import { least, mix, most, ramp, smoothRamp } from '../math/common';

/** @block */
@unmanaged
export class Terrain {
  /** History's elevation. */
  baseM: Floats;
  /** The deviation of the ranges and basins about it. */
  ruggedM: Floats;
  /** How far the relief follows the grain, from 0 to 1. */
  folding: Floats;
  volcanism: Floats;
  /** How bare the basalt of the seafloor is: 1 at a ridge, and 0 under thick sediment or a continent. */
  bareFloor: Floats;
  /** 1 where the ice ages covered the ground. */
  ice: Floats;
}

// Tuned against ETOPO5's deviation in bands of wavelength, over Asia's ranges, Brazil's highlands and Siberia's plain.
const YOUNG_RANGE_M: f32 = 520;
const PLAIN_M: f32 = 38;
const UPLAND_SHARE: f32 = 0.13;
const STEEP_GROUND_KM: f32 = 14;
/** Ice ages reached land whose yearly mean is now about this cold: New York, Berlin, Chiloé less their lowlands. */
const ICE_EDGE_C: f32 = 6;

/** `strength` scales relief with the weakness of gravity. @kernel */
export function classifyTerrain(
  row: Row,
  elevationM: Floats,
  slopeMPerKm: Floats,
  orogeny: Floats,
  continental: Floats,
  seafloorAgeMyr: Floats,
  temperatureC: Floats,
  strength: f32,
  ruggedM: FloatsOut,
  folding: FloatsOut,
  bareFloor: FloatsOut,
  oceanic: FloatsOut,
  ice: FloatsOut,
): void {
  for (let cell = row.start; cell < row.end; cell += LANES) {
    const heightM = elevationM.lanes(cell);
    const youth = ramp(orogeny.lanes(cell), 0, 1);
    const rangeM = splat(YOUNG_RANGE_M) * youth * mix(splat(0.3), splat(1), ramp(heightM, 0, 1800));
    const uplandM = least(most(heightM, splat(0)), splat(1800)) * splat(UPLAND_SHARE);
    const steepM = least(slopeMPerKm.lanes(cell), splat(15)) * splat(STEEP_GROUND_KM);
    const plainM = splat(PLAIN_M) * ramp(continental.lanes(cell), 0, 1);
    ruggedM.setLanes(cell, (plainM + most(rangeM, uplandM) + steepM) * splat(strength));
    folding.setLanes(cell, smoothRamp(youth, -0.15, 0.45));
    const floor = ramp(continental.lanes(cell), 0.5, 0);
    oceanic.setLanes(cell, floor);
    bareFloor.setLanes(cell, floor * mix(splat(1), splat(0.25), ramp(seafloorAgeMyr.lanes(cell), 0, 140)));
    ice.setLanes(cell, smoothRamp(temperatureC.lanes(cell), ICE_EDGE_C, ICE_EDGE_C - 7));
  }
}
