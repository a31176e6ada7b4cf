// Cut-outs. Close up, the outline is where the alpha meets the cutoff. Far off, many holes fall in one pixel, and the
// mipmap's alpha is the share that is solid: so many of the pixel's samples are drawn.
#if COVERAGE
// Two numbers from 0 to 1, evenly spread over cells of about a pixel. They are fixed to the surface, so they do not
// crawl, and cards that lie behind one another fill each other's gaps.
vec2 surface_noise(vec2 uv) {
    vec2 cell = floor(uv * exp2(-round(log2(max(fwidth(uv), 1e-9)))));
    cell = mod(cell, 1024.0);
    return fract(cell * mat2(0.7548777, 0.5698403, 0.3819660, 0.7071068) + 0.25);
}

// False if none of the pixel is drawn. `alpha` multiplies the map's.
bool cover_samples(sampler2D map, vec2 uv, float alpha, float cutoff) {
    vec2 texels = uv * vec2(textureSize(map, 0));
    float level = log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1.0));
    float above = textureLod(map, uv, 0.0).a * alpha - cutoff;
    float slope = fwidth(above);
    float close_up = slope > 1e-6 ? clamp(above / slope + 0.5, 0.0, 1.0) : step(0.0, above);
    float far_off = textureLod(map, uv, max(level, 1.0)).a;
    far_off = clamp(far_off * 1.04 - 0.02, 0.0, 1.0) * step(cutoff, alpha); // nearly solid is solid, and likewise clear
    float farness = min(level, 1.0);
    float share = mix(close_up, far_off, farness);
    vec2 noise = surface_noise(uv);
    float rounding = mix(0.5, 0.01 + 0.98 * noise.x, farness);
#if defined(GL_ARB_sample_shading) && !CASTER
    int samples = clamp(gl_NumSamples, 1, 16), count = int(share * float(samples) + rounding);
    int mask = ((1 << count) - 1) << int(noise.y * float(samples));
    gl_SampleMask[0] = mask | mask >> samples;
    return count > 0;
#else
    return share + rounding >= 1.0;
#endif
}
#endif
