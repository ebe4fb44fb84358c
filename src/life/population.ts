// Drawing one place's families. Nothing here depends on what any other place has drawn.
import { type Archetype, type Habitat, type Kind, SIZE_POINTS } from './archetypes/archetype.ts';
import { FAUNA } from './archetypes/fauna.ts';
import { FLORA } from './archetypes/flora.ts';
import { FUNGA } from './archetypes/funga.ts';
import type { LifeSettings } from './environment.ts';

export const ARCHETYPES: readonly Archetype[] = [...FLORA, ...FAUNA, ...FUNGA];

/** All that a draw knows of its place. */
export interface Site {
  habitat: Habitat;
  temperatureC: number;
  /** Rain over potential evaporation; none in water. */
  moisture?: number;
  density: Record<Kind | 'carnivores', number>;
  isNative(archetype: Archetype): boolean;
  /** How much chance favours a family here. Its deviation is 1. */
  luck(archetype: Archetype): number;
}

interface Budget {
  slots: number;
  points: number;
}

/** A family thins out over this much beyond its limits. */
const MARGIN_C = 2;
const MARGIN_MOISTURE = 0.1;
/** In deviations of luck: what a family gains in its home habitat, and loses at the far edge of its margin. */
const HOME_ADVANTAGE = 1.5;
const MARGIN_HANDICAP = 3;
/** Below this a place is barren. */
const LEAST_DENSITY = 0.001;

/** Variety grows more slowly than abundance, so even a desert has some. */
const pointsFor = (fullPoints: number, density: number): number =>
  density < LEAST_DENSITY ? 0 : Math.ceil(fullPoints * Math.sqrt(density));

/** 0 within a family's limits, and 1 or more where it cannot live. */
function strain({ temperatureC: [coldestC, warmestC], moisture: [driest, wettest] }: Archetype, site: Site): number {
  const { temperatureC, moisture } = site;
  const ofWater = moisture === undefined ? 0 : Math.max(driest - moisture, moisture - wettest) / MARGIN_MOISTURE;
  return Math.max(0, (coldestC - temperatureC) / MARGIN_C, (temperatureC - warmestC) / MARGIN_C, ofWater);
}

/** The families that can live at a site, the likeliest first. */
function rank(archetypes: Archetype[], site: Site): Archetype[] {
  const score = (it: Archetype): number =>
    site.luck(it) + (it.habitats[0] === site.habitat ? HOME_ADVANTAGE : 0) - MARGIN_HANDICAP * strain(it, site);
  return archetypes
    .filter((it) => it.habitats.includes(site.habitat) && strain(it, site) < 1 && site.isNative(it))
    .map((archetype) => ({ archetype, score: score(archetype) }))
    .sort((a, b) => b.score - a.score)
    .map(({ archetype }) => archetype);
}

const costOf = (chosen: Archetype[]): number => chosen.reduce((sum, { size }) => sum + SIZE_POINTS[size], 0);

function afford(ranked: Archetype[], { slots, points }: Budget): Archetype[] {
  const chosen: Archetype[] = [];
  for (const next of ranked) if (chosen.length < slots && costOf([...chosen, next]) <= points) chosen.push(next);
  return chosen;
}

/** A forest takes the likeliest tree first, so that herbs cannot use up its budget. */
function drawFlora(site: Site, budget: Budget): Archetype[] {
  const ranked = rank(FLORA, site);
  const isWooded = site.habitat === 'Forest' || site.habitat === 'Taiga';
  const tree = isWooded && ranked.find(({ size }) => SIZE_POINTS[size] >= SIZE_POINTS.Big);
  return afford(tree ? [tree, ...ranked.filter((it) => it !== tree)] : ranked, budget);
}

/** Prey comes first, and leaves the carnivores their share. They get it only if some of that prey can feed them. */
function drawFauna(site: Site, { slots, points }: Budget): Archetype[] {
  const ranked = rank(FAUNA, site);
  const { fauna, carnivores } = site.density;
  const preyShare = carnivores > 0 ? 1 - carnivores / fauna : 1;
  const prey = afford(
    ranked.filter(({ role }) => role !== 'Carnivore'),
    { slots: Math.ceil(slots * preyShare), points: Math.ceil(points * preyShare) },
  );
  if (carnivores === 0) return prey;
  const hunters = ranked.filter(
    ({ role, leastPrey = 'Tiny' }) =>
      role === 'Carnivore' && prey.some(({ size }) => SIZE_POINTS[size] >= SIZE_POINTS[leastPrey]),
  );
  const left = { slots: slots - prey.length, points: points - costOf(prey) };
  return [...prey, ...afford(hunters, { ...left, slots: Math.min(left.slots, prey.length) })];
}

/** Each kind lists its likeliest family first, and the fauna its carnivores last. */
export function drawPopulation(site: Site, settings: LifeSettings): Record<Kind, Archetype[]> {
  const budget = (kind: Kind): Budget => ({
    slots: settings[`${kind}Slots`],
    points: pointsFor(settings[`${kind}Points`], site.density[kind]),
  });
  const flora = drawFlora(site, budget('flora'));
  const hasPlants = flora.length > 0;
  const fungi = rank(FUNGA, site).filter(({ role }) => hasPlants || role === 'Lichen');
  return { flora, fauna: hasPlants ? drawFauna(site, budget('fauna')) : [], funga: afford(fungi, budget('funga')) };
}
