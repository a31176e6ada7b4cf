// The light of a panorama, from the pictures that environment/panorama.c makes of it.
#if ENVIRONMENT
uniform sampler2D mirrored_light, scattered_light;

vec3 scattered_from(vec3 direction) {
    return textureLod(scattered_light, panorama_uv(to_panorama * direction), 0.0).rgb;
}

// Each mipmap is for a rougher surface. The roughest of all mirrors just what a matt one scatters.
vec3 mirrored_from(vec3 direction, float roughness) {
    float last = panorama_color.w;
    float level = last + 1.0 + log2(max(roughness, 1e-3)) * 2.0 / SPREAD_DOUBLINGS;
    // A tight curve shrinks what it mirrors, which would sparkle.
    float texels = length(fwidth(direction)) / (2.0 * PI) * float(textureSize(mirrored_light, 0).y);
    level = max(level, min(log2(max(texels, 1.0)), last - 2.0));
    vec2 uv = panorama_uv(to_panorama * direction);
    return mix(textureLod(mirrored_light, uv, level).rgb, textureLod(scattered_light, uv, 0.0).rgb,
               clamp(level - last, 0.0, 1.0));
}

// The share of even light that a surface mirrors: Karis's fit, with what bounces again in a rough one put back.
vec3 mirrored_share(vec3 reflectance, float roughness, float facing) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
    vec2 terms = vec2(-1.04, 1.04) * grazing + fit.zw;
    return (reflectance * terms.x + max(terms.y, 0.0)) * (1.0 + reflectance * (1.0 / (terms.x + terms.y) - 1.0));
}
#endif
