function scramble(key: number): number {
  const first = Math.imul(key ^ (key >>> 16), 0x7feb352d);
  const second = Math.imul(first ^ (first >>> 15), 0x846ca68b);
  return second ^ (second >>> 16);
}

/** The key of a named random stream, as kernels take it. Drawing from one stream never disturbs another. */
export function streamKey(seed: number, name: string, step = 0): number {
  let key = scramble(scramble(seed | 0) + Math.floor(seed / 2 ** 32));
  for (let at = 0; at < name.length; at++) key = scramble(key + name.charCodeAt(at));
  return scramble(key + Math.imul(step, 0x9e3779b1));
}

/** Draws from a named stream. It keeps nothing worth saving: each step makes its own. */
export class Random {
  private counter: number;

  constructor(seed: number, name: string, step = 0) {
    this.counter = streamKey(seed, name, step);
  }

  /** A fresh stream key. */
  key(): number {
    this.counter = (this.counter + 0x9e3779b1) | 0;
    return scramble(this.counter);
  }

  /** Uniform in [low, high). */
  between(low: number, high: number): number {
    return low + ((high - low) * (this.key() >>> 0)) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** Uniform on the unit sphere. */
  direction(): [number, number, number] {
    for (;;) {
      const [x, y, z] = [this.between(-1, 1), this.between(-1, 1), this.between(-1, 1)];
      const length = Math.sqrt(x * x + y * y + z * z);
      if (length > 0.1 && length <= 1) return [x / length, y / length, z / length];
    }
  }
}
