import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../compute/errors.ts';
import { explained } from '../platform/node-files.ts';

const HOST = '127.0.0.1';
const APP_FOLDER = fileURLToPath(new URL('../../dist/app', import.meta.url));

const HEADERS = new Map([
  // A page gets shared memory, and so threads, only with these two.
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
  ['Cache-Control', 'no-cache'],
]);

export async function serve({ port }: { port: number }): Promise<void> {
  if (!existsSync(join(APP_FOLDER, 'index.html'))) throw new InputError('the app is not built. Run "npm run build".');
  const sendFile = sirv(APP_FOLDER, { etag: true });
  const server = createServer((request, response) => sendFile(request, response.setHeaders(HEADERS)));
  await explained(`cannot serve on port ${port} (choose another with --port)`, () =>
    once(server.listen(port, HOST), 'listening'),
  );
  console.log(`Serving Tellurion at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}
