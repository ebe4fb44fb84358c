// How threads share one kernel call. Each thread works through its own share of the chunks, which keeps the
// same rows in the same core's cache, and then takes what the others have left.
import { instantiateProgram, type Program } from './instance.ts';
import { ARGUMENTS_ADDRESS, CONTROL_ADDRESS, type Entry } from './layout.ts';

export const MAX_THREADS = 64;
export const CHUNKS_PER_THREAD = 6;

// Words of the control block. Those that different threads write lie on different cache lines.
export const Word = { generation: 0, kernel: 1, count: 2, sleepers: 3, pending: 16, failed: 32, message: 33 } as const;
const MESSAGE_BYTES = 400;
const QUEUES = 144;
export const queueOf = (thread: number): number => QUEUES + 16 * thread;

/** A helper stays awake this long, which spans most serial work between two parallel kernels. */
const WAKEFUL_MS = 1;
/** A spinning thread that sees the clock jump this far has lost its core to other work. */
const LOST_CORE_MS = 0.5;
/** It then stops spinning for this many times as long as it was away, up to a limit. */
const RESTRAINT = 8;
const LONGEST_RESTRAINT_MS = 100;
const LOOKS_PER_TICK = 32;

export interface ThreadSetup extends Program {
  thread: number;
  threads: number;
  /** False if there are more threads than cores. */
  hasOwnCore: boolean;
}

export function controlBlock(memory: WebAssembly.Memory): Int32Array {
  return new Int32Array(memory.buffer, CONTROL_ADDRESS, queueOf(MAX_THREADS));
}

const messageBytes = (control: Int32Array): Uint8Array =>
  new Uint8Array(control.buffer, CONTROL_ADDRESS + 4 * Word.message, MESSAGE_BYTES);

export function failureMessage(control: Int32Array): string {
  return new TextDecoder().decode(messageBytes(control).slice()).replaceAll('\0', '');
}

function reportFailure(control: Int32Array, error: unknown): void {
  if (Atomics.exchange(control, Word.failed, 1) !== 0) return;
  messageBytes(control)
    .fill(0)
    .set(new TextEncoder().encode(String(error)).subarray(0, MESSAGE_BYTES));
}

/** Runs chunks until none is left to claim. A chunk that throws still counts as done, so nobody waits for it. */
export function drain(control: Int32Array, entries: Entry[], thread: number, threads: number): void {
  const chunks = threads * CHUNKS_PER_THREAD;
  for (let turn = 0; turn < threads; turn++) {
    const owner = (thread + turn) % threads;
    for (let left = Atomics.sub(control, queueOf(owner), 1); left > 0; left = Atomics.sub(control, queueOf(owner), 1)) {
      // The job is read only after a claim, which pins it: the caller waits for this chunk.
      const count = control[Word.count];
      const chunk = (owner + 1) * CHUNKS_PER_THREAD - left;
      const vectors = Math.ceil(count / 4);
      const from = 4 * Math.floor((vectors * chunk) / chunks);
      const to = Math.min(count, 4 * Math.floor((vectors * (chunk + 1)) / chunks));
      try {
        if (from < to) entries[control[Word.kernel]](ARGUMENTS_ADDRESS, from, to);
      } catch (error) {
        reportFailure(control, error);
      }
      if (Atomics.sub(control, Word.pending, 1) === 1) Atomics.notify(control, Word.pending);
    }
  }
}

/** Spins for at most `limitMs`. Returns how long the thread was kept off its core, or 0. */
export function spinWhile(isWaiting: () => boolean, limitMs: number): number {
  if (!isWaiting()) return 0;
  for (let now = performance.now(), end = now + limitMs; now < end; ) {
    let looks = 0;
    while (looks < LOOKS_PER_TICK && isWaiting()) looks++;
    const before = now;
    now = performance.now();
    if (now - before > LOST_CORE_MS) return now - before;
    if (looks < LOOKS_PER_TICK) break;
  }
  return 0;
}

/** The life of a pool thread. It ends when the thread is terminated. */
export async function serveJobs(setup: ThreadSetup, onReady: () => void): Promise<never> {
  const { entries } = await instantiateProgram(setup);
  const control = controlBlock(setup.memory);
  onReady();
  let seen = 0;
  const isIdle = (): boolean => Atomics.load(control, Word.generation) === seen;
  // Spinning answers the next call soonest, but on a busy machine it takes the core from a thread that has work.
  let maySpinFrom = setup.hasOwnCore ? 0 : Infinity;
  for (;;) {
    seen = Atomics.load(control, Word.generation);
    drain(control, entries, setup.thread, setup.threads);
    const awayMs = performance.now() < maySpinFrom ? 0 : spinWhile(isIdle, WAKEFUL_MS);
    if (awayMs > 0) maySpinFrom = performance.now() + Math.min(RESTRAINT * awayMs, LONGEST_RESTRAINT_MS);
    if (!isIdle()) continue;
    Atomics.add(control, Word.sleepers, 1);
    Atomics.wait(control, Word.generation, seen);
    Atomics.sub(control, Word.sleepers, 1);
  }
}
