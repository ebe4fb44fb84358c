import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { RawTexture3D } from '@babylonjs/core/Materials/Textures/rawTexture3D.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Layer } from '../../../world/layers.ts';
import { STEEPEST_SLOPE } from '../../common/picture.ts';
import { FACE_ORIGINS, FACE_STEPS, LOCATE_CONSTANTS } from './faces.ts';
import { GRAIN_SIDE, grainTexels } from './grain.ts';
import chart from './shaders/chart.glsl?raw';
import eye from './shaders/eye.glsl?raw';
import grain from './shaders/grain.glsl?raw';
import ground from './shaders/ground.glsl?raw';
import locate from './shaders/locate.glsl?raw';
import natural from './shaders/natural.glsl?raw';
import planetFragment from './shaders/planet.fragment.glsl?raw';
import planetVertex from './shaders/planet.vertex.glsl?raw';
import riversFragment from './shaders/rivers.fragment.glsl?raw';
import riversVertex from './shaders/rivers.vertex.glsl?raw';
import sky from './shaders/sky.glsl?raw';
import { SAMPLERS } from './textures.ts';

/** How a layer is painted. A `cells` layer has a ramp, but values that must not be interpolated. */
export type Style = 'natural' | 'ramp' | 'cells' | 'classes';
export type Materials = Record<Style | 'naturalRivers' | 'chartRivers', ShaderMaterial>;

export function styleOf({ palette, sampling }: Layer): Style {
  if (palette.kind === 'ramp') return sampling === 'linear' ? 'ramp' : 'cells';
  return palette.kind === 'picture' ? 'natural' : 'classes';
}

const PRELUDE = `precision highp float;
precision highp int;
precision highp sampler3D;
precision highp sampler2DArray;
${LOCATE_CONSTANTS}
const float STEEPEST_SLOPE = ${STEEPEST_SLOPE.toExponential()};
const float GRAIN_SIDE = ${GRAIN_SIDE.toExponential()};`;

/** Each shader is compiled when it is first used. */
export function createMaterials(scene: Scene, onError: (message: string) => void): Materials {
  const [side, rgba, linear] = [GRAIN_SIDE, Constants.TEXTUREFORMAT_RGBA, Constants.TEXTURE_BILINEAR_SAMPLINGMODE];
  const noise = new RawTexture3D(grainTexels(), side, side, side, rgba, scene, false, false, linear);
  noise.wrapU = noise.wrapV = noise.wrapR = Constants.TEXTURE_WRAP_ADDRESSMODE;

  const create = (name: keyof Materials, vertex: string, fragment: string[]): ShaderMaterial => {
    const isRivers = vertex === riversVertex;
    const sources = {
      vertexSource: [PRELUDE, eye, grain, vertex].join('\n'),
      fragmentSource: [PRELUDE, eye, grain, locate, ground, sky, ...fragment].join('\n'),
    };
    const material = new ShaderMaterial(name, scene, sources, {
      attributes: isRivers ? ['position', 'bank'] : ['position'],
      uniforms: ['view', 'projection', 'side', 'spacingKm', 'radiusKm', 'focalPx', 'pixelRatio'],
      samplers: [...SAMPLERS],
      defines: [`#define ${name.toUpperCase()}`],
      needAlphaBlending: isRivers,
    });
    material.backFaceCulling = false;
    material.onError = (_effect, errors) => onError(errors);
    return material
      .setTexture('grain', noise)
      .setArray3('faceOrigins', FACE_ORIGINS)
      .setArray4('faceSteps', FACE_STEPS);
  };
  const planet = (style: Style): ShaderMaterial =>
    create(style, planetVertex, [style === 'natural' ? natural : chart, planetFragment]);
  return {
    natural: planet('natural'),
    ramp: planet('ramp'),
    cells: planet('cells'),
    classes: planet('classes'),
    naturalRivers: create('naturalRivers', riversVertex, [natural, riversFragment]),
    chartRivers: create('chartRivers', riversVertex, [riversFragment]),
  };
}
