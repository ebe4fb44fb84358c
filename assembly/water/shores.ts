import { Ints } from '../arrays';

/**
 * What each lake will meet as it rises, lowest first. These are skew heaps (Sleator & Tarjan 1986), since two lakes
 * that meet must pool their lists. A heap is named by its top node, and node 0 is the empty heap. @block
 */
@unmanaged
export class Shores {
  count: i32;
  /** The bits of a height above the sea, and then one that puts a pass before a cell of the same height. */
  key: Ints;
  /** A cell to flood or, negated, the basin whose pass is reached. */
  subject: Ints;
  left: Ints;
  right: Ints;

  /** Returns the new top. */
  add(top: i32, subject: i32, heightM: f32): i32 {
    const node = ++this.count;
    this.subject[node] = subject;
    this.key[node] = (reinterpret<i32>(heightM) << 1) | i32(subject > 0);
    return this.pool(top, node);
  }

  @inline heightM(node: i32): f32 {
    return reinterpret<f32>(this.key[node] >>> 1);
  }

  /** Returns the new top. */
  @inline dropTop(top: i32): i32 {
    return this.pool(this.left[top], this.right[top]);
  }

  /** Makes one heap of two, and returns its top. */
  pool(one: i32, other: i32): i32 {
    const key = this.key;
    const left = this.left;
    const right = this.right;
    // Node 0 holds the result while it is threaded together.
    let last = 0;
    while (one !== 0 && other !== 0) {
      const lower = u32(key[other]) < u32(key[one]) ? other : one;
      other ^= one ^ lower;
      one = right[lower];
      right[lower] = left[lower];
      left[last] = lower;
      last = lower;
    }
    left[last] = one | other;
    return left[0];
  }
}
