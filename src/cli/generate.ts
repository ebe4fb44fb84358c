import type { ComputeOptions } from '../compute/compute.ts';
import { readSettingsFiles } from '../formats/files.ts';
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
  const base = preset === undefined ? {} : presetSettings(preset);
  const settings = { ...base, ...(await readSettingsFiles(config)), ...typed };
  await makeAndSave(out, (run) => World.generate(settings, { threads, backend, ...run }));
}
