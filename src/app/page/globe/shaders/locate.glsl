// Direction to triangle of cells: the twin of assembly/grid/locate.ts, whose constants it is given.
uniform vec3 faceOrigins[32];
uniform vec4 faceSteps[32];
uniform float side;

struct Triangle {
  ivec3 a;
  ivec3 b;
  ivec3 c;
  vec3 weights;
};

Triangle locate(vec3 direction) {
  vec3 turned = vec3(direction.x, dot(direction.yz, vec2(POLE_Z, POLE_Y)), dot(direction.zy, vec2(POLE_Z, -POLE_Y)));
  vec3 folded = abs(turned);
  vec3 inverseRow = vec3(INVERSE_X, INVERSE_Y, INVERSE_Z);
  vec3 shares = vec3(dot(folded, inverseRow), dot(folded.zxy, inverseRow), dot(folded.yzx, inverseRow));
  bvec3 isBeyond = lessThan(shares, vec3(0.0));
  vec3 beyond = vec3(isBeyond) * vec3(1.0, 2.0, 3.0);
  float octant = dot(vec3(lessThan(turned, vec3(0.0))), vec3(4.0, 8.0, 16.0));
  int face = int(octant + max(max(beyond.x, beyond.y), beyond.z));

  float lowest = min(min(shares.x, shares.y), min(shares.z, 0.0));
  vec3 inFace = mix(max(shares + lowest / GOLDEN, 0.0), -shares, isBeyond);
  vec3 warped = inFace + inFace * inFace * inFace * WARP;
  vec2 lattice = warped.xy * (side * 0.999999 / (warped.x + warped.y + warped.z));
  vec2 whole = floor(lattice);
  vec2 part = lattice - whole;

  vec3 origin = faceOrigins[face];
  vec4 steps = faceSteps[face];
  // A patch's first row of texels is halo.
  vec2 base = origin.xy * side + vec2(0.0, 1.0) + whole.x * steps.xy + whole.y * steps.zw;
  bool isUpper = part.x + part.y > 1.0;
  vec2 weights = isUpper ? 1.0 - part.yx : part;
  return Triangle(
    ivec3(base + steps.xy, origin.z),
    ivec3(base + steps.zw, origin.z),
    ivec3(isUpper ? base + steps.xy + steps.zw : base, origin.z),
    vec3(weights, 1.0 - weights.x - weights.y)
  );
}

mat3x4 cornerColours(sampler2DArray field, Triangle cells) {
  return mat3x4(texelFetch(field, cells.a, 0), texelFetch(field, cells.b, 0), texelFetch(field, cells.c, 0));
}

vec3 cornerValues(sampler2DArray field, Triangle cells) {
  mat3x4 corners = cornerColours(field, cells);
  return vec3(corners[0].r, corners[1].r, corners[2].r);
}
