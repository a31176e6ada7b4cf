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

// Where sRGB's straight part ends.
#define TR_SRGB_KNEE 0.04045F

// From sRGB. A colour's parts may pass 1, for a glow, but not without bound.
static inline vec3s tr_color_linear(TrColor color) {
    const float brightest = 1000;
    vec3s linear = tr_vec3(color.r, color.g, color.b);
    for (int i = 0; i < 3; i++) {
        float c = tr_limit(linear.raw[i], brightest);
        linear.raw[i] = c <= TR_SRGB_KNEE ? c / 12.92F : powf((c + 0.055F) / 1.055F, 2.4F);
    }
    return linear;
}

// The same without powf, for what is done to every mesh. It is within a hundredth of a level of 8-bit sRGB.
static inline vec3s tr_color_linear_quickly(TrColor color) {
    static const float CURVE[] = {0.056045021F, -0.24336792F, 0.46363295F, -0.55516673F,
                                  0.70665956F,  0.5850557F,   0.078518008F};
    if (!(color.r <= 1 && color.g <= 1 && color.b <= 1)) {
        return tr_color_linear(color);
    }
    vec4s parts = glms_vec4_maxv(tr_vec4(color.r, color.g, color.b, 0), glms_vec4_zero());
    vec4s straight = glms_vec4_minv(parts, glms_vec4_broadcast(TR_SRGB_KNEE));
    vec4s beyond = glms_vec4_sub(parts, straight);
    vec4s curved = glms_vec4_zero();
    for (size_t i = 0; i < sizeof CURVE / sizeof *CURVE; i++) {
        curved = glms_vec4_mul(glms_vec4_adds(curved, CURVE[i]), beyond);
    }
    return glms_vec3(glms_vec4_muladds(straight, 1 / 12.92F, curved));
}

#endif
