import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { InputError } from '../../compute/errors.ts';

/** What the list shows of a saved world. Its bytes lie under a key of their own, so listing never reads them. */
export interface SavedWorld {
  id: string;
  name: string;
  savedAtMs: number;
  seed: number;
  level: number;
  ageMyr: number;
  byteCount: number;
}

const store = createStore('tellurion', 'worlds');
const ENTRY = 'entry:';
const FILE = 'file:';

/** Newest first. */
export async function listWorlds(): Promise<SavedWorld[]> {
  const entryKeys = (await keys<string>(store)).filter((key) => key.startsWith(ENTRY));
  const entries = await getMany<SavedWorld>(entryKeys, store);
  return entries.filter((entry) => entry !== undefined).sort((a, b) => b.savedAtMs - a.savedAtMs);
}

/** Each save gets a new key, so none can overwrite another, whatever its name or tab. It is kept whole or not at all. */
export async function storeWorld(
  about: Pick<SavedWorld, 'name' | 'seed' | 'level' | 'ageMyr'>,
  bytes: Uint8Array,
): Promise<void> {
  const entry: SavedWorld = { ...about, id: crypto.randomUUID(), savedAtMs: Date.now(), byteCount: bytes.length };
  await setMany(
    [
      [FILE + entry.id, bytes],
      [ENTRY + entry.id, entry],
    ],
    store,
  ).catch((error) => {
    if (error?.name !== 'QuotaExceededError') throw error;
    throw new InputError(
      "This browser's storage is full, so the world was not saved. Download it, or delete a saved world.",
    );
  });
  // Otherwise a browser that is short of space may clear the saves unasked.
  navigator.storage.persist();
}

/** The bytes of a `.tellurion` file. */
export async function fetchWorld({ id, name }: SavedWorld): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await get<Uint8Array<ArrayBuffer>>(FILE + id, store);
  if (!bytes) throw new InputError(`“${name}” is no longer saved in this browser.`);
  return bytes;
}

export function deleteWorld({ id }: SavedWorld): Promise<void> {
  return delMany([ENTRY + id, FILE + id], store);
}
