import { Random } from '../../compute/random.ts';
import type { ChangesBlock } from '../../compute/signatures.generated.ts';
import type { Crust } from './crust.ts';
import { logEvent } from './events.ts';
import type { Layout } from './layout.ts';

const HOTSPOT_LIFE_MYR = 120;
/** Hawaii erupts about 100,000 km³ in a My. */
const HOTSPOT_KM3_PER_MYR = 90_000;
/** The share of plumes that arrive with a head. Earth has had a great flood of basalt about every 20 My. */
const FLOODING_SHARE = 0.3;

export function eruptHotspots(crust: Crust, { surface }: Layout, changes: ChangesBlock): void {
  const { grid, mantle, settings, stepMyr, ageMyr } = crust;
  const { hotspotCount } = settings;
  for (let hotspot = 0; hotspot < hotspotCount; hotspot++) {
    // Lives are staggered, and each plume rises at a new place.
    const lifeAt = (myr: number): number => Math.floor(myr / HOTSPOT_LIFE_MYR + hotspot / hotspotCount);
    const plume = new Random(settings.seed, 'hotspot', lifeAt(ageMyr) * hotspotCount + hotspot);
    const place = plume.direction();
    const pulse = new Random(plume.key(), 'pulse', Math.floor(ageMyr / 2)).between(0, 2);
    const volumeKm3 = HOTSPOT_KM3_PER_MYR * stepMyr * plume.between(0.2, 1.2) * pulse;
    grid.kernels.eruptHotspot({ grid, cell: grid.cellAt(place), volumeKm3, surface, changes });
    if (lifeAt(ageMyr) === lifeAt(ageMyr - stepMyr) || !plume.chance(FLOODING_SHARE)) continue;
    const [x, y, z] = place;
    const flood = { x, y, z, radiusKm: plume.between(350, 900), lavaKm: plume.between(6, 14) };
    const { thicknessKm: changeKm, volcanism } = changes;
    grid.kernels.floodWithBasalt({ grid, ...flood, ...mantle, surface, changeKm, volcanism });
    logEvent(crust, 'plume', place);
  }
}
