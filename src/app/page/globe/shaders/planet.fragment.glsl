// Traces one ray to the sphere, so the globe is round at any zoom and needs no mesh.
varying vec3 sight;

void main() {
  vec3 eye = eyePosition();
  vec3 ray = normalize(sight);
  float toNearest = -dot(eye, ray);
  vec3 nearest = eye + ray * toNearest;
  float miss = length(nearest);
  // The cosine between the ray and the ground's normal.
  float facing = sqrt(max(1.0 - miss * miss, 0.0));
  vec3 up = normalize(nearest - ray * facing);
  float insidePx = (1.0 - miss) * focalPx / toNearest;
  float cover = clamp(insidePx + 0.5, 0.0, 1.0);

  vec3 light = vec3(0.0);
  if (cover < 1.0) {
    vec3 space = vec3(0.0002, 0.0003, 0.0008) + stars(ray);
    float height = max(miss - 1.0, 0.0) / AIR_SCALE_HEIGHT;
    light = throughAir(space, (0.5 + 0.5 * HAZE) * (exp(-height) + 0.012 * exp(-0.22 * height)), up);
  }
  // The margin keeps the neighbours of every covered pixel at work, for their derivatives.
  if (insidePx > -4.0) {
    light = mix(light, throughAir(paint(groundAt(up), up, ray), HAZE * airDepth(facing), up), cover);
  }
  // Dither, against bands in the dark.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  gl_FragColor = vec4(toScreen(light) + dither / 255.0, 1.0);
}
