import { computeClimate } from '../climate/climate.ts';
import { Compute, type ComputeOptions } from '../compute/compute.ts';
import { InputError } from '../compute/errors.ts';
import { refineRelief } from '../geology/refinement.ts';
import type { GeologyEvent } from '../geology/tectonics/events.ts';
import { Ladder } from '../grid/ladder.ts';
import { summarise, type WorldInfo } from './hash.ts';
import { checkMoment, History, type HistoryState, rewind, roundedMyr } from './history.ts';
import { deriveLandscape, type Landscape, type Setup, sketchLandscape } from './landscape.ts';
import { finestLevel, memoryBytes } from './memory.ts';
import { type Progress, type RunOptions, runStages, type Stage } from './run.ts';
import { followsRelief, planetOf, resolveSettings, SETTING_NAMES, type Settings } from './settings.ts';
import type { SettingChange } from './timeline/changes.ts';
import { crustOfPreview } from './timeline/previews.ts';

export type { Progress, RunOptions, Stage, WorldInfo };

/** What a save holds, as plain data outside the engine's memory. All else is derived from it. */
export interface WorldState extends HistoryState {
  /** The final relief, cell by cell, so that a later and better generator opens the same planet. */
  elevationM: Float32Array;
}

export interface OpenOptions extends ComputeOptions, RunOptions {
  /** A moment of the past to open, which is then the present. */
  atMyr?: number;
  /** Another level of detail. */
  level?: number;
  /** Whether to make the landscape. Default: true. A world that is about to drift needs none. */
  settle?: boolean;
}

export const MAX_AGE_MYR = 10_000;

const packedRelief = ({ grid, elevationM }: Landscape): Float32Array =>
  grid.pack(elevationM, new Float32Array(grid.cellCount));

/** A planet: its settings and crust, which are its state, and the landscape that follows from them. */
export class World {
  private readonly history: History;
  private settled: Landscape | undefined;
  /** From a save or from before a change of climate, until it is unpacked or the plates move. */
  private savedReliefM: Float32Array | undefined;
  private isBusy = false;

  private constructor(compute: Compute, settings: Settings, state?: HistoryState) {
    this.history = new History(new Ladder(compute, finestLevel(settings), settings.radiusKm), settings, state);
  }

  /** A planet at age 0, ready to `drift`. It has no landscape until it is settled. */
  static begin(given: Partial<Settings> = {}, options: ComputeOptions = {}): Promise<World> {
    return World.start(given, options, undefined, async () => {});
  }

  /** A finished planet, `historyMyr` old. */
  static generate(given: Partial<Settings> = {}, options: ComputeOptions & RunOptions = {}): Promise<World> {
    return World.start(given, options, undefined, (world) => world.advance(world.settings.historyMyr, options));
  }

  /** The planet that `state()` described, or a moment of its past. */
  static async restore(state: HistoryState & Partial<WorldState>, options: OpenOptions = {}): Promise<World> {
    const { atMyr = state.ageMyr, level = state.settings.level, settle = true } = options;
    const ageMyr = checkMoment(atMyr, state.ageMyr);
    const start = ageMyr === state.ageMyr ? state : rewind(state, ageMyr);
    return World.start({ ...start.settings, level }, options, start, async (world) => {
      if (start === state && level === state.settings.level) world.savedReliefM = state.elevationM;
      await world.run(world.drifting(ageMyr), ageMyr, options);
      if (settle) await world.settle(options);
    });
  }

  private static async start(
    given: Partial<Settings>,
    options: ComputeOptions,
    state: HistoryState | undefined,
    form: (world: World) => Promise<void>,
  ): Promise<World> {
    const settings = resolveSettings(given);
    let world!: World;
    const compute = await Compute.start(memoryBytes(settings), options, (starting) => {
      world = new World(starting, settings, state);
    });
    try {
      await form(world);
      return world;
    } catch (error) {
      compute.stop();
      throw error;
    }
  }

  get setup(): Setup {
    const { settings } = this;
    return { ladder: this.history.setup.ladder, planet: planetOf(settings), settings };
  }

  get ageMyr(): number {
    return this.history.ageMyr;
  }

  /** With every change made so far. */
  get settings(): Settings {
    return this.history.steering.settings;
  }

  /** Oldest first. */
  get changes(): readonly SettingChange[] {
    return this.history.steering.changes;
  }

  /** What has happened to the plates, oldest first. */
  get events(): readonly GeologyEvent[] {
    return this.history.geology.events;
  }

  /** The moments that `previewAt` can show, oldest first. The last is the present. */
  get previewAgesMyr(): number[] {
    return [...this.history.timeline.previews.map(({ ageMyr }) => ageMyr), this.ageMyr];
  }

  get isSettled(): boolean {
    return this.settled !== undefined;
  }

  /** Its fields are views of the engine's memory, valid until time moves on. */
  get landscape(): Landscape {
    if (!this.settled)
      throw new Error('this world has drifted or changed since its landscape was made; call settle() first');
    return this.settled;
  }

