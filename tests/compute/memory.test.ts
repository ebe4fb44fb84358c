import { describe, expect, test } from 'vitest';
import { Arena } from '../../src/compute/arena.ts';
import { Compute } from '../../src/compute/compute.ts';
import { InputError } from '../../src/compute/errors.ts';
import { testLadder } from '../support.ts';

const grid = (await testLadder(2)).at(2);

describe('the arena', () => {
  const newArena = () => new Arena(new ArrayBuffer(2 ** 20), (words) => words.fill(0));

  test('gives each array its own cache lines', () => {
    const arena = newArena();
    const offsets = [arena.uint8s(1), arena.floats(17), arena.doubles(1)].map(({ byteOffset }) => byteOffset);
    expect(offsets.map((offset) => offset - offsets[0])).toEqual([0, 64, 192]);
    expect(offsets[0] % 64).toBe(0);
  });

  test('gives scratch back zeroed, even after an error', () => {
    const arena = newArena();
    const kept = arena.ints(10).fill(7);
    let offset = 0;
    const dirty = () => {
      offset = arena.floats(100).fill(1).byteOffset;
      throw new Error('given up');
    };
    expect(() => arena.scratch(dirty)).toThrow('given up');
    const again = arena.floats(200);
    expect(again.byteOffset).toBe(offset);
    expect(again).toEqual(new Float32Array(200));
    expect(kept).toEqual(new Int32Array(10).fill(7));
  });

  test('says when it is full, and stays usable', () => {
    const arena = newArena();
    expect(() => arena.floats(2 ** 18)).toThrow("the engine's 1 MB of memory are full");
    expect(arena.floats(4).length).toBe(4);
  });

  test.each([-1, 0.5, Number.NaN, undefined])('refuses a length of %s, and stays usable', (length) => {
    const arena = newArena();
    const first = arena.floats(16);
    expect(() => arena.floats(length)).toThrow('is no length for an array');
    expect(arena.floats(16).byteOffset).toBe(first.byteOffset + 64);
  });
});

describe('a kernel call', () => {
  const args = () => ({ grid, field: grid.floats(), spreadKm2: 1, out: grid.floats() });

  test("refuses an array from outside the engine's memory", () => {
    const call = () => grid.kernels.diffuse({ ...args(), field: new Float32Array(grid.slots) });
    expect(call).toThrow(`kernel argument "field" is not in this engine's memory`);
  });

  test.each(['field', 'spreadKm2'])('names a missing %s', (name) => {
    expect(() => grid.kernels.diffuse({ ...args(), [name]: undefined })).toThrow(
      `kernel argument "${name}" is missing`,
    );
  });

  test('catches an array that is too short, on the checked build', () => {
    expect(() => grid.kernels.diffuse({ ...args(), out: grid.floats().subarray(0, 50) })).toThrow(/out of bounds/);
  });
});

test.each([
  [2 ** 20, { threads: 0 }, 'threads must be a whole number from 1 to 64, not 0.'],
  [2 ** 20, { threads: 1.5 }, 'not 1.5'],
  [2 ** 20, { backend: 'gpu' }, 'unknown back end "gpu". Choose one of simd, scalar, js.'],
  [2 ** 33, {}, 'which this device cannot give. Choose a lower level.'],
])('an engine of %i bytes with %o is refused', async (bytes, options, message) => {
  const error = await Compute.start(bytes, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
