import { InputError } from '../../compute/errors.ts';
import { MAX_SAVE_BYTES } from '../../formats/save.ts';
import { attempt } from './notices.ts';
import type { Session } from './session.ts';

export const SAVE_EXTENSION = '.tellurion';
/** Long enough for any browser to have begun reading the download. */
const DOWNLOAD_URL_LIFE_MS = 60_000;

export function downloadWorld(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name + SAVE_EXTENSION }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFE_MS);
}

export function openWorldFile(session: Session, file: File): Promise<void> {
  return attempt(`${file.name} could not be read`, async () => {
    if (file.size > MAX_SAVE_BYTES) throw new InputError(`${file.name} is too large to be a Tellurion save.`);
    session.open({ bytes: new Uint8Array(await file.arrayBuffer()), name: file.name });
  });
}
