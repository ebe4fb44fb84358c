import { batch, computed, signal, untracked } from '@preact/signals';
import { LAYERS } from '../../world/layers.ts';
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS, type Settings } from '../../world/settings.ts';
import type { Progress, Stage } from '../../world/world.ts';
import type { Key, Picture, Subject } from '../common/picture.ts';
import type { Engine, MapSource, Place, PlaceReport, Source, Status, Summary } from '../common/protocol.ts';
import { EngineWorker } from './engine-worker.ts';
import { Latest } from './latest.ts';
import { describe, problem } from './notices.ts';
import { play } from './playback.ts';
import type { Cut, Screen } from './screen.ts';

const MOST_AGE_MYR = SETTINGS.historyMyr.range[1];

/** What the user wants of time. */
export type Pace = 'playing' | 'skipping' | 'scrubbing' | 'paused';
/** What the engine is doing about it. */
export type Activity = Stage | 'opening' | 'replaying' | 'previewing' | 'drawing' | 'resting' | 'failed';

export interface SaveFile extends Pick<Summary, 'seed' | 'level' | 'ageMyr'> {
  bytes: Uint8Array<ArrayBuffer>;
}

interface Wishes {
  source?: Source;
  momentMyr?: number;
  level?: number;
  steering?: Partial<Settings>;
}

/**
 * The open world. Each of the user's actions only notes a wish, and `pursue` then brings the engine and the screen in
 * line with all the wishes, so actions may come in any order and at any speed.
 */
export class Session {
  /** Of the world on the screen. */
  readonly status = signal<Status | undefined>(undefined);
  readonly hasWorld = computed(() => this.status.value !== undefined);
  readonly hasPlates = computed(() => this.hasWorld.value && !this.status.value?.source);
  /** What the open world was imported from, unless it came from a save. */
  readonly map = signal<MapSource | undefined>(undefined);
  readonly settings = signal<Settings>(DEFAULT_SETTINGS);
  /** While the user visits the past, the world that they left. It gives the rest of the timeline. */
  readonly future = signal<{ worker: EngineWorker; status: Status } | undefined>(undefined);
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
  private wishes: Wishes = {};
  private isFresh = true;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  /** A new world plays from age 0; a saved or imported one opens paused. */
  open(source: Source): void {
    this.wishes = { source };
    this.setPace('settings' in source && !source.map ? 'playing' : 'paused');
  }

  /** A new world like the one that is open, or about to open. */
  change(changes: Partial<Settings>): void {
    const { source, level = this.settings.value.level } = this.wishes;
    const settings = source && 'settings' in source ? source.settings : { ...this.settings.value, level };
    this.open({ settings: { ...settings, ...changes } });
  }

  openMap(map: MapSource, changes: Partial<Settings> = {}): void {
    this.open({ map, settings: { ...this.settings.value, ...changes } });
  }

  /** The same planet, at the same age, in other detail. */
  changeLevel(level: number): void {
    const { source } = this.wishes;
    const map = source ? 'map' in source && source.map : this.map.value;
    if (map) this.openMap(map, { level });
    else if (this.worker) this.wish({ level }, this.pace.value);
    else this.change({ level });
  }

  /** Changes the drift, climate or life, from the moment on the screen. */
  steer(changes: Partial<Settings>): void {
    this.wish({ steering: { ...this.wishes.steering, ...changes } }, this.pace.value);
  }

  /** Shows a quick picture of about that moment. `visit` must follow. */
  scrub(momentMyr: number): void {
    this.ageMyr.value = momentMyr;
    this.wish({ momentMyr }, 'scrubbing');
  }

  visit(momentMyr: number): void {
    this.ageMyr.value = momentMyr;
    this.wish({ momentMyr }, 'paused');
  }

  skip(): void {
    this.isFresh = true;
    this.wish({ momentMyr: this.endMyr.value }, 'skipping');
  }

  togglePlay(): void {
    if (this.status.value?.source) return;
    const { ageMyr, endMyr, settings, pace } = this;
    if (pace.value === 'skipping') this.wishes.momentMyr = undefined;
    if (pace.value === 'paused' && ageMyr.value >= endMyr.value) {
      endMyr.value = Math.min(MOST_AGE_MYR, ageMyr.value + (settings.value.historyMyr || DEFAULT_SETTINGS.historyMyr));
    }
    this.setPace(pace.value === 'paused' ? 'playing' : 'paused');
  }

