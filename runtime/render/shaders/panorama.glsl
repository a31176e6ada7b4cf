// Where a direction lies in an equirectangular picture, whose middle is -Z. As environment/panorama.c has it.
vec2 panorama_uv(vec3 direction) {
    float level = length(direction.xz);
    float around = level > 1e-6 ? atan(direction.x, -direction.z) : 0.0;
    return vec2(0.5 + around / (2.0 * PI), atan(level, direction.y) / PI);
}
