import { FOLDED_FACES, NORTH, PATCH_CORNERS, SOUTH } from './icosahedron.ts';

export const MIN_LEVEL = 1;
export const MAX_LEVEL = 10;

/** A lattice point as whole shares of the icosahedron's vertices. The shares add up to the patch's side. */
type Shares = [vertex: number, share: number][];

/**
 * Where cells lie in storage. Ten rhombic patches of side × side cells each have a one-slot halo, so a cell's
 * six neighbours are at fixed offsets. A patch owns the lattice points i = 1…side, j = 0…side − 1. Each pole
 * stands in a small block of its own with the same offsets, so kernels treat it like any other cell.
 */
export class Topology {
  readonly level: number;
  readonly side: number;
  readonly stride: number;
  readonly patchSlots: number;
  /** The length of a field. */
  readonly slots: number;
  readonly cellCount: number;
  readonly northPole: number;
  readonly southPole: number;

  constructor(level: number) {
    this.level = level;
    this.side = 1 << level;
    // Even the shortest row has room for a whole vector.
    this.stride = Math.max(this.side, 4) + 2;
    this.patchSlots = (this.side + 2) * this.stride;
    this.slots = 10 * this.patchSlots + 6 * this.stride;
    this.cellCount = 10 * this.side * this.side + 2;
    this.northPole = 10 * this.patchSlots + this.stride + 1;
    this.southPole = this.northPole + 3 * this.stride;
  }

  slot(patch: number, i: number, j: number): number {
    return patch * this.patchSlots + (j + 1) * this.stride + i;
  }

  /** From a slot to its neighbours, anticlockwise. */
  neighbourOffsets(): number[] {
    const { stride } = this;
    return [1, stride, stride - 1, -1, -stride, 1 - stride];
  }

  /** For each row of cells: its first slot, its end, and the shift to the same slot of the first patch or pole. */
  rowTable(): number[] {
    const table: number[] = [];
    for (let patch = 0; patch < 10; patch++) {
      for (let j = 0; j < this.side; j++) {
        table.push(this.slot(patch, 1, j), this.slot(patch, this.side + 1, j), -patch * this.patchSlots);
      }
    }
    for (const pole of [this.northPole, this.southPole]) table.push(pole, pole + 1, this.slot(1, 1, 0) - pole);
    return table;
  }

  /** Pairs of a halo slot and the cell that it mirrors. A pentagon's missing sixth neighbour mirrors the pentagon. */
  haloTable(): number[] {
    const { side } = this;
    const table: number[] = [];
    for (let patch = 0; patch < 10; patch++) {
      const mirror = (i: number, j: number): void => void table.push(this.slot(patch, i, j), this.cellOf(patch, i, j));
      for (let along = 0; along <= side; along++) mirror(0, along);
      for (let along = 1; along <= side; along++) {
        mirror(along, side);
        mirror(along, -1);
        mirror(side + 1, along - 1);
      }
      table.push(this.slot(patch, side + 1, -1), this.slot(patch, side, 0));
    }
    // The spare lanes of a pole's row get sound values too, since a kernel may use them as indices.
    for (const pole of [this.northPole, this.southPole]) table.push(pole + 2, pole, pole + 3, pole);
    this.neighbourOffsets().forEach((offset, edge) => {
      table.push(this.northPole + offset, edge < 5 ? this.slot(edge, 1, 0) : this.northPole);
      table.push(this.southPole + offset, edge < 5 ? this.slot(9 - edge, side, side - 1) : this.southPole);
    });
    return table;
  }

  /** For each folded face: the slot of its third vertex, and the steps from there towards the first and the second. */
  faceTable(): number[] {
    const { side } = this;
    return FOLDED_FACES.flatMap((face) => {
      const patch = PATCH_CORNERS.findIndex((corners) => face.every((vertex) => corners.includes(vertex)));
      const [a, b, c] = face.map((vertex) => this.slot(patch, ...this.latticePoint(patch, [[vertex, side]])));
      return [c, (a - c) / side, (b - c) / side];
    });
  }

  private latticePoint(patch: number, shares: Shares): [i: number, j: number] {
    const [towardsI, towardsJ, , far] = PATCH_CORNERS[patch];
    let [i, j] = [0, 0];
    for (const [vertex, share] of shares) {
      if (vertex === towardsI || vertex === far) i += share;
      if (vertex === towardsJ || vertex === far) j += share;
    }
    return [i, j];
  }

  /** The cell at a lattice point on a patch's border, or one step beyond it. */
  private cellOf(patch: number, i: number, j: number): number {
    const { side } = this;
    const [towardsI, towardsJ, near, far] = PATCH_CORNERS[patch];
    const isFar = i > side || (j >= 0 && i + j > side);
    const [shareI, shareJ, shareApex] = isFar ? [side - j, side - i, i + j - side] : [i, j, side - i - j];
    const apex = isFar ? far : near;
    // A step beyond the edge between two vertices is a step towards the third vertex of the face that lies there.
    const unfolded: Shares =
      shareJ < 0
        ? [
            [towardsI, shareI - 1],
            [apex, shareApex - 1],
            [vertexBeyond(patch, towardsI, apex), 1],
          ]
        : [
            [towardsI, shareI],
            [towardsJ, shareJ],
            [apex, shareApex],
          ];
    const shares = unfolded.filter(([, share]) => share > 0);
    if (shares.length === 1 && shares[0][0] === NORTH) return this.northPole;
    if (shares.length === 1 && shares[0][0] === SOUTH) return this.southPole;
    for (let owner = 0; owner < 10; owner++) {
      if (!shares.every(([vertex]) => PATCH_CORNERS[owner].includes(vertex))) continue;
      const [ownI, ownJ] = this.latticePoint(owner, shares);
      if (ownI > 0 && ownJ < side) return this.slot(owner, ownI, ownJ);
    }
    throw new Error(`no patch owns point (${i}, ${j}) of patch ${patch}`);
  }
}

/** The third vertex of the face across one of a patch's outer edges. */
function vertexBeyond(patch: number, a: number, b: number): number {
  const other = PATCH_CORNERS.findIndex(
    (corners, index) => index !== patch && corners.includes(a) && corners.includes(b),
  );
  const [towardsI, towardsJ] = PATCH_CORNERS[other];
  return towardsI === a || towardsI === b ? towardsJ : towardsI;
}
