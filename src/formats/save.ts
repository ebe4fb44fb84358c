import { InputError } from '../compute/errors.ts';
import type { Field } from '../compute/layout.ts';
import type { GeologyState } from '../geology/geology.ts';
import { Topology } from '../grid/topology.ts';
import { sha256 } from '../world/hash.ts';
import { quote } from '../world/messages.ts';
import { resolveSettings, SETTINGS, type Settings } from '../world/settings.ts';
import type { World, WorldInfo, WorldState } from '../world/world.ts';
import { type Entries, OversizeError, packArchive, unpackArchive } from './archive.ts';

export const SAVE_VERSION = 1;
/** Several times the largest world: level 10, with its history at level 8. */
export const MAX_SAVE_BYTES = 512 * 2 ** 20;

const FORMAT = 'tellurion';
const MANIFEST = 'tellurion.json';
const CHECKSUMS = 'SHA256SUMS';
const RELIEF = 'elevationM.f32';
const ARRAY_TYPES = { f32: Float32Array, i32: Int32Array, u8: Uint8Array };
const ZIP_SIGNATURE = 'PK\x03\x04';
/** A zip gives the name of its first entry here. Ours is the manifest, which tells even a cut-off save from other zips. */
const FIRST_NAME_OFFSET = 30;

interface Manifest {
  format: typeof FORMAT;
  version: number;
  settings: Settings;
  info: WorldInfo;
  geology: { record: GeologyState['record']; arrays: Record<string, string> };
}

/** A checked save. `info` is what the world said of itself when it was saved. */
export interface Save {
  state: WorldState;
  info: WorldInfo;
}

