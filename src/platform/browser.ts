import type { Platform } from './platform.ts';

const isPageThread = 'document' in globalThis;

export const platform: Platform = {
  cores: navigator.hardwareConcurrency,
  hasSharedMemory: globalThis.crossOriginIsolated,
  async readBytes(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} could not be loaded (HTTP ${response.status})`);
    return response.arrayBuffer();
  },
  startThread(setup) {
    const worker = new Worker(new URL('../../build/browser-thread.js', import.meta.url), { type: 'module' });
    const ready = new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => reject(new Error(event.message ?? 'its script did not load'));
    });
    worker.postMessage(setup);
    return { ready, stop: () => worker.terminate() };
  },
  waitWhile(words, index, value, ms) {
    // A page's own thread may not block, only spin.
    if (!isPageThread) Atomics.wait(words, index, value, ms);
    else for (const end = performance.now() + ms; Atomics.load(words, index) === value && performance.now() < end; );
  },
  // Unlike a timer, a message is neither clamped to 4 ms nor throttled in a background tab.
  breathe: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),
};
