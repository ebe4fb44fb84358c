import { instantiate } from '@assemblyscript/loader';
import type { Entry } from './layout.ts';

/** `sin`, `pow` and their kin, with the same bits in every engine. */
export interface PortableMath {
  sin(radians: number): number;
  cos(radians: number): number;
  atan2(y: number, x: number): number;
  exp(x: number): number;
  log(x: number): number;
  pow(x: number, y: number): number;
}

/** All that a thread needs to run kernels. The JS back end has no module. */
export interface Program {
  module: WebAssembly.Module | undefined;
  memory: WebAssembly.Memory;
  kernelNames: string[];
}

export interface Instance {
  entries: Entry[];
  math: PortableMath;
}

export async function instantiateProgram({ module, memory, kernelNames }: Program): Promise<Instance> {
  const imports = { env: { memory } };
  const exports: Record<string, unknown> = module
    ? (await instantiate(module, imports)).instance.exports
    : (await import('../../build/kernels.js')).instantiate(imports);
  return { entries: kernelNames.map((name) => exports[name] as Entry), math: exports as unknown as PortableMath };
}
