#version 330
in vec2 at;
in vec3 light;
in float shine;
uniform sampler2D albedo, reflection;
uniform vec2 size;
uniform float floor_gloss;
out vec4 colour;

void main() {
#ifdef MASK
    colour = vec4(light, 1.0);
#else
    vec4 surface = texture(albedo, at);
    colour = vec4(surface.rgb * light + shine * surface.a, 1.0);
#endif
#ifdef GLOSSY
    colour.rgb = mix(colour.rgb, texture(reflection, gl_FragCoord.xy / size).rgb, floor_gloss);
#endif
}
