// Numbers that describe a finished river network.
import { Bytes, Floats, Ints } from '../arrays';
import { Network } from './flow';

/** Strahler's order of each stream that drains at least `leastAreaKm2`. `isJoined` starts at 0. @kernel */
export function orderStreams(
  flow: Network,
  drainageAreaKm2: Floats,
  leastAreaKm2: f32,
  isJoined: Bytes,
  out: Floats,
): void {
  // Until its turn, a cell holds the highest order that has reached it, and `isJoined` says whether two have.
  for (let index = flow.landCount - 1; index >= 0; index--) {
    const cell = flow.order[index];
    if (drainageAreaKm2[cell] < leastAreaKm2) continue;
    const order = max<f32>(out[cell] + f32(isJoined[cell]), 1);
    const next = flow.receiver[cell];
    out[cell] = order;
    if (next === cell || drainageAreaKm2[next] === 0 || order < out[next]) continue;
    isJoined[next] = i32(order === out[next]);
    out[next] = order;
  }
}

/** Lists the last land cell of every river, and returns their count. @kernel */
export function listMouths(flow: Network, elevationM: Floats, mouths: Ints): i32 {
  let count = 0;
  for (let index = 0; index < flow.landCount; index++) {
    const cell = flow.order[index];
    const next = flow.receiver[cell];
    if (next === cell || elevationM[next] <= 0) mouths[count++] = cell;
  }
  return count;
}

/** Gives each land cell that holds 0 the value of its receiver. @kernel */
export function spreadUpstream(flow: Network, field: Floats): void {
  for (let index = 0; index < flow.landCount; index++) {
    const cell = flow.order[index];
    if (field[cell] === 0) field[cell] = field[flow.receiver[cell]];
  }
}