  /**
   * Changes settings that steer the drift from now on, or that act on climate and life: `settle` then derives those
   * anew on the same relief. It refuses any other, and then changes none.
   */
  changeSettings(changed: Partial<Settings>): void {
    this.checkIdle();
    const before = this.settings;
    this.history.change(changed);
    if (this.settled && SETTING_NAMES.some((name) => followsRelief(name) && this.settings[name] !== before[name])) {
      this.savedReliefM = packedRelief(this.settled);
      this.settled = undefined;
    }
  }

  /** Runs history on and makes the new landscape. */
  async advance(myr: number, options: RunOptions = {}): Promise<void> {
    await this.drift(myr, options);
    await this.settle(options);
  }

  /** Runs history alone. Its steps are fixed, so two short runs equal one long one. */
  async drift(myr: number, options: RunOptions = {}): Promise<void> {
    if (typeof myr !== 'number' || !(myr >= 0))
      throw new InputError(`time runs forward only: it cannot advance by ${myr} My.`);
    const targetMyr = roundedMyr(this.ageMyr + myr);
    if (targetMyr > MAX_AGE_MYR)
      throw new InputError(`a world can be at most ${MAX_AGE_MYR} My old, not ${targetMyr}.`);
    await this.run(this.drifting(targetMyr), targetMyr, options);
  }

  /** Carves the relief at the world's level, and derives climate, rivers and biomes. */
  async settle(options: RunOptions = {}): Promise<void> {
    if (!this.settled) await this.run(this.settling(), this.ageMyr, options);
  }

  /** A new world, to be disposed of in its turn, that is bit for bit this one as it was at `ageMyr`. */
  copyAt(ageMyr: number, options: Omit<OpenOptions, 'atMyr'> = {}): Promise<World> {
    const { backend, threads } = this.setup.ladder.compute;
    return World.restore(this.snapshot(), { backend, threads, ...options, atMyr: ageMyr });
  }

  /** What `restore` needs, whether or not the world is settled. It can be sent to another thread. */
  snapshot(): HistoryState & Partial<WorldState> {
    return this.settled ? this.state() : { ...this.history.state(), elevationM: this.savedReliefM };
  }

  /** Lends `use` a quick landscape on the history's grid, for watching a planet form. */
  preview<T>(use: (landscape: Landscape) => T): T {
    return this.setup.ladder.compute.arena.scratch(() =>
      use(sketchLandscape(this.setup, this.history.geology.crustMap())),
    );
  }

  /** The same for the nearest of `previewAgesMyr`, without replay. Of the crust it has heights, plates and ages only. */
  previewAt<T>(ageMyr: number, use: (landscape: Landscape, shownMyr: number) => T): T {
    checkMoment(ageMyr, this.ageMyr);
    const gapsMyr = this.previewAgesMyr.map((shownMyr) => Math.abs(shownMyr - ageMyr));
    const preview = this.history.timeline.previews[gapsMyr.indexOf(Math.min(...gapsMyr))];
    if (!preview) return this.preview((landscape) => use(landscape, this.ageMyr));
    const { ladder } = this.setup;
    return ladder.compute.arena.scratch(() =>
      use(sketchLandscape(this.setup, crustOfPreview(ladder, preview)), preview.ageMyr),
    );
  }

  state(): WorldState {
    return { ...this.history.state(), elevationM: packedRelief(this.landscape) };
  }

  /** The hash covers crust, relief and climate. It is the same for any back end, thread count and engine. */
  async info(): Promise<WorldInfo> {
    return summarise(this.state(), this.landscape);
  }

  /** Ends the world's threads, so that its memory can be freed. */
  dispose(): void {
    this.setup.ladder.compute.stop();
  }

  private *drifting(targetMyr: number): Generator<Stage> {
    while (this.history.hasStepUntil(targetMyr)) {
      yield 'history';
      this.settled = undefined;
      this.savedReliefM = undefined;
      this.history.step(targetMyr);
    }
    this.history.ageMyr = targetMyr;
  }

  private *settling(): Generator<Stage> {
    // The relief is carved under the settings of the last step, since a later change has had no time to act.
    const { ladder, planet, settings } = this.history.setup;
    yield 'relief';
    this.history.freeScratch();
    const crust = this.history.geology.crustMap();
    const grid = ladder.at(settings.level);
    const elevationM = grid.floats();
    if (this.savedReliefM) grid.unpack(this.savedReliefM, elevationM);
    else {
      grid.scratch(() => {
        const water = computeClimate(ladder, crust.grid, crust.elevationM, planet, settings, 'draft');
        refineRelief(ladder, crust, water, planet, settings, grid, elevationM);
      });
    }
    this.settled = yield* deriveLandscape(this.setup, crust, { grid, elevationM }, 'full');
    this.savedReliefM = undefined;
  }

  private checkIdle(): void {
    if (this.isBusy) throw new Error('this world is still busy; await one run before starting the next');
  }

  private async run(stages: Generator<Stage>, targetMyr: number, options: RunOptions): Promise<void> {
    this.checkIdle();
    this.isBusy = true;
    try {
      await runStages(stages, (stage) => ({ stage, ageMyr: this.ageMyr, targetMyr }), options);
    } finally {
      this.isBusy = false;
    }
  }
}
