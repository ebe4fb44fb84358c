import { ARGUMENTS_ADDRESS, type KernelArray, type Member } from './layout.ts';
import { BLOCK_LAYOUTS } from './signatures.generated.ts';

type Values = Record<string, unknown>;

/** Writes a kernel's named arguments, and the blocks within them, into linear memory as 4-byte words. */
export class ArgumentWriter {
  private readonly buffer: ArrayBufferLike;
  private readonly ints: Int32Array;
  private readonly floats: Float32Array;
  private readonly withLengths: boolean;
  /** A grid never changes, and nearly every call takes one. */
  private readonly gridWords = new WeakMap<object, Int32Array>();
  private used = 0;

  constructor(buffer: ArrayBufferLike, withLengths: boolean) {
    this.buffer = buffer;
    this.ints = new Int32Array(buffer, ARGUMENTS_ADDRESS, 4096);
    this.floats = new Float32Array(buffer, ARGUMENTS_ADDRESS, 4096);
    this.withLengths = withLengths;
  }

  write(members: Member[], values: object): void {
    this.used = 0;
    this.writeBlock(members, values as Values);
  }

  private writeBlock(members: Member[], values: Values): number {
    const first = this.used;
    this.used += members.length;
    for (let index = 0; index < members.length; index++) {
      const { name, type } = members[index];
      const value = values[name];
      if (value === undefined) throw new Error(`kernel argument "${name}" is missing`);
      if (type === 'f32') this.floats[first + index] = value as number;
      else if (typeof value === 'number') this.ints[first + index] = value;
      else if (ArrayBuffer.isView(value)) this.ints[first + index] = this.pointTo(value as KernelArray, name);
      else if (type === 'Grid' && !this.withLengths) this.ints[first + index] = this.writeGrid(value as Values);
      else this.ints[first + index] = this.writeBlock(BLOCK_LAYOUTS[type], value as Values);
    }
    return ARGUMENTS_ADDRESS + 4 * first;
  }

  private writeGrid(grid: Values): number {
    const first = this.used;
    const words = this.gridWords.get(grid);
    if (words) {
      for (let word = 0; word < words.length; word++) this.ints[this.used++] = words[word];
    } else {
      this.writeBlock(BLOCK_LAYOUTS.Grid, grid);
      this.gridWords.set(grid, this.ints.slice(first, this.used));
    }
    return ARGUMENTS_ADDRESS + 4 * first;
  }

  private pointTo(array: KernelArray, name: string): number {
    if (array.buffer !== this.buffer) throw new Error(`kernel argument "${name}" is not in this engine's memory`);
    if (!this.withLengths) return array.byteOffset;
    this.ints[this.used++] = array.byteOffset;
    this.ints[this.used++] = array.length;
    return ARGUMENTS_ADDRESS + 4 * (this.used - 2);
  }
}
