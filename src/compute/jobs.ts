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

/** Looks at a word this often before sleeping: about as long as the serial parts between two parallel kernels. */
export const SPINS = 150_000;

export interface ThreadSetup extends Program {
  thread: number;
  threads: number;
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

/** The life of a pool thread. It ends when the thread is terminated. */
export async function serveJobs(setup: ThreadSetup, onReady: () => void): Promise<never> {
  const { entries } = await instantiateProgram(setup);
  const control = controlBlock(setup.memory);
  onReady();
  for (;;) {
    const seen = Atomics.load(control, Word.generation);
    drain(control, entries, setup.thread, setup.threads);
    for (let spin = 0; spin < SPINS && Atomics.load(control, Word.generation) === seen; spin++);
    if (Atomics.load(control, Word.generation) !== seen) continue;
    Atomics.add(control, Word.sleepers, 1);
    Atomics.wait(control, Word.generation, seen);
    Atomics.sub(control, Word.sleepers, 1);
  }
}
