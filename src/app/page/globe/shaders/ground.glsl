// The relief at one pixel.
uniform isampler2DArray relief;
uniform sampler3D grain;
uniform float spacingKm;

// In cell spacings: how far outlines wander, so that no coast or border follows the lattice.
const float WANDER = 0.085;
// Slopes are steepened to suit the eye. Coarse cells average slopes away, and so need more.
const float STEEPENING_AT_1_KM = 2.6;
const float STEEPENING_POWER = 0.55;
const mat3 OCTAVE_TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

struct Ground {
  Triangle cells;
  float cellPx;
  // Each corner's height.
  vec3 cornersM;
  // The share of the pixel that is land.
  float land;
  // Pixels to the coast.
  float coastPx;
  // Uphill, already steepened.
  vec3 slope;
  // Noise finer than a cell, about -1 to 1, and 0 where a pixel is too large to show it.
  float mottle;
};

struct Grain {
  vec3 wander;
  vec3 ridges;
  float mottle;
};

Grain grainAt(vec3 up, float cellPx) {
  Grain sum = Grain(vec3(0.0), vec3(0.0), 0.0);
  // A wave of the noise is about seven texels long, and the first octave's is two cells.
  vec3 place = up * (3.5 * radiusKm / spacingKm / GRAIN_SIDE);
  mat3 turn = mat3(1.0);
  float size = 1.0;
  for (int octave = 0; octave < 4; octave++) {
    float visible = smoothstep(1.5, 4.0, cellPx * size);
    if (visible == 0.0) break;
    turn = OCTAVE_TURN * turn;
    vec4 noise = (textureLod(grain, turn * place / size, 0.0) * 6.0 - 3.0) * visible;
    vec3 gradient = noise.xyz * turn;
    sum.wander += gradient * size;
    sum.ridges += gradient * clamp(noise.w * -4.0, -1.0, 1.0) * sqrt(size);
    sum.mottle += 0.5 * noise.w * sqrt(size);
    size *= 0.47;
  }
  return sum;
}

// Takes screen derivatives, so every pixel must call it.
Ground groundAt(vec3 up) {
  float cellRadians = spacingKm / radiusKm;
  float cellPx = cellRadians * focalPx / distance(up, eyePosition());
  Grain fine = grainAt(up, cellPx);
  Triangle cells = locate(normalize(up + fine.wander * WANDER * cellRadians));
  vec4 a = vec4(texelFetch(relief, cells.a, 0));
  vec4 b = vec4(texelFetch(relief, cells.b, 0));
  vec4 c = vec4(texelFetch(relief, cells.c, 0));
  vec3 cornersM = (vec3(a.w, b.w, c.w) - 0.5) * HEIGHT_STEP_M;
  float heightM = dot(cornersM, cells.weights);
  float coastPx = heightM / max(length(vec2(dFdx(heightM), dFdy(heightM))), 1e-6);

  // Only the corners on this side of the coast give the slope.
  vec3 weights = cells.weights * step(0.0, cornersM * heightM) + 1e-6;
  vec3 slope = mat3(a.xyz, b.xyz, c.xyz) * weights / (weights.x + weights.y + weights.z);
  slope *= SLOPE_STEP * STEEPENING_AT_1_KM * pow(spacingKm, STEEPENING_POWER);
  float ruggedness = length(slope) + max(heightM, 0.0) * 4e-5;
  slope += fine.ridges * min(0.3 * ruggedness + 0.008, 0.22) * (heightM > 0.0 ? 1.0 : 0.3);
  slope -= up * dot(slope, up);
  return Ground(cells, cellPx, cornersM, clamp(coastPx + 0.5, 0.0, 1.0), abs(coastPx), slope, fine.mottle);
}

// How much brighter than level ground a slope is, lit from the screen's upper left.
float hillshade(vec3 up, vec3 slope) {
  vec3 aside = fromScreen(vec3(-0.75, 0.66, 0.0));
  vec3 light = normalize(aside - up * dot(aside, up) + 0.8 * up);
  return 0.22 + 0.78 * max(dot(normalize(up - slope), light), 0.0) / dot(up, light);
}
