#version 330
// Projects through the lens, with radial distortion and rolling shutter, and lights people by vertex.
in vec3 position, normal;
in vec2 uv;
in float openness;
uniform mat3 camera_from_world;
uniform vec3 centre, spin, drift, tint, window;
uniform vec2 focal, principal;  // in clip coordinates
uniform vec2 readout;           // seconds for each unit of x / z and y / z
uniform float k1, mirror, side_light, gloss;
out vec2 at;
out vec3 light;
out float shine;

void main() {
    vec3 world = position * vec3(1, 1, mirror);
    vec3 p = camera_from_world * (world - centre);
    // The limits keep points far outside the picture from folding back into it.
    p += clamp(dot(p.xy / max(p.z, 0.05), readout), -0.03, 0.03) * (cross(spin, p) + drift);
    vec2 ideal = p.xy / max(p.z, 0.05);
    vec2 bent = p.xy * (1.0 + k1 * min(dot(ideal, ideal), 3.0));
    gl_Position = vec4(bent * focal + principal * p.z, 1.005 * p.z - 0.1, p.z);
    at = uv;
    light = tint;
    shine = 0.0;
#ifdef LIT
    vec3 n = normalize(normal), view = normalize(centre - world);
    vec3 lamps[3] = vec3[](window, vec3(0.55, -0.5, 0.67), vec3(-0.5, 0.55, 0.67));
    vec3 powers = vec3(side_light, 0.32, 0.32);
    float sum = 0.44 + 0.13 * n.z - 0.2 * side_light;
    for (int i = 0; i < 3; i++) {
        sum += powers[i] * max(0.87 * dot(n, lamps[i]) + 0.13, 0.0);
        shine += 2.5 * gloss * openness * powers[i] * pow(max(dot(n, normalize(lamps[i] + view)), 0.0), 24.0);
    }
    light *= 0.95 * pow(vec3(sum * openness), vec3(0.5, 0.55, 0.57));
#endif
}
