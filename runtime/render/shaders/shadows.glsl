// How much of a light reaches a point past the casters, from 0 to 1.

uniform sampler2DArrayShadow shadow_maps;

const float BLEND_START = 0.85; // where a sun's map starts to give way to the next; also in shadows.c

// The gradients are given, since pixels that lie side by side may read different maps, or none.
float compared(vec4 at) {
    return textureGrad(shadow_maps, at, vec2(0.0), vec2(0.0));
}

// A tent over four texels each way, from four bilinear comparisons.
float filtered(vec3 at, float layer) {
    vec2 texel = at.xy * SHADOW_MAP_SIDE + 0.5;
    vec2 base = floor(texel);
    vec2 f = texel - base;
    vec2 low_weight = 3.0 - 2.0 * f;
    vec2 high_weight = 1.0 + 2.0 * f;
    vec2 low = (base - 1.5 + (2.0 - f) / low_weight) / SHADOW_MAP_SIDE;
    vec2 high = (base + 0.5 + f / high_weight) / SHADOW_MAP_SIDE;
    return (low_weight.x * low_weight.y * compared(vec4(low, layer, at.z)) +
            high_weight.x * low_weight.y * compared(vec4(high.x, low.y, layer, at.z)) +
            low_weight.x * high_weight.y * compared(vec4(low.x, high.y, layer, at.z)) +
            high_weight.x * high_weight.y * compared(vec4(high, layer, at.z))) / 16.0;
}

// How far to step off a surface, in widths of a map, so that the filter does not find the surface itself.
vec3 clearance(vec3 normal, vec3 to_light) {
    float cosine = dot(normal, to_light);
    return normal * (0.3 + 1.5 * sqrt(max(1.0 - cosine * cosine, 0.0))) / SHADOW_MAP_SIDE;
}

float sun_shadow(int light, vec3 position, vec3 normal) {
    vec4 ends = shadows[light].ends;
    float range = camera_back.w > 0.0 ? -dot(position, camera_back.xyz) : length(position);
    vec4 reached = smoothstep(ends * BLEND_START, ends, vec4(range));
    vec4 weights = vec4(1.0, reached.xyz) - reached;
    vec3 point = (shadows[light].to_light * vec4(position, 1.0)).xyz;
    vec3 step_off = mat3(shadows[light].to_light) * clearance(normal, lights[light].direction.xyz);
    vec4 scales = shadows[light].scale, offsets_x = shadows[light].offset_x, offsets_y = shadows[light].offset_y;
    float first_layer = shadows[light].layer.x;

    // One map, or two where they meet. Past the last there is no shadow.
    float map = dot(step(ends.xyz, vec3(range)), vec3(1.0));
    float sum = reached.w;
    vec4 chosen = vec4(equal(vec4(map), vec4(0.0, 1.0, 2.0, 3.0)));
    do {
        float scale = dot(scales, chosen);
        vec3 at = point + step_off / scale;
        at.xy = at.xy * scale + vec2(dot(offsets_x, chosen), dot(offsets_y, chosen));
        sum += dot(weights, chosen) * filtered(at, first_layer + map);
        chosen = vec4(0.0, chosen.xyz);
        map += 1.0;
    } while (dot(weights, chosen) > 0.0);
    return sum;
}

float spot_shadow(int light, vec3 position, vec3 normal, vec3 to_light) {
    float depth = dot(lights[light].position.xyz - position, lights[light].direction.xyz);
    position += clearance(normal, to_light) * depth / shadows[light].scale.x;
    vec4 clip = shadows[light].to_light * vec4(position, 1.0);
    bool mapped = all(lessThan(abs(clip.xyz), vec3(clip.w)));
    return mapped ? filtered(clip.xyz / clip.w * 0.5 + 0.5, shadows[light].layer.x) : 1.0;
}
