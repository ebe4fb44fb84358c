import { batch, signal, untracked } from '@preact/signals';
import { DEFAULT_SETTINGS, type Settings } from '../../world/settings.ts';
import { MAX_AGE_MYR, type Progress, type Stage } from '../../world/world.ts';
import type { Key, Picture, Subject } from '../shared/picture.ts';
import type { Engine, Source, Status, Summary } from '../shared/protocol.ts';
import { EngineWorker } from './engine-worker.ts';
import { Latest } from './latest.ts';
import { describe, problem } from './notices.ts';

const MYR_PER_SECOND = 50;
const LEAST_FRAME_MYR = 2;
/** A slow device takes longer over history, rather than showing it in a few leaps. */
const MOST_FRAME_MYR = 24;

/** What the user wants of time. */
export type Pace = 'playing' | 'skipping' | 'paused';
/** What the engine is doing about it. */
export type Activity = Stage | 'opening' | 'pausing' | 'drawing' | 'resting' | 'failed';

/** Where a session shows its world. */
export interface Screen {
  /** Resolves once the picture has been drawn. */
  show(picture: Picture, isForming: boolean): Promise<void>;
  /** The next picture is of another world. */
  changeWorld(settings: Settings): void;
}

/**
 * The open world. Each of the user's actions only notes a wish, and `pursue` then brings the engine and the screen in
 * line with all the wishes, so actions may come in any order and at any speed.
 */
export class Session {
  readonly hasWorld = signal(false);
  readonly settings = signal<Settings>(DEFAULT_SETTINGS);
  readonly ageMyr = signal(0);
  /** Where playing stops. */
  readonly endMyr = signal(0);
  readonly pace = signal<Pace>('paused');
  readonly activity = signal<Activity>('opening');
  readonly subject = signal<Subject>({ layer: 'natural' });
  /** Of the picture on the screen. */
  readonly legend = signal<Key | undefined>(undefined);

  private readonly screen: Screen;
  private readonly tasks = new Latest((error) => this.fail(error));
  private worker: EngineWorker | undefined;
  private wantedSource: Source | undefined;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  /** A new world plays from age 0; a saved one opens paused. */
  open(source: Source): void {
    this.wantedSource = source;
    this.setPace('settings' in source ? 'playing' : 'paused');
  }

  /** A new world like the one that is open, or about to open. */
  change(changes: Partial<Settings>): void {
    const source = this.wantedSource;
    this.open({
      settings: { ...(source && 'settings' in source ? source.settings : this.settings.value), ...changes },
    });
  }

  setPace(pace: Pace): void {
    const { ageMyr, endMyr, settings } = this;
    problem.value = undefined;
    if (pace === 'playing' && ageMyr.value >= endMyr.value) {
      const spanMyr = settings.value.historyMyr || DEFAULT_SETTINGS.historyMyr;
      endMyr.value = Math.min(MAX_AGE_MYR, ageMyr.value + spanMyr);
    }
    this.pace.value = pace;
    this.tasks.request((abort) => this.pursue(abort));
  }

  togglePlay(): void {
    this.setPace(this.pace.value === 'paused' ? 'playing' : 'paused');
  }

  showLayer(subject: Subject): void {
    this.subject.value = subject;
    // Work in hand reads the layer when it next draws, so it need not start again.
    if (this.tasks.isIdle) this.setPace('paused');
  }

  async save(): Promise<{ bytes: Uint8Array<ArrayBuffer>; seed: number; level: number; ageMyr: number }> {
    return this.askAtRest(async (engine) => {
      const { seed, level } = this.settings.value;
      return { seed, level, ageMyr: this.ageMyr.value, bytes: await engine.save() };
    });
  }

  summary(): Promise<Summary> {
    return untracked(() => this.askAtRest((engine) => engine.summary()));
  }

  /** Pauses, lets the world settle, and then puts a question to its engine. */
  private async askAtRest<T>(question: (engine: Engine) => Promise<T>): Promise<T> {
    if (this.pace.value === 'playing') this.setPace('paused');
    await this.tasks.idle();
    if (!this.worker) throw new Error('no world is open');
    return this.worker.ask(question);
  }

