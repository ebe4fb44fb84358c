import type { Random } from '../../compute/random.ts';
import type { ChangesBlock } from '../../compute/signatures.generated.ts';
import type { Crust } from './crust.ts';
import type { Census } from './forces.ts';
import type { Layout } from './layout.ts';

/** One round of the slow processes: what is known at its start, and the changes and map of plates that it makes. */
export interface Round {
  crust: Crust;
  layout: Layout;
  census: Census;
  interior: Float32Array;
  changes: ChangesBlock;
  myr: number;
  random: Random;
  nextMap: Int32Array;
}
