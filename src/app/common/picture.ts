import type { Vector } from '../../grid/vector.ts';
import type { LayerName } from '../../world/layers.ts';

/** The rise over run, once steepened, at the ends of the range of `Sheet.slopes`. */
export const STEEPEST_SLOPE = 4;

/** Packed RGBA on either side of the coast. */
export interface Colours {
  land: Int32Array;
  water: Int32Array;
}

/** One level of a picture. Its fields keep the grid's layout, halos included, and are uploaded as they are. */
export interface Sheet {
  level: number;
  spacingKm: number;
  elevationM: Float32Array;
  /** The uphill slope as a vector, in three bytes; see assembly/globe/sheets.ts. */
  slopes: Int32Array;
  /** A class number carries in its fraction the share of the neighbourhood that is of the same class. */
  paint: Colours | Float32Array;
}

/** Rivers as triangle strips without width; the shader widens them to suit the zoom. */
export interface RiverLines {
  /** Unit directions. Each point of a river appears twice, once for each bank. */
  positions: Float32Array;
  /** For each position, the unit vector towards its bank, then the discharge in m³/s, negated for the left bank. */
  banks: Float32Array;
  indices: Uint32Array;
}

/** What to draw: a layer, for the year or for a month from 1 to 12. */
export interface Subject {
  layer: LayerName;
  month?: number;
}

/** What a legend needs. */
export interface Key extends Subject {
  /** Those that occur, if the layer has classes. */
  classes: number[];
}

/** All that the page needs to draw one layer of a world. */
export interface Picture extends Key {
  radiusKm: number;
  /** Finest first. The coarser ones serve distant views, where the finest would shimmer. */
  sheets: Sheet[];
  rivers: RiverLines | undefined;
  /** The direction from which the most land is in view. */
  landward: Vector;
}

/** What can be handed to the page without a copy. The worker keeps its rivers for the next layer. */
export function buffersOf({ sheets }: Picture): ArrayBuffer[] {
  return sheets
    .flatMap(({ elevationM, slopes, paint }) => [
      elevationM,
      slopes,
      ...('land' in paint ? Object.values(paint) : [paint]),
    ])
    .map(({ buffer }) => buffer);
}
