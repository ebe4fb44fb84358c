import { InputError } from '../compute/errors.ts';
import { Geology, type GeologyState } from '../geology/geology.ts';
import type { Ladder } from '../grid/ladder.ts';
import type { Setup } from './landscape.ts';
import { checkNumber } from './settings/setting.ts';
import { planetOf, SETTINGS, type Settings } from './settings.ts';
import { type Steering, steer, steeringBefore } from './timeline/changes.ts';
import { makePreview } from './timeline/previews.ts';
import { EMPTY_TIMELINE, recordMoment, type Timeline, timelineBefore } from './timeline/timeline.ts';

/** All that history needs to go on or to go back, as plain data outside the engine's memory. */
export interface HistoryState extends Steering {
  ageMyr: number;
  geology: GeologyState;
  timeline: Timeline;
}

/** To whole years, so that fractions of a My add up exactly. */
export const roundedMyr = (myr: number): number => Math.round(myr * 1e6) / 1e6;

export function checkMoment(ageMyr: number, presentMyr: number): number {
  const momentMyr = roundedMyr(checkNumber('the moment', ageMyr, SETTINGS.historyMyr));
  if (momentMyr <= presentMyr) return momentMyr;
  throw new InputError(`this world is ${presentMyr} My old, so it has no moment at ${momentMyr} My. Advance it first.`);
}

/** The state from which a replay reaches `ageMyr`. It knows nothing of that moment's future. */
export function rewind(state: HistoryState, ageMyr: number): HistoryState {
  const keyframe = state.timeline.keyframes.findLast((frame) => frame.ageMyr <= ageMyr);
  // Only a world that has yet to take a step has no keyframe.
  const start = keyframe ?? { ageMyr: 0, geology: state.geology };
  return { ...steeringBefore(state, ageMyr), ...start, timeline: timelineBefore(state.timeline, ageMyr) };
}

/** The crust on its way through time, with the settings that steered it and the timeline that it leaves behind. */
export class History {
  ageMyr: number;
  steering: Steering;
  timeline: Timeline;
  /** Its settings are those of the last step: a later change has done nothing yet. */
  setup!: Setup;
  geology!: Geology;
  /** Frees what was allocated above the crust. */
  freeScratch!: () => void;
  private readonly freeCrust: () => void;
  private appliedChanges = 0;

  constructor(ladder: Ladder, settings: Settings, state?: HistoryState) {
    this.ageMyr = state?.ageMyr ?? 0;
    this.steering = { settings, changes: state?.changes ?? [] };
    this.timeline = state?.timeline ?? EMPTY_TIMELINE;
    this.freeCrust = ladder.compute.arena.mark();
    this.load(ladder, this.ageMyr, state?.geology);
    if (this.geology.steps !== Math.floor(this.ageMyr / this.geology.stepMyr)) {
      throw new InputError('the saved crust is not of the saved age.');
    }
    this.applyChangesBefore(this.crustAgeMyr);
  }

  /** The end of the last whole step. */
  get crustAgeMyr(): number {
    return this.geology.steps * this.geology.stepMyr;
  }

  change(given: Partial<Settings>): void {
    this.steering = steer(this.steering, this.ageMyr, given);
  }

  hasStepUntil(targetMyr: number): boolean {
    return this.crustAgeMyr + this.geology.stepMyr <= targetMyr;
  }

  /** Takes one step of a run that is bound for `targetMyr`. */
  step(targetMyr: number): void {
    this.freeScratch();
    this.record(targetMyr);
    this.applyChangesBefore(this.crustAgeMyr + this.geology.stepMyr);
    this.geology.step();
    this.ageMyr = this.crustAgeMyr;
  }

  state(): HistoryState {
    return { ...this.steering, ageMyr: this.ageMyr, geology: this.geology.state(), timeline: this.timeline };
  }

  private record(targetMyr: number): void {
    const { geology, crustAgeMyr: ageMyr } = this;
    const { ladder, settings } = this.setup;
    // Looking ahead spares the moments that would be dropped. Not too far, since an open-ended run may be stopped.
    const spanMyr = Math.min(targetMyr, Math.max(settings.historyMyr, 2 * (ageMyr + geology.stepMyr)));
    this.timeline = recordMoment(this.timeline, ageMyr, spanMyr, {
      keyframe: () => ({ ageMyr, geology: geology.state() }),
      preview: () => ladder.compute.arena.scratch(() => makePreview(ladder, geology.crustMap(), ageMyr)),
    });
  }

  /** The crust is loaded anew, exactly as from a save, so nothing that it worked out from the old settings lives on. */
  private applyChangesBefore(ageMyr: number): void {
    const due = this.steering.changes.findLastIndex((change) => change.ageMyr < ageMyr) + 1;
    if (due !== this.appliedChanges) this.load(this.setup.ladder, ageMyr, this.geology.state());
  }

  private load(ladder: Ladder, changesUntilMyr: number, state?: GeologyState): void {
    const { settings, changes } = steeringBefore(this.steering, changesUntilMyr);
    const planet = planetOf(settings);
    this.freeCrust();
    this.setup = { ladder, planet, settings };
    this.appliedChanges = changes.length;
    this.geology = new Geology(ladder, planet, settings, state);
    this.freeScratch = ladder.compute.arena.mark();
  }
}
