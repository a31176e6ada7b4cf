// Keeps NaN and infinity away from the graphics driver.
#ifndef TR_RENDER_FINITE_H
#define TR_RENDER_FINITE_H

#include <troupe/maths.h>

#include <math.h>

static inline bool tr_vec3_finite(vec3s v) {
    return isfinite(v.x + v.y + v.z);
}

static inline bool tr_pose_finite(vec3s position, versors rotation) {
    return tr_vec3_finite(position) && isfinite(rotation.x + rotation.y + rotation.z + rotation.w);
}

// From 0 to `high`. NaN gives 0.
static inline float tr_limit(float value, float high) {
    value = value > 0 ? value : 0;
    return value < high ? value : high;
}

// A colour's parts may pass 1, for a glow, but not without bound.
#define TR_BRIGHTEST 1000.0F

// From sRGB, as in shaders/mesh_vertex.glsl.
static inline vec3s tr_color_linear(TrColor color) {
    vec3s linear = tr_vec3(color.r, color.g, color.b);
    for (int i = 0; i < 3; i++) {
        float c = tr_limit(linear.raw[i], TR_BRIGHTEST);
        linear.raw[i] = c <= 0.04045F ? c / 12.92F : powf((c + 0.055F) / 1.055F, 2.4F);
    }
    return linear;
}

#endif
