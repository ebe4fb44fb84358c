// What shaders/locate.glsl shares with the engine's own `locate`.
import locateSource from '../../../../assembly/grid/locate.ts?raw';
import { Topology } from '../../../grid/topology.ts';

/** The kernel's constants as GLSL, so that the two cannot drift apart. */
export const LOCATE_CONSTANTS: string = Array.from(
  locateSource.matchAll(/const ([A-Z_]+): f32 = ([-\d.]+);/g),
  ([, name, value]) => `const float ${name} = ${Number(value).toExponential()};`,
).join('\n');

// Faces run between the corners of patches, so any level gives the same answer.
const { side, stride, patchSlots } = new Topology(2);
const table = new Topology(2).faceTable();

function cornerAt(slot: number): [i: number, j: number, patch: number] {
  const inPatch = slot % patchSlots;
  return [(inPatch % stride) / side, (Math.floor(inPatch / stride) - 1) / side, Math.floor(slot / patchSlots)];
}

const faces = Array.from({ length: table.length / 3 }, (_, face) => {
  const [origin, ...steps] = table.slice(3 * face, 3 * face + 3);
  const [i, j, patch] = cornerAt(origin);
  const ends = steps.map((step) => cornerAt(origin + step * side));
  return { origin: [i, j, patch], steps: ends.flatMap(([endI, endJ]) => [endI - i, endJ - j]) };
});

/** For each folded face: the corner of a patch at which it starts, in patch sides, and that patch. */
export const FACE_ORIGINS: number[] = faces.flatMap(({ origin }) => origin);
/** For each folded face: its two lattice directions, in texels. */
export const FACE_STEPS: number[] = faces.flatMap(({ steps }) => steps);