  private async pursue(abort: AbortSignal): Promise<void> {
    if (this.wantedSource) await this.replaceWorld(this.wantedSource, abort);
    const { worker } = this;
    if (!worker) {
      this.rest('failed');
      return;
    }
    this.activity.value = this.pace.value === 'paused' ? 'pausing' : 'history';
    if (this.pace.value === 'playing') await this.play(worker, abort);
    if (this.pace.value !== 'paused') await worker.ask((engine) => engine.driftTo(this.endMyr.value), abort);
    this.ageMyr.value = (await worker.ask((engine) => engine.settle(), abort)).ageMyr;
    for (let shown: Subject | undefined; shown !== this.subject.value; ) {
      const subject = this.subject.value;
      this.activity.value = 'drawing';
      await this.show(await worker.ask((engine) => engine.picture(subject), abort), false);
      shown = subject;
    }
    abort.throwIfAborted();
    this.rest('resting');
  }

  private async replaceWorld(source: Source, abort: AbortSignal): Promise<void> {
    this.activity.value = 'opening';
    const worker = new EngineWorker();
    const stopIfUnwanted = (): void => {
      if (this.wantedSource !== source) worker.stop();
    };
    abort.addEventListener('abort', stopIfUnwanted);
    try {
      const status = await worker.open(source, (progress) => {
        if (this.worker === worker) this.report(progress);
      });
      this.adopt(worker, status);
    } catch (error) {
      worker.stop();
      if (this.wantedSource !== source) throw error;
      // The world that was open stays, at rest.
      problem.value = describe(error, 'The world could not be opened');
      this.pace.value = 'paused';
      this.settings.value = { ...this.settings.value };
    } finally {
      abort.removeEventListener('abort', stopIfUnwanted);
      if (this.wantedSource === source) this.wantedSource = undefined;
    }
    abort.throwIfAborted();
  }

  private adopt(worker: EngineWorker, { settings, ageMyr }: Status): void {
    this.worker?.stop();
    this.worker = worker;
    this.screen.changeWorld(settings);
    batch(() => {
      this.hasWorld.value = true;
      this.settings.value = settings;
      this.ageMyr.value = ageMyr;
      this.endMyr.value = Math.max(settings.historyMyr, ageMyr);
    });
  }

  /** The engine works on one frame while the page draws the one before, and is never further ahead. */
  private async play(worker: EngineWorker, abort: AbortSignal): Promise<void> {
    let drawn = Promise.resolve();
    let dueMs = performance.now();
    for (let ageMyr = this.ageMyr.value; ageMyr < this.endMyr.value; ) {
      await worker.ask((engine) => engine.driftTo(ageMyr), abort);
      const picture = await worker.ask((engine) => engine.sketch(this.subject.value), abort);
      await Promise.all([drawn, new Promise((resolve) => setTimeout(resolve, dueMs - performance.now()))]);
      abort.throwIfAborted();
      drawn = this.show(picture, true);
      this.ageMyr.value = ageMyr;

      const lateMyr = ((performance.now() - dueMs) / 1000) * MYR_PER_SECOND;
      const stepMyr = Math.min(MOST_FRAME_MYR, LEAST_FRAME_MYR * Math.max(1, Math.ceil(lateMyr / LEAST_FRAME_MYR)));
      dueMs = Math.max(dueMs + (1000 * stepMyr) / MYR_PER_SECOND, performance.now());
      ageMyr += stepMyr;
    }
  }

  private show(picture: Picture, isForming: boolean): Promise<void> {
    const { layer, month, classes } = picture;
    this.legend.value = { layer, month, classes };
    return this.screen.show(picture, isForming);
  }

  private report({ stage, ageMyr }: Progress): void {
    // Progress comes by a channel of its own, and so may trail the answer.
    if (this.tasks.isIdle || this.activity.value === 'drawing') return;
    this.activity.value = stage;
    if (this.pace.value === 'skipping') this.ageMyr.value = Math.max(this.ageMyr.value, ageMyr);
  }

  private rest(activity: Activity): void {
    batch(() => {
      this.pace.value = 'paused';
      this.activity.value = activity;
    });
  }

  private fail(error: unknown): void {
    problem.value = describe(error, 'The engine failed');
    this.rest('failed');
  }
}