/** A world as a `.tellurion` file. The bytes depend on the world alone. */
export async function encodeSave(world: World): Promise<Uint8Array<ArrayBuffer>> {
  const { settings, geology, elevationM } = world.state();
  const arrays = Object.entries(geology.arrays).map(([name, array]) => {
    const [extension] = Object.entries(ARRAY_TYPES).filter(([, type]) => array instanceof type)[0];
    return { name, path: `geology/${name}.${extension}`, array };
  });
  const manifest: Manifest = {
    format: FORMAT,
    version: SAVE_VERSION,
    settings,
    info: await world.info(),
    geology: { record: geology.record, arrays: Object.fromEntries(arrays.map(({ name, path }) => [name, path])) },
  };
  const entries: Entries = new Map([
    [MANIFEST, new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`)],
    [RELIEF, bytesOf(elevationM)],
    ...arrays.map(({ path, array }) => [path, bytesOf(array)] as const),
  ]);
  const lines = await Promise.all(Array.from(entries, ([path, bytes]) => checksumLine(path, bytes)));
  return packArchive(entries.set(CHECKSUMS, new TextEncoder().encode(`${lines.join('\n')}\n`)));
}

/** The state for `World.restore`. `fileName` starts any error's message. */
export async function decodeSave(bytes: Uint8Array, fileName?: string): Promise<WorldState> {
  return (await readSave(bytes, fileName)).state;
}

/** Checks a whole save and reads it, without starting the engine. */
export async function readSave(bytes: Uint8Array, fileName = 'This file'): Promise<Save> {
  try {
    const entries = openArchive(bytes);
    const manifest = readManifest(entries);
    return { state: await readState(manifest, entries), info: manifest.info };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${fileName} ${error.message}`) : error;
  }
}

const foreign = (): InputError => new InputError('is not a Tellurion save.');
const damaged = (fault: string): InputError => new InputError(`is damaged: ${fault}. Use another copy of it.`);
const newer = (sign: string): InputError =>
  new InputError(`was saved by a newer Tellurion (${sign}). Update Tellurion to open it.`);

function openArchive(bytes: Uint8Array): Entries {
  const textAt = (from: number, length: number): string => String.fromCharCode(...bytes.subarray(from, from + length));
  if (bytes.length === 0) throw new InputError('is empty, so it is not a Tellurion save.');
  if (!ZIP_SIGNATURE.startsWith(textAt(0, ZIP_SIGNATURE.length))) throw foreign();
  try {
    return unpackArchive(bytes, MAX_SAVE_BYTES);
  } catch (error) {
    if (error instanceof OversizeError) {
      throw new InputError(`unpacks to over ${MAX_SAVE_BYTES >> 20} MB, so it is damaged or is not a Tellurion save.`);
    }
    if (!MANIFEST.startsWith(textAt(FIRST_NAME_OFFSET, MANIFEST.length))) throw foreign();
    throw new InputError('is truncated or damaged: its zip archive is not whole. Use another copy of it.');
  }
}

function readManifest(entries: Entries): Manifest {
  if (!entries.has(MANIFEST)) throw foreign();
  let manifest: Manifest;
  try {
    manifest = JSON.parse(new TextDecoder().decode(entries.get(MANIFEST)));
  } catch {
    throw damaged(`${MANIFEST} cannot be read`);
  }
  if (manifest?.format !== FORMAT || !Number.isInteger(manifest.version) || manifest.version < 1) {
    throw damaged(`${MANIFEST} names no format version`);
  }
  // Before the checksums, which a later format may keep in another way.
  if (manifest.version > SAVE_VERSION) throw newer(`format ${manifest.version}; this one reads ${SAVE_VERSION}`);
  return manifest;
}

async function readState({ settings: saved, info, geology }: Manifest, entries: Entries): Promise<WorldState> {
  const checksums = new Set(new TextDecoder().decode(entries.get(CHECKSUMS)).split(/\r?\n/));
  const verified = async (path: string): Promise<ArrayBuffer> => {
    const bytes = entries.get(path);
    if (!bytes) throw damaged(`${quote(path)} is missing`);
    if (!checksums.has(await checksumLine(path, bytes))) throw damaged(`${quote(path)} fails its checksum`);
    return bytes.buffer;
  };
  const readArray = async (path: string): Promise<Field> => {
    const buffer = await verified(path);
    const type = Object.entries(ARRAY_TYPES).find(([extension]) => path.endsWith(`.${extension}`))?.[1];
    if (!type || buffer.byteLength % type.BYTES_PER_ELEMENT !== 0) throw damaged(`${quote(path)} is not an array`);
    return new type(buffer);
  };

  await verified(MANIFEST);
  if (![saved, info, geology?.record, geology?.arrays].every((part) => typeof part === 'object' && part !== null)) {
    throw damaged(`${MANIFEST} is incomplete`);
  }
  const settings = readSettings(saved);
  if (!Number.isFinite(info.ageMyr) || info.ageMyr < 0) throw damaged('it gives no age');
  const elevationM = (await readArray(RELIEF)) as Float32Array;
  if (elevationM.length !== new Topology(settings.level).cellCount) throw damaged('its relief does not fit its level');
  for (let cell = 0; cell < elevationM.length; cell++) {
    if (!Number.isFinite(elevationM[cell])) throw damaged('its relief has holes');
  }
  const arrays: [string, Field][] = [];
  for (const [name, path] of Object.entries(geology.arrays)) arrays.push([name, await readArray(String(path))]);
  const state = { record: geology.record, arrays: Object.fromEntries(arrays) } as GeologyState;
  return { settings, ageMyr: info.ageMyr, geology: state, elevationM };
}

/** Settings that an older release did not have take their defaults. */
function readSettings(saved: Settings): Settings {
  const unknown = Object.keys(saved).find((name) => !Object.hasOwn(SETTINGS, name));
  if (unknown !== undefined) throw newer(`it has the setting ${quote(unknown)}`);
  try {
    return resolveSettings(saved);
  } catch (error) {
    throw damaged((error as Error).message.replace(/\.$/, ''));
  }
}

/** As `sha256sum` writes it. */
async function checksumLine(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return `${await sha256(bytes)}  ${path}`;
}

function bytesOf({ buffer, byteOffset, byteLength }: Field): Uint8Array<ArrayBuffer> {
  return new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);
}
