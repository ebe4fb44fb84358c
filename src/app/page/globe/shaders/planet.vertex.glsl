attribute vec3 position;
uniform mat4 projection;
varying vec3 sight;

void main() {
  sight = fromScreen(vec3(position.x / projection[0][0], position.y / projection[1][1], 1.0));
  gl_Position = vec4(position, 1.0);
}
