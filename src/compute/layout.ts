export interface Member {
  name: string;
  /** The AssemblyScript type: a number, an array or a block. */
  type: string;
}

export interface KernelLayout {
  name: string;
  /** `rows` and `range` kernels are split among threads. */
  shape: 'rows' | 'range' | 'serial';
  members: Member[];
}

export type Field = Float32Array | Int32Array | Uint8Array;
export type KernelArray = Field | Float64Array;

/** A kernel's entry point. `args` is the address of its arguments. */
export type Entry = (args: number, from: number, to: number) => number;

// Fixed places in linear memory, above the kernels' static data.
export const ARGUMENTS_ADDRESS = 0x10000;
export const CONTROL_ADDRESS = 0x18000;
export const HEAP_ADDRESS = 0x20000;