  showLayer(subject: Subject): void {
    this.subject.value = subject;
    // Work in hand reads the layer when it next draws, so it need not start again.
    if (this.tasks.isIdle) this.setPace('paused');
  }

  save(): Promise<SaveFile> {
    return this.askAtRest(async (engine) => {
      const [{ settings, ageMyr }, bytes] = await Promise.all([engine.status(), engine.save()]);
      return { seed: settings.seed, level: settings.level, ageMyr, bytes };
    });
  }

  summary(): Promise<Summary> {
    return untracked(() => this.askAtRest((engine) => engine.summary()));
  }

  inspect(place: Place): Promise<PlaceReport> {
    return untracked(() => this.askAtRest((engine) => engine.inspect(place)));
  }

  /** Pauses, lets the world settle, and then puts a question to its engine. */
  private async askAtRest<T>(question: (engine: Engine) => Promise<T>): Promise<T> {
    if (this.pace.value === 'playing') this.setPace('paused');
    await this.tasks.idle();
    if (!this.worker) throw new Error('no world is open');
    return this.worker.ask(question);
  }

  private wish(wishes: Wishes, pace: Pace): void {
    Object.assign(this.wishes, wishes);
    this.setPace(pace);
  }

  private setPace(pace: Pace): void {
    problem.value = undefined;
    this.pace.value = pace;
    this.tasks.request((abort) => this.pursue(abort));
  }

  private async pursue(abort: AbortSignal): Promise<void> {
    if (this.wishes.source) await this.openSource(this.wishes.source, abort);
    if (!this.worker) return this.rest('failed');
    if (this.pace.value === 'scrubbing') return this.preview(this.future.value?.worker ?? this.worker);
    const { momentMyr, level, steering } = this.wishes;
    if (momentMyr !== undefined || level !== undefined) await this.travel(this.worker, abort);
    const { worker } = this;
    if (steering) this.note(await worker.ask((engine) => engine.steer(steering), abort));
    abort.throwIfAborted();
    this.wishes = {};
    if (this.pace.value === 'playing') await this.playToEnd(worker, abort);

    this.activity.value = 'relief';
    this.note(await worker.ask((engine) => engine.settle(), abort));
    abort.throwIfAborted();
    this.ageMyr.value = (this.status.value as Status).ageMyr;
    for (let shown: Subject | undefined; shown !== this.subject.value; ) {
      const subject = this.subject.value;
      this.activity.value = 'drawing';
      await this.show(await worker.ask((engine) => engine.picture(subject), abort), 'still');
      shown = subject;
    }
    abort.throwIfAborted();
    this.rest('resting');
  }

  private async openSource(source: Source, abort: AbortSignal): Promise<void> {
    this.activity.value = 'opening';
    const previous = this.worker;
    const status = await this.replaceWorld(source, abort, () => this.wishes.source === source);
    if (this.wishes.source === source) this.wishes.source = undefined;
    if (status) {
      previous?.stop();
      this.forgetFuture();
      this.isFresh = true;
      this.ageMyr.value = status.ageMyr;
      this.endMyr.value = status.source ? 0 : Math.max(status.settings.historyMyr, status.ageMyr);
      this.map.value = 'map' in source ? source.map : undefined;
      if (status.source && LAYERS[this.subject.value.layer].needsPlates) this.subject.value = { layer: 'natural' };
      // Time may have been asked for while it was opening.
      if (status.source) [this.wishes.momentMyr, this.pace.value] = [undefined, 'paused'];
      this.note(status);
    }
    abort.throwIfAborted();
  }

  /** Brings the world to the moment and level that are wished for. Only the past needs a replay in a new worker. */
  private async travel(shown: EngineWorker, abort: AbortSignal): Promise<void> {
    const now = await shown.ask((engine) => engine.status(), abort);
    const { momentMyr = now.ageMyr, level = now.settings.level } = this.wishes;
    const furthest = this.future.value ?? { worker: shown, status: now };
    if (level !== now.settings.level || momentMyr < now.ageMyr || (momentMyr > now.ageMyr && this.future.value)) {
      this.activity.value = momentMyr === now.ageMyr ? 'opening' : 'replaying';
      const snapshot = await furthest.worker.ask((engine) => engine.snapshot(), abort);
      abort.throwIfAborted();
      const source = { snapshot, level, atMyr: Math.min(momentMyr, snapshot.ageMyr) };
      const status = await this.replaceWorld(source, abort, () => !abort.aborted);
      if (!status) return;
      if (shown !== furthest.worker) shown.stop();
      this.future.value = furthest;
      this.note(status);
      abort.throwIfAborted();
    }
    this.activity.value = 'history';
    this.note(await (this.worker as EngineWorker).ask((engine) => engine.driftTo(momentMyr), abort));
  }

