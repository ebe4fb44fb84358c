// `npm run sample` stores a save of this release, with what it holds, for every later release to open.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { RELEASE } from '../../src/formats/save/manifest.ts';
import { encodeSave, World } from '../../src/index.ts';

export const SAMPLES = new URL('samples/', import.meta.url);

/** What must survive from release to release. */
export function contentsOf(world) {
  const { settings, changes, events, ageMyr, previewAgesMyr } = world;
  const relief = createHash('sha256').update(world.state().elevationM).digest('hex');
  return { ageMyr, settings, changes, events, previewAgesMyr, relief };
}

/** Small, but with every part of the format. It is deflated to spare the repository. */
export async function makeSample() {
  const world = await World.generate(
    { seed: 2, level: 5, historyLevel: 4, historyMyr: 80, axialTilt: 30 },
    { threads: 1 },
  );
  world.changeSettings({ hydrology: 0, erosion: 2 });
  await world.advance(40);
  return { bytes: zipSync(unzipSync(await encodeSave(world)), { level: 9 }), contents: contentsOf(world) };
}

if (process.argv.includes('--write')) {
  const [save, notes] = ['tellurion', 'json'].map((extension) => new URL(`${RELEASE}.${extension}`, SAMPLES));
  if (existsSync(save)) {
    console.error(`Release ${RELEASE} already has its sample. Raise the version first.`);
    process.exit(1);
  }
  const { bytes, contents } = await makeSample();
  mkdirSync(SAMPLES, { recursive: true });
  writeFileSync(save, bytes);
  writeFileSync(notes, `${JSON.stringify(contents, null, 2)}\n`);
  console.log(`Stored ${save.pathname}`);
}
