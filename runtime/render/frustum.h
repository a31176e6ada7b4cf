// Boxes around what is drawn, and whether a view can see them.
#ifndef TR_RENDER_FRUSTUM_H
#define TR_RENDER_FRUSTUM_H

#include "geometry/lanes.h"

#include <troupe/maths.h>

#include <math.h>

// Along the axes.
typedef struct TrExtent {
    vec3s center, half;
} TrExtent;

enum { TR_FRUSTUM_LANES = 8 };

// Six unit planes that face inwards, and the first two again. They lie by axis so that all are tested at once.
typedef struct TrFrustum {
    float x[TR_FRUSTUM_LANES], y[TR_FRUSTUM_LANES], z[TR_FRUSTUM_LANES], w[TR_FRUSTUM_LANES];
} TrFrustum;

static inline TrExtent tr_extent_between(vec3s low, vec3s high) {
    return (TrExtent){glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.5F)};
}

static inline bool tr_extent_finite(TrExtent box) {
    vec3s corner = glms_vec3_add(box.center, box.half);
    return isfinite(corner.x + corner.y + corner.z);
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
    for (int i = 0; i < TR_FRUSTUM_LANES; i++) {
        vec4s plane = glms_vec4_muladds(tr_matrix_row(to_clip, i / 2 % 3), i % 2 ? -1 : 1, tr_matrix_row(to_clip, 3));
        float length = glms_vec3_norm(glms_vec3(plane));
        plane = isnormal(length) ? glms_vec4_divs(plane, length) : plane;
        frustum.x[i] = plane.x;
        frustum.y[i] = plane.y;
        frustum.z[i] = plane.z;
        frustum.w[i] = plane.w;
    }
    return frustum;
}

// How far a point is inside each of four planes.
static inline TrLanes tr_frustum_heights(const TrFrustum *frustum, int first, TrLanes point) {
    TrLanes x = tr_lanes_mul(tr_lanes_load(frustum->x + first), tr_lanes_pick(point, 0, 0, 0, 0));
    TrLanes y = tr_lanes_mul(tr_lanes_load(frustum->y + first), tr_lanes_pick(point, 1, 1, 1, 1));
    TrLanes z = tr_lanes_mul(tr_lanes_load(frustum->z + first), tr_lanes_pick(point, 2, 2, 2, 2));
    return tr_lanes_add(tr_lanes_add(x, y), tr_lanes_add(z, tr_lanes_load(frustum->w + first)));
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
