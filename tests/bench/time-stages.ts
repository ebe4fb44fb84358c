import { writeSaveFile } from '../../src/formats/files.ts';
import { type ComputeOptions, type Settings, World } from '../../src/index.ts';

/** Seconds for each stage of making and saving one world. */
export async function timeStages(settings: Partial<Settings>, options: ComputeOptions, path: string) {
  const seconds: Record<string, number> = {};
  let [stage, since] = ['start', performance.now()];
  const enter = (next: string): void => {
    const now = performance.now();
    seconds[stage] = (seconds[stage] ?? 0) + (now - since) / 1000;
    [stage, since] = [next, now];
  };
  const world = await World.generate(settings, { ...options, onProgress: (progress) => enter(progress.stage) });
  enter('save');
  await writeSaveFile(path, world);
  enter('end');
  return seconds;
}
