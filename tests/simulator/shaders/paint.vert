#version 330
// Unfolds the body into its texture.
in vec2 uv;
in vec3 position, on_template, cover;
out vec3 p, t, inside;

void main() {
    p = position;
    t = on_template;
    inside = cover;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
