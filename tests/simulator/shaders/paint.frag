#version 330
// Albedo and gloss at p, in metres on this body, which is t on the template of height 1.
in vec3 p, t, inside;
uniform vec3 skin, hair, lower_colour, top_colour, navel, navel_up, nipple;
uniform vec2 navel_radii;
uniform float stripes, navel_depth, navel_hood;
uniform vec4 moles[24];
out vec4 colour;

float hash(vec3 c) {
    c = fract(c * 0.1031);
    c += dot(c, c.zyx + 31.32);
    return fract((c.x + c.y) * c.z) * 2.0 - 1.0;
}

float noise(vec3 x) {
    vec3 c = floor(x), f = smoothstep(0.0, 1.0, fract(x));
    vec2 o = vec2(0, 1);
    vec4 low = vec4(hash(c), hash(c + o.yxx), hash(c + o.xyx), hash(c + o.yyx));
    vec4 high = vec4(hash(c + o.xxy), hash(c + o.yxy), hash(c + o.xyy), hash(c + o.yyy));
    vec4 z = mix(low, high, f.z);
    vec2 y = mix(z.xy, z.zw, f.y);
    return mix(y.x, y.y, f.x);
}

float spot(vec3 offset, vec3 radii) { return 1.0 - smoothstep(0.65, 1.15, length(offset / radii)); }

vec3 face(vec3 c) {
    vec3 m = vec3(abs(t.x), t.yz);
    c *= mix(vec3(1), vec3(0.9, 0.7, 0.72), spot(m - vec3(0, -0.088, 0.8955), vec3(0.0145, 0.014, 0.0055)));
    float arch = 0.9475 - 16.0 * (m.x - 0.022) * (m.x - 0.022);
    c = mix(c, hair * 0.7, 0.8 * spot(m - vec3(0.02, -0.083, arch), vec3(0.014, 0.02, 0.0019)));
    vec3 eye = m - vec3(0.0175, -0.074, 0.936);
    if (inside.x < -5.0) {
        float r = length(eye.xz);
        return r < 0.0015 ? vec3(0.03) : r < 0.0037 ? vec3(0.22, 0.15, 0.1) : vec3(0.85, 0.82, 0.8);
    }
    return c * (1.0 - 0.45 * spot(eye, vec3(0.0105)));
}

// A pit that is darkest under its upper lip, in a soft hollow, with folds and a lit lower rim.
vec3 dimple(vec3 c, float folds) {
    vec3 d = p - navel;
    if (length(d) > 0.06) return c;
    vec2 q = vec2(d.x, dot(d, navel_up)) / navel_radii;
    float r = length(q) * (1.0 + 0.18 * folds);
    float pit = (1.0 - smoothstep(0.25, 1.15, r)) * (0.85 + 0.3 * q.y + 0.2 * folds);
    float crease = q.y - 0.45 + 0.22 * q.x * q.x;
    float hood = navel_hood * exp(-12.0 * crease * crease - 0.8 * q.x * q.x);
    float shade = navel_depth * min(pit + 0.4 * hood + 0.22 * exp(-0.25 * r * r), 1.2);
    float rim = 0.06 * exp(-q.x * q.x - 3.0 * (q.y + 1.4) * (q.y + 1.4));
    return c * (1.0 + rim - shade * vec3(0.88, 1.0, 1.02));
}

vec3 cloth(vec3 dye, float from_edge, float weave) {
    float band = 1.0 - smoothstep(0.007, 0.008, from_edge);
    float stripe = stripes * smoothstep(-0.2, 0.2, sin(t.z * 420.0)) * (1.0 - band);
    return mix(dye, vec3(0.8), stripe) * (1.0 + weave - 0.16 * band) + 0.025 * band;
}

void main() {
    float fine = noise(p * 260.0), blotch = noise(p * 22.0);
    vec3 c = skin * (1.0 + 0.014 * fine + 0.012 * noise(p * 75.0) + blotch * vec3(0.008, 0.022, 0.024));
    for (int i = 0; i < 24; i++) c *= 1.0 - vec3(0.42, 0.52, 0.54) * spot(p - moles[i].xyz, vec3(moles[i].w));
    c *= 1.0 - vec3(0.16, 0.28, 0.28) * spot(vec3(abs(t.x) - abs(nipple.x), t.yz - nipple.yz), vec3(0.008));
    c = face(dimple(c, fine));
    float strands = noise(p * vec3(330, 70, 45));
    vec3 covered = smoothstep(-vec3(4e-4, 4e-4, 2e-3), vec3(4e-4, 4e-4, 2e-3), inside + vec3(0, 0, 1e-3 * strands));
    float weave = 0.04 * fine + 0.04 * noise(p * vec3(14, 14, 90));
    c = mix(c, cloth(lower_colour, inside.x, weave), covered.x);
    c = mix(c, cloth(top_colour, inside.y, weave), covered.y);
    c = mix(c, hair * (1.0 + 0.25 * strands + 0.1 * blotch), covered.z);
    colour = vec4(c, 1.0 - 0.8 * max(max(covered.x, covered.y), 0.6 * covered.z));
}
