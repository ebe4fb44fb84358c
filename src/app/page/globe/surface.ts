import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { layerFor } from '../../../world/layers.ts';
import type { Ramp } from '../../../world/palette.ts';
import type { Picture, RiverLines } from '../../common/picture.ts';
import { createMaterials, type Materials, styleOf } from './materials.ts';
import { PictureTextures, unitColour } from './textures.ts';

/** Cells narrower than this would shimmer, so a coarser sheet is drawn. */
const LEAST_CELL_PX = 0.65;

export interface Lens {
  focalPx: number;
  /** Pixels of the canvas to one of the page. */
  pixelRatio: number;
  altitudeRadii: number;
}

/**
 * What the globe draws: one triangle over the whole screen, whose shader traces the sky, the air and the sphere for
 * each pixel, and the rivers on top.
 */
export class Surface {
  private readonly scene: Scene;
  private readonly materials: Materials;
  private readonly backdrop: Mesh;
  private rivers: Mesh | undefined;
  private textures: PictureTextures | undefined;
  private hasFailed = false;

  constructor(scene: Scene, onError: (message: string) => void) {
    this.scene = scene;
    this.materials = createMaterials(scene, (message) => {
      this.hasFailed = true;
      onError(message);
    });
    this.backdrop = this.createMesh('planet', [-1, -1, 0, 3, -1, 0, -1, 3, 0], [0, 1, 2]);
  }

  setPicture(picture: Picture): void {
    const layer = layerFor(picture.layer, picture.month);
    const style = styleOf(layer);
    this.textures?.dispose(Object.values(this.materials));
    this.textures = new PictureTextures(this.scene, picture, layer.palette);
    this.backdrop.material = this.materials[style]
      .setArray3('missingColour', unitColour((layer.palette as Ramp).missing ?? [0, 0, 0]))
      .setArray4('seaColour', [...unitColour(layer.seaColour ?? [0, 0, 0]), layer.seaColour ? 1 : 0]);
    this.rivers?.dispose();
    this.rivers = picture.rivers?.indices.length ? this.createRivers(picture.rivers) : undefined;
    if (this.rivers) this.rivers.material = this.materials[style === 'natural' ? 'naturalRivers' : 'chartRivers'];
  }

  isCompiling(): boolean {
    return !this.hasFailed && this.meshes().some((mesh) => !mesh.material?.isReady(mesh));
  }

  /** Chooses the sheet that suits the lens, and hands it to the shaders. */
  prepare({ focalPx, pixelRatio, altitudeRadii }: Lens): void {
    this.backdrop.isVisible = this.textures !== undefined;
    if (!this.textures) return;
    const { sheets, radiusKm } = this.textures.picture;
    const kmPerPx = (altitudeRadii * radiusKm) / focalPx;
    const sheet = sheets.find(({ spacingKm }) => spacingKm >= LEAST_CELL_PX * kmPerPx) ?? sheets[sheets.length - 1];
    for (const mesh of this.meshes()) {
      const material = mesh.material as ShaderMaterial;
      this.textures.bind(sheet, material);
      material.setFloat('side', 2 ** sheet.level);
      material.setFloat('spacingKm', sheet.spacingKm);
      material.setFloat('radiusKm', radiusKm);
      material.setFloat('focalPx', focalPx);
      material.setFloat('pixelRatio', pixelRatio);
    }
  }

  private meshes(): Mesh[] {
    return [this.backdrop, this.rivers].filter((mesh): mesh is Mesh => Boolean(mesh?.material));
  }

  private createRivers({ positions, banks, indices }: RiverLines): Mesh {
    const mesh = this.createMesh('rivers', positions, indices);
    mesh.setVerticesData('bank', banks, false, 4);
    return mesh;
  }

  private createMesh(name: string, positions: number[] | Float32Array, indices: number[] | Uint32Array): Mesh {
    const mesh = new Mesh(name, this.scene);
    mesh.setVerticesData('position', positions);
    mesh.setIndices(indices);
    mesh.alwaysSelectAsActiveMesh = true;
    return mesh;
  }
}
