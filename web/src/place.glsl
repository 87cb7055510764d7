#version 300 es
// With paint.glsl, this is src/desktop/shader.wgsl for WebGL. That file explains the values.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 cornerLocal;
layout(location = 2) in vec4 cornerColor;
layout(location = 3) in vec4 cornerShape;
layout(location = 4) in float cornerMode;

out vec2 local;
out vec4 color;
// Equal at all corners. `flat` is slow where the graphics card takes it from another corner than WebGL does.
out vec4 shape;
out float blurredMode;

void main() {
  gl_Position = vec4(position, 0.0, 1.0);
  local = cornerLocal;
  color = cornerColor;
  shape = cornerShape;
  blurredMode = cornerMode;
}
