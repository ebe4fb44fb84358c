// The planet as from orbit. The engine chose the colours; this only lights them.
uniform sampler2DArray landColours;
uniform sampler2DArray waterColours;

const float HAZE = 1.0;

vec4 blend(sampler2DArray colours, Triangle cells, vec3 weights) {
  return mat3x4(texelFetch(colours, cells.a, 0), texelFetch(colours, cells.b, 0), texelFetch(colours, cells.c, 0)) * weights;
}

vec3 paint(Ground ground, vec3 up, vec3 ray) {
  float light = daylight(up);
  vec3 land = vec3(0.0);
  vec3 water = vec3(0.0);
  if (ground.land > 0.0) {
    land = toLinear(blend(landColours, ground.cells, ground.cells.weights).rgb);
    land *= (1.0 + 0.06 * ground.mottle) * hillshade(up, ground.slope);
  }
  if (ground.land < 1.0) {
    water = toLinear(blend(waterColours, ground.cells, ground.cells.weights).rgb);
    water *= mix(1.0, hillshade(up, ground.slope), 0.25);
    float mirrored = max(dot(up, normalize(sunDirection() - ray)), 0.0);
    // The glint is for the whole globe: close up it would only wash the sea out.
    float afar = smoothstep(1.3, 3.0, length(eyePosition()));
    water += vec3(1.0, 0.95, 0.85) * afar * (0.07 * pow(mirrored, 160.0) + 0.018 * pow(mirrored, 24.0));
  }
  return mix(water, land, ground.land) * (light + 0.012);
}
