import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Platform } from './platform.ts';

export const platform: Platform = {
  cores: availableParallelism(),
  hasSharedMemory: true,
  readBytes: (url) => readFile(url),
  startThread(setup) {
    // The host program's flags, such as loaders and `--input-type`, are not meant for this script.
    const worker = new Worker(new URL('../../build/node-thread.js', import.meta.url), {
      workerData: setup,
      execArgv: [],
    });
    const ready = new Promise((resolve, reject) => {
      // An idle pool must not keep the process alive.
      worker.once('message', () => resolve(worker.unref()));
      worker.on('error', reject).once('exit', (code) => reject(new Error(`it ended with code ${code}`)));
    });
    return { ready, stop: () => worker.terminate() };
  },
  waitWhile: (words, index, value, ms) => void Atomics.wait(words, index, value, ms),
  breathe: () => setImmediate(),
};
