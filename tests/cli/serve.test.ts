import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLI, workspace } from './support.ts';

const { tellurion } = workspace();
let server: ChildProcess;
let address: URL;

beforeAll(async () => {
  server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  address = new URL(String(line).match(/http:\S+/)[0]);
});
afterAll(() => server.kill());

test('serve gives the app on 127.0.0.1, with the headers that allow threads', async () => {
  const response = await fetch(address);
  expect(address.hostname).toBe('127.0.0.1');
  expect(await response.text()).toContain('<script');
  expect(response.headers.get('cross-origin-opener-policy')).toBe('same-origin');
  expect(response.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
});

test('serve gives nothing outside the app', async () => {
  expect((await fetch(`${address}..%2f..%2fpackage.json`)).status).toBe(404);
});

test('a port that is taken gets a message', () => {
  const { status, stderr } = tellurion('serve', '--port', address.port);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^tellurion: cannot serve on port \d+ .*address already in use\.\n$/);
});
