#version 300 es
precision highp float;

uniform sampler2D atlas;
in vec2 local;
in vec4 color;
in vec4 shape;
in float blurredMode;
out vec4 pixel;

const int PICTURE = 1, GLOW = 2, BRICK = 3, FACET = 4, PLAIN = 5;

vec4 backdrop() {
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return vec4(color.rgb + noise / 258.0, 1.0);
}

float pattern(float kind, vec2 at) {
  vec4 wave = abs(fract(vec4(at, (at.x + at.y) * 0.7, (at.x - at.y) * 0.7)) - 0.5);
  float nearness = kind < 1.5 ? wave.x
    : kind < 2.5 ? wave.y
    : kind < 3.5 ? wave.z
    : kind < 4.5 ? wave.w
    : kind < 5.5 ? length(wave.xy) * 0.65
    : kind < 6.5 ? min(wave.z, wave.w) * 1.5
    : min(wave.x, wave.y) * 1.5;
  return clamp((0.2 - nearness) * 10.0, 0.0, 1.0);
}

vec4 paint(int mode) {
  if (mode == PICTURE) {
    vec2 seam = floor(local + 0.5);
    return color * textureLod(atlas, (seam + clamp((local - seam) * shape.x, -0.5, 0.5)) / shape.y, 0.0);
  }
  if (mode == PLAIN) return color;
  vec2 reach = shape.xy;
  vec2 beyond = abs(local) - reach + shape.z;
  float away = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
  if (mode == FACET) {
    reach = vec2(max(length(shape.xy), 1.0));
    away = dot(local, shape.xy) / reach.y - shape.z;
  }
  float cover = clamp(0.5 - away, 0.0, 1.0);
  if (mode == GLOW) {
    float depth = clamp(-away / shape.z, 0.0, 1.0);
    return vec4(color.rgb * depth * depth, 0.0);
  }
  if (mode == BRICK || mode == FACET) {
    float height = local.y / reach.y;
    float rim = clamp(1.0 + away / clamp(reach.y * 0.22, 1.0, 5.0), 0.0, 1.0);
    float light = 0.1 * max(-height, 0.0) + 0.5 * rim * max(-height + 0.15, 0.0);
    float shade = 0.2 * max(height + 0.2, 0.0) + 0.3 * rim * max(height, 0.0);
    if (shape.w > 0.0) shade += 0.45 * pattern(shape.w, local / max(min(reach.y, reach.x) * 0.75, 5.0));
    return vec4(mix(color.rgb * (1.0 - shade), vec3(color.a), light), color.a) * cover;
  }
  return color * cover * (shape.w > 0.0 ? clamp(0.5 + away + shape.w, 0.0, 1.0) : 1.0);
}

void main() {
#ifdef BACKDROP
  pixel = backdrop();
#else
  pixel = paint(int(blurredMode + 0.5));
#endif
}
