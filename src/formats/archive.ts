import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';

export type Entries = Map<string, Uint8Array<ArrayBuffer>>;

/** The sizes that an archive states, or unpacks to, are past the reader's limit. */
export class OversizeError extends Error {}

/** Zip dates are local times, so this gives the same bytes in every time zone. */
const FIXED_DATE = new Date(2000, 0, 1, 12);
/** Deflate expands up to a thousandfold, so small slices stop a lying entry within a few MB. */
const SLICE_BYTES = 16_384;

/** A zip whose bytes depend on its entries alone. */
export function packArchive(entries: Entries): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: FIXED_DATE }) as Uint8Array<ArrayBuffer>;
}

/** Unpacks a zip, using at most `limitBytes` whatever it claims. It throws if the zip is not whole. */
export function unpackArchive(zip: Uint8Array, limitBytes: number): Entries {
  const entries: Entries = new Map();
  let totalBytes = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      totalBytes += originalSize;
      if (totalBytes > limitBytes) throw new OversizeError();
      if (entries.has(name)) throw new Error('an entry is listed twice');
      entries.set(name, new Uint8Array(originalSize));
      return false;
    },
  });
  const reader = new Unzip((file) => {
    const bytes = entries.get(file.name);
    if (!bytes) throw new Error('an entry is not listed');
    let filled = 0;
    file.ondata = (error, piece) => {
      if (error) throw error;
      // This throws if the entry is longer than it said.
      bytes.set(piece, filled);
      filled += piece.length;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let from = 0; from < zip.length; from += SLICE_BYTES) {
    reader.push(zip.subarray(from, from + SLICE_BYTES), from + SLICE_BYTES >= zip.length);
  }
  return entries;
}
