varying vec3 place;
varying float offPx;
varying float widthPx;

const vec3 CHART_WATER = vec3(0.13, 0.36, 0.68);

void main() {
  vec3 up = normalize(place);
  vec3 ray = normalize(up - eyePosition());
  float facing = max(dot(up, -ray), 0.0);
  float cover = clamp(0.5 * max(widthPx, 1.0) + 0.5 - abs(offPx), 0.0, 1.0) * min(widthPx, 1.0);
  // Small rivers fade out with distance, and all of them towards the horizon.
  cover *= smoothstep(0.15, 0.45, widthPx / pixelRatio) * smoothstep(0.1, 0.45, facing);
  Ground ground = groundAt(up);
#ifdef NATURALRIVERS
  // In the colour of the lake or sea that they join.
  vec3 colour = toScreen(throughAir(waterLight(ground, up, ray) * daylight(up), airDepth(facing), up));
#else
  vec3 colour = CHART_WATER;
#endif
  gl_FragColor = vec4(colour, cover * ground.land);
}
