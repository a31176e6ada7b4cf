// What every stage starts with. Positions are relative to the camera, along the world's axes, so that a scene far
// from the origin keeps its precision.

struct Light {
    vec4 position;  // w: 0 for a directional light, which has none
    vec4 direction; // towards the light; w: where it ends, or 0
    vec4 color;     // linear, times the intensity; w: decay
    vec4 cone;      // cosines of the outer and inner angles
};

// TrFrameUniforms has the same layout.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec4 camera_back;  // w: 1 if orthographic
    vec4 ambient;      // with ambient_axes, the sum of all ambient and hemisphere lights
    vec4 ambient_axes[3];
    Light lights[MAX_LIGHTS];
    int light_count;
};

vec3 srgb_to_linear(vec3 c) {
    c = max(c, 0.0);
    return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThanEqual(c, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 c) {
    c = clamp(c, 0.0, 1.0);
    return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThanEqual(c, vec3(0.0031308)));
}

vec3 normalize_or(vec3 v, vec3 fallback) {
    float length_squared = dot(v, v);
    return length_squared > 1e-36 ? v * inversesqrt(length_squared) : fallback;
}