  /** Gives nothing if the new world fails to open. The user is then told, and the old world stays. */
  private async replaceWorld(source: Source, abort: AbortSignal, isWanted: () => boolean): Promise<Status | undefined> {
    const worker = new EngineWorker();
    const stopIfUnwanted = (): void => {
      if (!isWanted()) worker.stop();
    };
    abort.addEventListener('abort', stopIfUnwanted);
    try {
      const status = await worker.open(source, (progress) => {
        if (this.worker === worker) this.report(progress);
      });
      this.worker = worker;
      this.screen.suit(status.settings);
      return status;
    } catch (error) {
      worker.stop();
      if (!isWanted()) throw error;
      problem.value = describe(error, 'The world could not be opened');
      this.pace.value = 'paused';
      // So that the controls show that world's settings again.
      this.settings.value = { ...this.settings.value };
      return undefined;
    } finally {
      abort.removeEventListener('abort', stopIfUnwanted);
    }
  }

  private async preview(worker: EngineWorker): Promise<void> {
    this.activity.value = 'previewing';
    await this.show(await worker.ask((engine) => engine.sketch(this.subject.value, this.ageMyr.value)), 'still');
  }

  private async playToEnd(worker: EngineWorker, abort: AbortSignal): Promise<void> {
    const driftTo = async (ageMyr: number): Promise<void> =>
      this.note(await worker.ask((engine) => engine.driftTo(ageMyr), abort));
    const make = async (ageMyr: number): Promise<Picture> => {
      await driftTo(ageMyr);
      return worker.ask((engine) => engine.sketch(this.subject.value), abort);
    };
    const show = (picture: Picture): Promise<void> => {
      this.ageMyr.value = (this.status.value as Status).ageMyr;
      return this.show(picture, 'film');
    };
    this.activity.value = 'history';
    await play({ fromMyr: this.ageMyr.value, toMyr: this.endMyr.value, make, show }, abort);
    await driftTo(this.endMyr.value);
  }

  /** Takes in the shown world's status. Its future holds until it gets there, or is steered another way. */
  private note(status: Status): void {
    const future = this.future.value?.status;
    const steeredSoFar = future?.changes.filter(({ ageMyr }) => ageMyr < status.ageMyr);
    batch(() => {
      if (
        future &&
        (status.ageMyr >= future.ageMyr || JSON.stringify(steeredSoFar) !== JSON.stringify(status.changes))
      ) {
        this.forgetFuture();
      }
      this.status.value = status;
      // The form would lose what the user has typed if the same settings came again.
      if (SETTING_NAMES.some((name) => status.settings[name] !== this.settings.value[name])) {
        this.settings.value = status.settings;
      }
    });
  }

  private forgetFuture(): void {
    this.future.value?.worker.stop();
    this.future.value = undefined;
  }

  private show(picture: Picture, cut: Cut): Promise<void> {
    const { layer, month, classes } = picture;
    const drawn = this.screen.show(picture, this.isFresh ? 'fresh' : cut);
    this.legend.value = { layer, month, classes };
    this.isFresh = false;
    return drawn;
  }

  private report({ stage, ageMyr }: Progress): void {
    // Progress comes by a channel of its own, and so may trail the answer.
    if (this.tasks.isIdle || ['drawing', 'previewing', 'replaying', 'opening'].includes(this.activity.value)) return;
    this.activity.value = stage;
    if (this.pace.value === 'skipping') this.ageMyr.value = Math.max(this.ageMyr.value, ageMyr);
  }

  private rest(activity: Activity): void {
    batch(() => {
      this.wishes = {};
      this.pace.value = 'paused';
      this.activity.value = activity;
    });
  }

  private fail(error: unknown): void {
    problem.value = describe(error, 'The engine failed');
    // A step that was cut short leaves a crust that must be neither continued nor saved.
    if (this.activity.value === 'history') this.worker?.stop(error as Error);
    this.rest('failed');
  }
}
