attribute vec3 position;
attribute vec4 bank;
uniform mat4 projection;
varying vec3 place;
varying float offPx;
varying float widthPx;

// As on a map, rivers are wider than life: this discharge is one pixel wide where a pixel is this long.
const float ONE_PIXEL_M3_PER_S = 18000.0;
const float ONE_PIXEL_KM = 16.0;

void main() {
  float radiansPerPx = distance(position, eyePosition()) / focalPx;
  float nearness = ONE_PIXEL_KM / (radiansPerPx * pixelRatio * radiusKm);
  widthPx = pixelRatio * pow(abs(bank.w) / ONE_PIXEL_M3_PER_S, 0.35) * pow(nearness, 0.45);
  float reachPx = 0.5 * widthPx + 1.0;
  offPx = sign(bank.w) * reachPx;
  // Against the ground's wander, so that a river stays in its valley. Finer octaves would fall between its points.
  vec3 middle = normalize(position - grainAt(position, 7.0).wander);
  place = middle + bank.xyz * reachPx * radiansPerPx;
  gl_Position = projection * view * vec4(place.xzy, 1.0);
}
