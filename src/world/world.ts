import { platform } from '#platform';
import { computeClimate } from '../climate/climate.ts';
import { Compute, type ComputeOptions } from '../compute/compute.ts';
import { InputError } from '../compute/errors.ts';
import { Geology, type GeologyState } from '../geology/geology.ts';
import { refineRelief } from '../geology/refinement.ts';
import { Ladder } from '../grid/ladder.ts';
import { Topology } from '../grid/topology.ts';
import { hashState } from './hash.ts';
import { deriveLandscape, type Landscape, type Setup } from './landscape.ts';
import { planetOf, resolveSettings, type Settings } from './settings.ts';

export type Stage = 'history' | 'relief' | 'climate' | 'rivers' | 'biomes';

export interface Progress {
  stage: Stage;
  ageMyr: number;
  /** The age at which this run's history ends. */
  targetMyr: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Called before each step of history and each later stage. */
  onProgress?(progress: Progress): void;
}

/** What a save holds, as plain data outside the engine's memory. All else is derived from it. */
export interface WorldState {
  settings: Settings;
  ageMyr: number;
  geology: GeologyState;
  /** The final relief, cell by cell, so that a later and better generator opens the same planet. */
  elevationM: Float32Array;
}

export interface WorldInfo {
  seed: number;
  level: number;
  cells: number;
  ageMyr: number;
  landFraction: number;
  hash: string;
}

export const MAX_AGE_MYR = 10_000;
/** Long work lets other events run at least this often. */
const BREATH_MS = 25;
/** The climate and the continents' first outlines are worked out on grids up to this level, whatever the world's. */
const LEAST_LADDER_LEVEL = 6;

/** Address space to reserve. Only the part that is used takes up memory. */
function memoryBytes({ level, historyLevel }: Settings): number {
  return 96 * 2 ** 20 + 170 * new Topology(level).slots + 700 * new Topology(historyLevel).slots;
}

/** A planet: its settings and crust, which are its state, and the landscape that follows from them. */
export class World {
  readonly setup: Setup;
  ageMyr: number;
  private readonly geology: Geology;
  private readonly freeLandscape: () => void;
  private settled: Landscape | undefined;
  private isBusy = false;

  private constructor(compute: Compute, settings: Settings, state?: WorldState) {
    const planet = planetOf(settings);
    const ladder = new Ladder(
      compute,
      Math.max(settings.level, settings.historyLevel, LEAST_LADDER_LEVEL),
      planet.radiusKm,
    );
    this.setup = { ladder, planet, settings };
    this.ageMyr = state?.ageMyr ?? 0;
    this.geology = new Geology(ladder, planet, settings, state?.geology);
    this.freeLandscape = compute.arena.mark();
  }

  /** A planet at age 0, ready to `drift`. It has no landscape until it is settled. */
  static begin(given: Partial<Settings> = {}, options: ComputeOptions = {}): Promise<World> {
    return World.start(given, options, undefined, async () => {});
  }

  /** A finished planet, `historyMyr` old. */
  static generate(given: Partial<Settings> = {}, options: ComputeOptions & RunOptions = {}): Promise<World> {
    return World.start(given, options, undefined, (world) => world.advance(world.settings.historyMyr, options));
  }

  /** The planet that `state()` described. */
  static restore(state: WorldState, options: ComputeOptions & RunOptions = {}): Promise<World> {
    return World.start(state.settings, options, state, (world) =>
      world.run(world.settling(state.elevationM), world.ageMyr, options),
    );
  }

  private static async start(
    given: Partial<Settings>,
    options: ComputeOptions,
    state: WorldState | undefined,
    form: (world: World) => Promise<void>,
  ): Promise<World> {
    const settings = resolveSettings(given);
    const compute = await Compute.start(memoryBytes(settings), options);
    try {
      const world = new World(compute, settings, state);
      await form(world);
      return world;
    } catch (error) {
      compute.stop();
      throw error;
    }
  }

  get settings(): Settings {
    return this.setup.settings;
  }

  get isSettled(): boolean {
    return this.settled !== undefined;
  }

  /** Its fields are views of the engine's memory, valid until time moves on. */
  get landscape(): Landscape {
    if (!this.settled) throw new Error('this world has drifted since its landscape was made; call settle() first');
    return this.settled;
  }

  /** Runs history on and makes the new landscape. */
  async advance(myr: number, options: RunOptions = {}): Promise<void> {
    await this.drift(myr, options);
    await this.settle(options);
  }

