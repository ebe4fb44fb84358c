import type { ComputeOptions } from '../compute/compute.ts';
import { readSettingsFile } from '../formats/files.ts';
import { presetSettings, type Settings } from '../world/settings.ts';
import { World } from '../world/world.ts';
import { makeAndSave } from './worlds.ts';

interface Options extends ComputeOptions {
  preset?: string;
  config?: string[];
  out: string;
}

export async function generate(
  typed: Partial<Settings>,
  { preset, config = [], out, threads, backend }: Options,
): Promise<void> {
  const settings = preset === undefined ? {} : presetSettings(preset);
  for (const file of config) Object.assign(settings, await readSettingsFile(file));
  await makeAndSave(out, (run) => World.generate({ ...settings, ...typed }, { threads, backend, ...run }));
}
