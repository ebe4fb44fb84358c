import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { platform } from '#platform';
import { Compute } from '../../src/compute/compute.ts';
import { CHUNKS_PER_THREAD } from '../../src/compute/jobs.ts';
import { Pool } from '../../src/compute/pool.ts';
import { Grid } from '../../src/grid/grid.ts';

const THREAD_SCRIPT = new URL('../../build/node-thread.js', import.meta.url);
const startThread = platform.startThread;
afterEach(() => vi.restoreAllMocks());

/**
 * A pool of the caller and one real helper whose only kernel is `source`. The caller's own chunks wait until
 * the helper has entered one, so the helper is sure to take part.
 */
async function poolWhoseHelperRuns(source) {
  const entered = new Int32Array(new SharedArrayBuffer(4));
  const script = `
    const { entered } = require('node:worker_threads').workerData;
    const kernel = () => { Atomics.store(entered, 0, 1); Atomics.notify(entered, 0); ${source} };
    WebAssembly.instantiate = async () => ({ exports: { kernel } });
    import('${THREAD_SCRIPT}');`;
  vi.spyOn(platform, 'startThread').mockImplementation((setup) => {
    const worker = new Worker(script, { eval: true, execArgv: [], workerData: { ...setup, entered } });
    return { ready: once(worker, 'message'), stop: () => worker.terminate() };
  });
  const module = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  const memory = new WebAssembly.Memory({ initial: 2, maximum: 2, shared: true });
  const ownKernel = vi.fn(() => Atomics.wait(entered, 0, 0));
  const pool = new Pool({ module, memory, kernelNames: ['kernel'] }, [ownKernel]);
  await pool.start(2);
  onTestFinished(() => pool.stop());
  return { pool, ownKernel };
}

test('a kernel that traps on a helper thread gives its error to the caller', async () => {
  const { pool } = await poolWhoseHelperRuns(`throw new WebAssembly.RuntimeError('unreachable');`);
  expect(() => pool.run(0, 1000)).toThrow('a compute thread failed: RuntimeError: unreachable');
});

test('a helper that dies in a kernel gives an error, and the caller carries on alone', async () => {
  const { pool, ownKernel } = await poolWhoseHelperRuns('process.exit();');
  pool.patienceMs = 200;
  expect(() => pool.run(0, 1000)).toThrow('a compute thread stopped answering');
  ownKernel.mockClear();
  pool.run(0, 1000);
  expect(ownKernel).toHaveBeenCalledTimes(CHUNKS_PER_THREAD);
});

test('an engine works again after a kernel has trapped', async () => {
  const compute = await Compute.start(2 ** 25, { backend: 'checked', threads: 3 });
  onTestFinished(() => compute.stop());
  const grid = new Grid(compute, 5, 6371);
  const args = { grid, field: compute.arena.floats(100), spreadKm2: 1, out: grid.floats() };
  expect(() => grid.kernels.diffuse(args)).toThrow('a compute thread failed');
  expect(grid.integrate(grid.map(() => 1)) / grid.surfaceKm2).toBeCloseTo(1, 5);
});

test('the share of a helper that died between kernels is done by the others', async () => {
  const started = vi.spyOn(platform, 'startThread');
  const compute = await Compute.start(2 ** 25, { threads: 2 });
  await started.mock.results[0].value.stop();
  const grid = new Grid(compute, 5, 6371);
  expect(grid.integrate(grid.map(() => 1)) / grid.surfaceKm2).toBeCloseTo(1, 5);
});

test('a helper that fails while starting gives an error, and the others are stopped', async () => {
  const stop = vi.fn();
  vi.spyOn(platform, 'startThread')
    .mockImplementationOnce(() => ({ ready: Promise.resolve(), stop }))
    .mockImplementationOnce((setup) => startThread({ ...setup, memory: undefined }));
  await expect(Compute.start(2 ** 20, { threads: 3 })).rejects.toThrow(/^a compute thread could not start: .*memory/);
  expect(stop).toHaveBeenCalledOnce();
});

test('a helper that the system refuses gives an error, and the others are stopped', async () => {
  const stop = vi.fn();
  vi.spyOn(platform, 'startThread')
    .mockImplementationOnce(() => ({ ready: Promise.resolve(), stop }))
    .mockImplementationOnce(() => {
      throw new Error('EAGAIN');
    });
  await expect(Compute.start(2 ** 20, { threads: 3 })).rejects.toThrow('a compute thread could not start: EAGAIN');
  expect(stop).toHaveBeenCalledOnce();
});

test('a helper that ends before it is ready gives an error', async () => {
  const thread = platform.startThread({});
  thread.stop();
  await expect(thread.ready).rejects.toThrow('it ended with code');
});
