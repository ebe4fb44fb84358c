// Noise that stands in for what is smaller than a cell. It changes how the planet looks, never what it is.
uniform sampler3D grain;
uniform float spacingKm;

// In cell spacings: how far outlines wander, so that no coast, border or river follows the lattice.
const float WANDER = 0.11;
const mat3 OCTAVE_TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

struct Grain {
  // In planet radii.
  vec3 wander;
  // The slope and the height of a relief of sharp ridges.
  vec3 ridges;
  float crest;
  float mottle;
};

// Only the octaves that show where a cell is `cellPx` wide.
Grain grainAt(vec3 up, float cellPx) {
  Grain sum = Grain(vec3(0.0), vec3(0.0), 0.0, 0.0);
  // A wave of the noise is about seven texels long, and the first octave's is two cells.
  vec3 place = up * (3.5 * radiusKm / spacingKm / GRAIN_SIDE);
  mat3 turn = mat3(1.0);
  float size = 1.0;
  for (int octave = 0; octave < 5; octave++) {
    float visible = smoothstep(1.0, 2.6, cellPx * size);
    if (visible == 0.0) break;
    turn = OCTAVE_TURN * turn;
    vec4 noise = textureLod(grain, turn * place / size, 0.0) * 6.0 - 3.0;
    vec3 gradient = noise.xyz * turn * visible;
    float strength = pow(size, 0.3);
    sum.wander += gradient * size * WANDER * spacingKm / radiusKm;
    sum.ridges += gradient * clamp(noise.w * -4.0, -1.0, 1.0) * strength;
    sum.crest += (0.8 - abs(noise.w)) * visible * strength;
    sum.mottle += 0.5 * noise.w * visible * strength;
    size *= 0.47;
  }
  return sum;
}
