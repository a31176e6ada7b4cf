// Boxes around what is drawn, and whether a view can see them.
#ifndef TR_RENDER_FRUSTUM_H
#define TR_RENDER_FRUSTUM_H

#include <troupe/maths.h>

#include <math.h>

// Along the axes.
typedef struct TrExtent {
    vec3s center, half;
} TrExtent;

enum { TR_FRUSTUM_LANES = 8 };

// Six planes that face inwards, of any length, and two of zeros. They lie by axis so that all are tested at once.
typedef struct TrFrustum {
    float x[TR_FRUSTUM_LANES], y[TR_FRUSTUM_LANES], z[TR_FRUSTUM_LANES], w[TR_FRUSTUM_LANES];
} TrFrustum;

static inline TrExtent tr_extent_between(vec3s low, vec3s high) {
    return (TrExtent){glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.5F)};
}

static inline TrExtent tr_extent_union(TrExtent a, TrExtent b) {
    return tr_extent_between(glms_vec3_minv(glms_vec3_sub(a.center, a.half), glms_vec3_sub(b.center, b.half)),
                             glms_vec3_maxv(glms_vec3_add(a.center, a.half), glms_vec3_add(b.center, b.half)));
}

// How far the box reaches from its centre along a direction, times the direction's length.
static inline float tr_extent_reach(TrExtent box, vec3s direction) {
    return fabsf(direction.x) * box.half.x + fabsf(direction.y) * box.half.y + fabsf(direction.z) * box.half.z;
}

static inline vec4s tr_matrix_row(const mat4s *matrix, int row) {
    return tr_vec4(matrix->raw[0][row], matrix->raw[1][row], matrix->raw[2][row], matrix->raw[3][row]);
}

static inline TrExtent tr_extent_transform(TrExtent box, const mat4s *matrix) {
    TrExtent result;
    for (int axis = 0; axis < 3; axis++) {
        vec4s row = tr_matrix_row(matrix, axis);
        result.center.raw[axis] = glms_vec3_dot(glms_vec3(row), box.center) + row.w;
        result.half.raw[axis] = tr_extent_reach(box, glms_vec3(row));
    }
    return result;
}

static inline TrFrustum tr_frustum_of(const mat4s *to_clip) {
    TrFrustum frustum = {0};
    for (int i = 0; i < 6; i++) {
        vec4s plane = glms_vec4_muladds(tr_matrix_row(to_clip, i / 2), i % 2 ? -1 : 1, tr_matrix_row(to_clip, 3));
        frustum.x[i] = plane.x;
        frustum.y[i] = plane.y;
        frustum.z[i] = plane.z;
        frustum.w[i] = plane.w;
    }
    return frustum;
}

// It may say yes to a box that is just outside a corner.
static inline bool tr_frustum_sees(const TrFrustum *frustum, TrExtent box) {
    int outside = 0;
    for (int i = 0; i < TR_FRUSTUM_LANES; i++) {
        float x = frustum->x[i], y = frustum->y[i], z = frustum->z[i];
        float reach = fabsf(x) * box.half.x + fabsf(y) * box.half.y + fabsf(z) * box.half.z;
        outside |= -(x * box.center.x + y * box.center.y + z * box.center.z + frustum->w[i] + reach < 0);
    }
    return !outside;
}

#endif
