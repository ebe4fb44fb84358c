// 1 on the natural layer, and 0 on a chart.
uniform float naturalness;
varying vec3 place;
varying float offPx;
varying float widthPx;

const vec3 NATURAL_WATER = vec3(0.13, 0.29, 0.44);
const vec3 CHART_WATER = vec3(0.13, 0.36, 0.68);

void main() {
  vec3 up = normalize(place);
  float cover = clamp(0.5 * max(widthPx, 1.0) + 0.5 - abs(offPx), 0.0, 1.0) * min(widthPx, 1.0);
  // Small rivers fade out with distance, and all of them towards the horizon.
  cover *= smoothstep(0.15, 0.45, widthPx / pixelRatio) * smoothstep(0.1, 0.45, dot(up, normalize(eyePosition() - up)));
  vec3 colour = mix(CHART_WATER, NATURAL_WATER * pow(daylight(up), 1.0 / 2.2), naturalness);
  gl_FragColor = vec4(colour, cover * groundAt(up).land);
}
