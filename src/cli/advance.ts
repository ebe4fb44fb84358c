import type { ComputeOptions } from '../compute/compute.ts';
import { readSaveFile } from '../formats/files.ts';
import { makeAndSave, restore } from './worlds.ts';

interface Options extends ComputeOptions {
  myr: number;
  out: string;
}

export async function advance(file: string, { myr, out, threads, backend }: Options): Promise<void> {
  const { state } = await readSaveFile(file);
  await makeAndSave(out, async (run) => {
    const world = await restore(file, state, { threads, backend });
    await world.advance(myr, run);
    return world;
  });
}
