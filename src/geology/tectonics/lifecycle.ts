import type { Random } from '../../compute/random.ts';
import { add, scale } from '../../grid/vector.ts';
import { maybeFounder, maybeRift, type Round, sampleCells } from './breakup.ts';
import type { Crust } from './crust.ts';
import type { Census } from './forces.ts';
import type { Layout } from './layout.ts';
import { tidyParcels } from './parcels.ts';
import { addChild, MAX_PLATES, motionOf, type Plate, setUpperPlate } from './plates.ts';

/** A boundary turns over only when its upper plate has become this much the older. */
const POLARITY_MARGIN_MYR = 45;
/** As shares of the usual plate's area: smaller plates fuse with a neighbour, and larger fragments live on alone. */
const SMALLEST_PLATE = 0.06;
const SMALLEST_FREE_FRAGMENT = 0.12;
/** A larger plate would span mantle currents too different to move as one. */
const LARGEST_WELD = 4.2;
const WELDING_FRONT_KM = 1200;
/** The mean wait until continents that meet along such a front weld. */
const WELDING_WAIT_MYR = 90;
/** Plates that move against each other more slowly have become one. */
const LOCKED_KM_PER_MYR = 9;
const YOUNGEST_TO_WELD_MYR = 40;

const pairOf = (plate: Plate, other: Plate): number => plate.id * MAX_PLATES + other.id;
const usualKm2 = ({ grid, settings }: Crust): number => grid.surfaceKm2 / settings.plateCount;

function reviewPolarity({ crust: { plates }, census: { pairs } }: Round): void {
  for (const plate of plates) {
    for (const other of plates) {
      const pair = pairOf(plate, other);
      if (pairs.excessAge[pair] > POLARITY_MARGIN_MYR * pairs.lengthKm[pair]) setUpperPlate(other, plate);
    }
  }
}

/** The larger neighbour that a plate joins in this round, if any. */
function chooseHost(
  { crust, census: { sums, pairs }, random, myr }: Round,
  plate: Plate,
  hosts: Plate[],
): Plate | undefined {
  const { tectonicVigour } = crust.settings;
  const sharedKm = (other: Plate): number => pairs.lengthKm[pairOf(plate, other)];
  const slipKmPerMyr = (other: Plate): number => pairs.slip[pairOf(plate, other)] / sharedKm(other);
  const neighbours = hosts.filter((other) => sharedKm(other) > 0 && sums.areaKm2[other.id] >= sums.areaKm2[plate.id]);
  const collisionKm = (other: Plate): number => pairs.collisionKm[pairOf(plate, other)];
  if (sums.areaKm2[plate.id] < SMALLEST_PLATE * usualKm2(crust)) {
    const bond = (other: Plate): number => (sharedKm(other) + 3 * collisionKm(other)) / (slipKmPerMyr(other) + 10);
    return neighbours.toSorted((a, b) => bond(b) - bond(a))[0];
  }
  if (plate.ageMyr < YOUNGEST_TO_WELD_MYR) return undefined;
  return neighbours.find((other) => {
    const isLocked = slipKmPerMyr(other) < LOCKED_KM_PER_MYR * tectonicVigour && sharedKm(other) > WELDING_FRONT_KM;
    const isTooLarge = sums.areaKm2[plate.id] + sums.areaKm2[other.id] > LARGEST_WELD * usualKm2(crust);
    const front = isTooLarge ? 0 : isLocked ? 3 : Math.min(collisionKm(other) / WELDING_FRONT_KM, 1.5);
    return (
      other.ageMyr >= YOUNGEST_TO_WELD_MYR &&
      random.chance((front * front * myr * tectonicVigour) / (2 * WELDING_WAIT_MYR))
    );
  });
}

/** Joins plates on the map, and returns those that took no part. */
function weldPlates(round: Round): Plate[] {
  const { crust, census, nextMap } = round;
  const { grid } = crust;
  const free = new Set(crust.plates);
  const table = grid.compute.arena.ints(MAX_PLATES);
  for (const plate of crust.plates) table[plate.id] = plate.id;
  for (const plate of crust.plates) {
    const host =
      free.has(plate) &&
      chooseHost(
        round,
        plate,
        [...free].filter((other) => other !== plate),
      );
    if (!host) continue;
    const share = census.sums.areaKm2[plate.id] / (census.sums.areaKm2[plate.id] + census.sums.areaKm2[host.id] + 1);
    host.spinKmPerMyr = add(scale(host.spinKmPerMyr, 1 - share), scale(plate.spinKmPerMyr, share));
    table[plate.id] = host.id;
    free.delete(plate);
    free.delete(host);
  }
  grid.kernels.lookUp({ grid, key: crust.plateMap, table, out: nextMap });
  return [...free];
}

/** Leaves every plate in one piece. Returns the plates that are still on the map. */
function settleFragments({ crust, nextMap }: Round): Plate[] {
  const { grid, plates } = crust;
  const { arena, kernels } = grid.compute;
  const regions = {
    region: grid.ints().fill(-1),
    areaKm2: arena.doubles(grid.cellCount),
    cell: grid.ints(),
    outside: grid.ints(),
  };
  const count = kernels.findRegions({ grid, key: nextMap, queue: grid.ints(), regions });
  const largestFirst = Array.from({ length: count }, (_, region) => region).sort(
    (a, b) => regions.areaKm2[b] - regions.areaKm2[a],
  );
  const table = arena.ints(count).fill(-1);
  const living = new Set<Plate>();
  for (const region of largestFirst) {
    const parent = plates.find(({ id }) => id === nextMap[regions.cell[region]]) as Plate;
    const isLarge = regions.areaKm2[region] > SMALLEST_FREE_FRAGMENT * usualKm2(crust);
    const plate = !living.has(parent) ? parent : isLarge ? addChild(plates, parent) : undefined;
    if (plate) living.add(plate);
    // A scrap goes to the region beside it. If that is a smaller scrap, it stays as it is until the next round.
    const beside = plate ? -1 : table[regions.region[regions.outside[region]]];
    table[region] = plate?.id ?? (beside >= 0 ? beside : parent.id);
  }
  kernels.lookUp({ grid, key: regions.region, table, out: nextMap });
  return plates.filter((plate) => living.has(plate));
}

/** One round of the plates' life, covering `myr`: they weld, rift and founder. */
export function renewPlates(
  crust: Crust,
  layout: Layout,
  census: Census,
  interior: Float32Array,
  myr: number,
  random: Random,
): void {
  const { grid, parcels, plateMap } = crust;
  const round = { crust, layout, census, interior, myr, random, nextMap: grid.ints() };
  reviewPolarity(round);
  const samples = sampleCells(round);
  for (const plate of weldPlates(round)) {
    const cells = samples.filter((cell) => plateMap[cell] === plate.id);
    grid.scratch(() => maybeFounder(round, plate, cells) || maybeRift(round, plate, cells));
  }
  const living = settleFragments(round);
  grid.kernels.transferCrust({
    grid,
    parcels,
    motion: motionOf(grid, crust.plates),
    before: plateMap,
    after: round.nextMap,
  });
  crust.plates = living;
  plateMap.set(round.nextMap);
  tidyParcels(grid, parcels);
}
