import type { Field } from '../compute/layout.ts';

export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One digest for plain data and arrays. The arrays must lie outside the engine's memory, and hold no NaN. */
export async function hashState(record: object, arrays: Field[]): Promise<string> {
  const digests = await Promise.all(arrays.map((array) => sha256(array as BufferSource)));
  return sha256(new TextEncoder().encode(JSON.stringify([record, digests])));
}
