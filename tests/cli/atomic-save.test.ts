import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, SMALL, workspace } from './support.ts';

const posixTest = test.skipIf(process.platform === 'win32');
const GENERATE = [CLI, 'generate', ...SMALL, '--out', 'a.tellurion'];

/** Makes the process kill itself when half of a file has reached the disk. */
const KILL_MID_WRITE = `
  const files = require('node:fs/promises');
  const { writeFile } = files;
  files.writeFile = async (path, bytes) => {
    await writeFile(path, bytes.subarray(0, bytes.length >> 1));
    process.kill(process.pid, 'SIGKILL');
  };`;

const [killed, full, linked] = [workspace(), workspace(), workspace()];

posixTest('a kill during a save leaves the old file whole', () => {
  const { path, run } = killed;
  writeFileSync(path('a.tellurion'), 'old');
  writeFileSync(path('kill.cjs'), KILL_MID_WRITE);
  expect(run(process.execPath, ['--require', './kill.cjs', ...GENERATE]).signal).toBe('SIGKILL');
  expect(readFileSync(path('a.tellurion'), 'utf8')).toBe('old');
});

posixTest('a disk that fills during a save gives a message, keeps the old file and leaves no other', () => {
  const { path, run } = full;
  writeFileSync(path('a.tellurion'), 'old');
  const { status, stderr } = run('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, ...GENERATE]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'tellurion: cannot write a.tellurion: file too large.\n' });
  expect(readFileSync(path('a.tellurion'), 'utf8')).toBe('old');
  expect(readdirSync(path('.'))).toEqual(['a.tellurion']);
});

posixTest('saving through a link replaces its target, and keeps its permissions', () => {
  const { path, run, tellurion } = linked;
  writeFileSync(path('target'), 'old', { mode: 0o600 });
  symlinkSync('target', path('a.tellurion'));
  run(process.execPath, GENERATE);
  expect(lstatSync(path('a.tellurion')).isSymbolicLink()).toBe(true);
  expect(statSync(path('target')).mode & 0o777).toBe(0o600);
  expect(tellurion('info', 'target').status).toBe(0);
});
