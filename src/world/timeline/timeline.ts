// A few moments of the past, spread evenly over it. As a world ages their spacing doubles and every second one goes,
// so the timeline's size is bounded whatever the age.
import type { GeologyState } from '../../geology/geology.ts';
import type { Preview } from './previews.ts';

/** The exact state at a moment, from which history can be replayed. */
export interface Keyframe {
  ageMyr: number;
  geology: GeologyState;
}

/**
 * Oldest first, and all earlier than the present. The first keyframe is at age 0: the seed would give it again, but
 * not under a later release's generator.
 */
export interface Timeline {
  keyframes: readonly Keyframe[];
  previews: readonly Preview[];
}

/** How to take each kind of moment. */
interface Camera {
  keyframe(): Keyframe;
  preview(): Preview;
}

export const EMPTY_TIMELINE: Timeline = { keyframes: [], previews: [] };

/** Each costs about a step of history, and 123 kB. */
const MOST_PREVIEWS = 12;
const LEAST_PREVIEW_SPACING_MYR = 25;
const LEAST_KEYFRAME_SPACING_MYR = 40;
const [FEWEST_KEYFRAMES, MOST_KEYFRAMES] = [2, 8];
/** For the keyframes and the present crust. With the previews and a level 7 relief, a save stays under 10 MB. */
const CRUST_BUDGET_BYTES = 7e6;

/** Records the moment `ageMyr` if it is due, at the spacing that suits a history of `spanMyr`. */
export function recordMoment(
  { keyframes, previews }: Timeline,
  ageMyr: number,
  spanMyr: number,
  camera: Camera,
): Timeline {
  const keyframeSpacingMyr = spacingMyr(LEAST_KEYFRAME_SPACING_MYR, spanMyr / affordableKeyframes(keyframes));
  const previewSpacingMyr = spacingMyr(LEAST_PREVIEW_SPACING_MYR, spanMyr / MOST_PREVIEWS);
  return {
    keyframes: onePerInterval(keyframes, keyframeSpacingMyr, ageMyr, camera.keyframe),
    previews: onePerInterval(previews, previewSpacingMyr, ageMyr, camera.preview),
  };
}

export function timelineBefore({ keyframes, previews }: Timeline, ageMyr: number): Timeline {
  const isEarlier = (moment: { ageMyr: number }): boolean => moment.ageMyr < ageMyr;
  return { keyframes: keyframes.filter(isEarlier), previews: previews.filter(isEarlier) };
}

const sizes = new WeakMap<Keyframe, number>();

function affordableKeyframes(keyframes: readonly Keyframe[]): number {
  const latest = keyframes.at(-1);
  if (!latest) return FEWEST_KEYFRAMES;
  const { record, arrays } = latest.geology;
  const bytes =
    sizes.get(latest) ??
    Object.values(arrays).reduce((sum, array) => sum + array.byteLength, JSON.stringify(record).length);
  sizes.set(latest, bytes);
  return Math.max(FEWEST_KEYFRAMES, Math.min(MOST_KEYFRAMES, Math.floor(CRUST_BUDGET_BYTES / bytes) - 1));
}

function spacingMyr(leastMyr: number, wantedMyr: number): number {
  return leastMyr >= wantedMyr ? leastMyr : spacingMyr(2 * leastMyr, wantedMyr);
}

/** The earliest moment of each interval, with a new one if the interval of `ageMyr` has none. */
function onePerInterval<T extends { ageMyr: number }>(
  moments: readonly T[],
  intervalMyr: number,
  ageMyr: number,
  take: () => T,
): T[] {
  const intervals = moments.map((moment) => Math.floor(moment.ageMyr / intervalMyr));
  const kept = moments.filter((_, index) => intervals[index] !== intervals[index - 1]);
  if (intervals.includes(Math.floor(ageMyr / intervalMyr))) return kept;
  return [...kept, take()].sort((a, b) => a.ageMyr - b.ageMyr);
}
