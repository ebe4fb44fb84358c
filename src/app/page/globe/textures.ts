import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Topology } from '../../../grid/topology.ts';
import type { Palette, Rgb } from '../../../world/layers.ts';
import type { Picture, Sheet } from '../../common/picture.ts';

type Samplers = Record<string, BaseTexture>;
type Texels = Uint8Array | Float32Array;

export const SAMPLERS = ['heights', 'slopes', 'landColours', 'waterColours', 'values', 'palette'];
const PATCHES = 10;

export const unitColour = (colour: Rgb): number[] => colour.map((channel) => channel / 255);

/** A picture on the GPU. A sheet is uploaded when it is first drawn, so a distant view of level 10 costs little. */
export class PictureTextures {
  readonly picture: Picture;
  private readonly scene: Scene;
  private readonly palette: Palette;
  private readonly uploaded = new Map<Sheet, Samplers>();

  constructor(scene: Scene, picture: Picture, palette: Palette) {
    this.scene = scene;
    this.picture = picture;
    this.palette = palette;
  }

  bind(sheet: Sheet, material: ShaderMaterial): void {
    const samplers = this.uploaded.get(sheet) ?? this.upload(sheet);
    this.uploaded.set(sheet, samplers);
    for (const [name, texture] of Object.entries(samplers)) material.setTexture(name, texture);
  }

  /** A material that still held one of these textures would wait for it for ever. */
  dispose(materials: ShaderMaterial[]): void {
    for (const material of materials) for (const name of SAMPLERS) material.removeTexture(name);
    for (const samplers of this.uploaded.values()) for (const texture of Object.values(samplers)) texture.dispose();
  }

  /** One array layer for each patch: at level 10 it is 1026 texels wide, and WebGL2 promises 2048. */
  private upload({ level, elevationM, slopes, paint }: Sheet): Samplers {
    const { stride, side } = new Topology(level);
    const field = (texels: Texels, format: number): BaseTexture =>
      this.texture(texels, format, [stride, side + 2, PATCHES]);
    const colours = ({ buffer }: Int32Array): BaseTexture =>
      field(new Uint8Array(buffer), Constants.TEXTUREFORMAT_RGBA);
    const samplers = { heights: field(elevationM, Constants.TEXTUREFORMAT_R), slopes: colours(slopes) };
    if ('land' in paint) return { ...samplers, landColours: colours(paint.land), waterColours: colours(paint.water) };
    const stops = paletteTexels(this.palette);
    const palette = this.texture(stops, Constants.TEXTUREFORMAT_RGBA, [stops.length / 4, 1, 1]);
    return { ...samplers, values: field(paint, Constants.TEXTUREFORMAT_R), palette };
  }

  private texture(texels: Texels, format: number, [width, height, depth]: number[]): BaseTexture {
    const type = texels instanceof Float32Array ? Constants.TEXTURETYPE_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE;
    const nearest = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
    return new RawTexture2DArray(texels, width, height, depth, format, this.scene, false, false, nearest, type);
  }
}

/** A colour and its value for each stop of a ramp, or each class. */
function paletteTexels(palette: Palette): Float32Array {
  if (palette.kind === 'picture') return new Float32Array(4);
  const stops =
    palette.kind === 'ramp' ? palette.stops : palette.classes.map(({ colour }, at) => [at, colour] as const);
  return Float32Array.from(stops.flatMap(([value, colour]) => [...unitColour(colour), value]));
}
