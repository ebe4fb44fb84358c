// Shaders work in the planet's axes, z north, and in planet radii. Babylon's axes swap y and z.
uniform mat4 view;
uniform float focalPx;
uniform float pixelRatio;
uniform float radiusKm;

// From a direction on the screen (right, up, away) to the planet's axes.
vec3 fromScreen(vec3 direction) {
  return (direction * mat3(view)).xzy;
}

vec3 eyePosition() {
  return fromScreen(-view[3].xyz);
}

// The sun stays over the viewer's left shoulder, so that whatever they turn to is lit as on a relief map.
vec3 sunDirection() {
  return fromScreen(normalize(vec3(-0.5, 0.38, -0.78)));
}

// Daylight on level ground. The air carries it a little way past the terminator.
float daylight(vec3 up) {
  float height = dot(up, sunDirection());
  return 0.012 + smoothstep(-0.15, 0.25, height) * (0.2 + 0.95 * max(height, 0.0));
}
