// The relief at one pixel.
uniform isampler2DArray relief;

// Slopes are steepened to suit the eye. Coarse cells average slopes away, and so need more.
const float STEEPENING_AT_1_KM = 3.6;
const float STEEPENING_POWER = 0.55;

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
  Grain fine;
};

// Takes screen derivatives, so every pixel must call it.
Ground groundAt(vec3 up) {
  float cellRadians = spacingKm / radiusKm;
  float cellPx = cellRadians * focalPx / distance(up, eyePosition());
  Grain fine = grainAt(up, cellPx);
  Triangle cells = locate(normalize(up + fine.wander));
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
  // Hills gain more than mountains, which would otherwise be all black and white.
  slope *= 1.5 * inversesqrt(1.0 + 2.5 * length(slope));
  float ruggedness = length(slope) + max(heightM, 0.0) * 6e-5;
  slope += fine.ridges * min(0.27 * ruggedness + 0.003, 0.2) * (heightM > 0.0 ? 1.0 : 0.3);
  slope -= up * dot(slope, up);
  return Ground(cells, cellPx, cornersM, clamp(coastPx + 0.5, 0.0, 1.0), abs(coastPx), slope, fine);
}

// How much brighter than level ground a slope is, lit from the screen's upper left.
float hillshade(vec3 up, vec3 slope) {
  vec3 aside = fromScreen(vec3(-0.75, 0.66, 0.0));
  vec3 light = normalize(aside - up * dot(aside, up) + 0.9 * up);
  return 0.2 + 0.8 * pow(max(dot(normalize(up - slope), light), 0.0) / dot(up, light), 1.6);
}