  /** Runs history alone. Its steps are fixed, so two short runs equal one long one. */
  async drift(myr: number, options: RunOptions = {}): Promise<void> {
    // Whole years, so that fractions of a My add up exactly.
    const targetMyr = Math.round((this.ageMyr + myr) * 1e6) / 1e6;
    if (!(myr >= 0)) throw new InputError(`time runs forward only: it cannot advance by ${myr} My.`);
    if (targetMyr > MAX_AGE_MYR)
      throw new InputError(`a world can be at most ${MAX_AGE_MYR} My old, not ${targetMyr}.`);
    await this.run(this.drifting(targetMyr), targetMyr, options);
  }

  /** Carves the relief at the world's level, and derives climate, rivers and biomes. */
  async settle(options: RunOptions = {}): Promise<void> {
    if (!this.settled) await this.run(this.settling(), this.ageMyr, options);
  }

  /** Lends `use` a quick landscape on the history's grid, for watching a planet form. */
  preview<T>(use: (landscape: Landscape) => T): T {
    return this.setup.ladder.compute.arena.scratch(() => {
      const crust = this.geology.crustMap();
      const stages = deriveLandscape(this.setup, crust, crust, 'sketch');
      for (;;) {
        const next = stages.next();
        if (next.done) return use(next.value);
      }
    });
  }

  state(): WorldState {
    const { grid, elevationM } = this.landscape;
    const cells = grid.pack(elevationM, new Float32Array(grid.cellCount));
    return { settings: this.settings, ageMyr: this.ageMyr, geology: this.geology.state(), elevationM: cells };
  }

  /** The hash covers crust, relief and climate. It is the same for any back end, thread count and engine. */
  async info(): Promise<WorldInfo> {
    const { grid, elevationM, climate } = this.landscape;
    const { ageMyr } = this;
    const { record, arrays } = this.geology.state();
    const fields = [elevationM, climate.temperatureC, climate.precipitationMm];
    const cells = fields.map((field) => grid.pack(field, new Float32Array(grid.cellCount)));
    const landKm2 = grid.scratch(() => grid.integrate(grid.map((cell) => Number(elevationM[cell] > 0))));
    const hash = await hashState(record, [...Object.values(arrays), ...cells]);
    return {
      seed: this.settings.seed,
      level: grid.level,
      cells: grid.cellCount,
      ageMyr,
      landFraction: landKm2 / grid.surfaceKm2,
      hash,
    };
  }

  /** Ends the world's threads, so that its memory can be freed. */
  dispose(): void {
    this.setup.ladder.compute.stop();
  }

  private *drifting(targetMyr: number): Generator<Stage> {
    const { geology } = this;
    while ((geology.steps + 1) * geology.stepMyr <= targetMyr) {
      yield 'history';
      this.settled = undefined;
      this.freeLandscape();
      geology.step();
      this.ageMyr = geology.steps * geology.stepMyr;
    }
    this.ageMyr = targetMyr;
  }

  private *settling(savedReliefM?: Float32Array): Generator<Stage> {
    const { ladder, planet, settings } = this.setup;
    yield 'relief';
    this.freeLandscape();
    const crust = this.geology.crustMap();
    const grid = ladder.at(settings.level);
    const elevationM = grid.floats();
    if (savedReliefM) grid.unpack(savedReliefM, elevationM);
    else {
      grid.scratch(() => {
        const water = computeClimate(ladder, crust.grid, crust.elevationM, planet, settings, 'full');
        refineRelief(ladder, crust, water, planet, settings, grid, elevationM);
      });
    }
    this.settled = yield* deriveLandscape(this.setup, crust, { grid, elevationM }, 'full');
  }

  private async run(stages: Generator<Stage>, targetMyr: number, { signal, onProgress }: RunOptions): Promise<void> {
    if (this.isBusy) throw new Error('this world is still busy; await one run before starting the next');
    this.isBusy = true;
    try {
      let nextBreath = performance.now() + BREATH_MS;
      for (const stage of stages) {
        onProgress?.({ stage, ageMyr: this.ageMyr, targetMyr });
        if (performance.now() > nextBreath) {
          await platform.breathe();
          nextBreath = performance.now() + BREATH_MS;
        }
        signal?.throwIfAborted();
      }
    } finally {
      this.isBusy = false;
    }
  }
}
