import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

/** As `npm run build` makes it. */
export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const SMALL = ['--level', '4', '--set', 'historyLevel=4', '--set', 'historyMyr=10'];

/** A folder for the length of a test file, and a way to run the command line in it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'tellurion-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (program, args) => spawnSync(program, args, { cwd: folder, encoding: 'utf8', timeout: 50_000 });
  return { run, path: (name) => join(folder, name), tellurion: (...args) => run(process.execPath, [CLI, ...args]) };
}
