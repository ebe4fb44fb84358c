import type { ComputeOptions } from '../compute/compute.ts';
import { readSettingsFile } from '../formats/files.ts';
import type { Settings } from '../world/settings.ts';
import { World } from '../world/world.ts';
import { makeAndSave } from './worlds.ts';

interface Options extends ComputeOptions {
  config?: string[];
  out: string;
}

export async function generate(
  typed: Partial<Settings>,
  { config = [], out, threads, backend }: Options,
): Promise<void> {
  const settings: Partial<Settings> = {};
  for (const file of config) Object.assign(settings, await readSettingsFile(file));
  await makeAndSave(out, (run) => World.generate({ ...settings, ...typed }, { threads, backend, ...run }));
}
