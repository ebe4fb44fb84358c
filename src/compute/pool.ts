import { platform } from '#platform';
import type { Thread } from '../platform/platform.ts';
import type { Program } from './instance.ts';
import { CHUNKS_PER_THREAD, controlBlock, drain, failureMessage, queueOf, spinWhile, Word } from './jobs.ts';
import type { Entry } from './layout.ts';

const NAP_MS = 50;
/** A helper's last chunk rarely takes longer, unless the helper has lost its core. */
const LAST_CHUNK_MS = 0.2;

/** Splits kernel calls between the calling thread and its helpers. */
export class Pool {
  /** A helper that finishes no chunk for this long has died: no event can say so while the caller waits. */
  patienceMs = 30_000;
  private readonly program: Program;
  private readonly control: Int32Array;
  private readonly entries: Entry[];
  private readonly helpers: Thread[] = [];

  constructor(program: Program, entries: Entry[]) {
    this.program = program;
    this.control = controlBlock(program.memory);
    this.entries = entries;
  }

  /** `meanwhile` may already call `run`: the share of a helper that is not yet there is taken by the others. */
  async start(threads: number, meanwhile?: () => void): Promise<void> {
    const refuse = (cause: Error): never => {
      throw new Error(`a compute thread could not start: ${cause.message}`, { cause });
    };
    try {
      const setup = { ...this.program, threads, hasOwnCore: threads <= platform.cores };
      try {
        for (let thread = 1; thread < threads; thread++) this.helpers.push(platform.startThread({ ...setup, thread }));
      } catch (cause) {
        refuse(cause as Error);
      }
      meanwhile?.();
      await Promise.all(this.helpers.map((helper) => helper.ready)).catch(refuse);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  run(kernel: number, count: number): void {
    const { control } = this;
    const threads = this.helpers.length + 1;
    control[Word.kernel] = kernel;
    control[Word.count] = count;
    Atomics.store(control, Word.pending, threads * CHUNKS_PER_THREAD);
    for (let thread = 0; thread < threads; thread++) Atomics.store(control, queueOf(thread), CHUNKS_PER_THREAD);
    Atomics.add(control, Word.generation, 1);
    if (Atomics.load(control, Word.sleepers) > 0) Atomics.notify(control, Word.generation);
    drain(control, this.entries, 0, threads);
    this.awaitHelpers();
    if (Atomics.exchange(control, Word.failed, 0) !== 0) {
      throw new Error(`a compute thread failed: ${failureMessage(control)}`);
    }
  }

  stop(): void {
    for (const helper of this.helpers.splice(0)) {
      // One that is still starting will say that it never got ready.
      helper.ready.catch(() => {});
      helper.stop();
    }
  }

  private awaitHelpers(): void {
    const { control } = this;
    spinWhile(() => Atomics.load(control, Word.pending) !== 0, LAST_CHUNK_MS);
    // Naps are counted, not timed, so that a computer waking from sleep is not taken for a dead thread.
    for (let naps = 0, before = -1; ; naps++) {
      const pending = Atomics.load(control, Word.pending);
      if (pending === 0) return;
      if (pending !== before) [naps, before] = [0, pending];
      if (naps * NAP_MS > this.patienceMs) {
        this.stop();
        throw new Error('a compute thread stopped answering');
      }
      platform.waitWhile(control, Word.pending, pending, NAP_MS);
    }
  }
}
