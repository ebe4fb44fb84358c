// The relief at one pixel.
uniform sampler2DArray heights;
uniform sampler2DArray slopes;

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
  // A height of exactly 0 is sea.
  vec3 cornersM = cornerValues(heights, cells) - 1e-4;
  float heightM = dot(cornersM, cells.weights);
  float coastPx = heightM / max(length(vec2(dFdx(heightM), dFdy(heightM))), 1e-6);

  // Only the corners on this side of the coast give the slope.
  vec3 weights = cells.weights * step(0.0, cornersM * heightM) + 1e-6;
  mat3 roots = mat3(cornerColours(slopes, cells)) * (255.0 / 127.0) - 128.0 / 127.0;
  vec3 slope = mat3(roots[0] * abs(roots[0]), roots[1] * abs(roots[1]), roots[2] * abs(roots[2])) * weights;
  slope *= STEEPEST_SLOPE / (weights.x + weights.y + weights.z);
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
