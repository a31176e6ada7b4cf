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
    return isfinite((box.center.x + box.half.x) + (box.center.y + box.half.y) + (box.center.z + box.half.z));
}

// Number by number: gcc copies a vec3s through the stack, and stalls on reading it back.
static inline TrExtent tr_extent_moved(const TrExtent *box, vec3s by) {
    return (TrExtent){{{box->center.x + by.x, box->center.y + by.y, box->center.z + by.z}},
                      {{box->half.x, box->half.y, box->half.z}}};
}

// Larger by more than rounding can have taken from it.
static inline TrExtent tr_extent_padded(TrExtent box) {
    const float share = 1e-6F;
    box.half = glms_vec3_muladds(glms_vec3_add(glms_vec3_abs(box.center), box.half), share, box.half);
    return box;
}

static inline float tr_largest_part(vec3s v) {
    return glm_max(glm_max(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
}

// The most that the matrix of a quaternion lengthens anything: 1, and a little for rounding, if its own length is 1.
static inline float tr_turn_stretch(versors q) {
    const float slack = 1e-3F;
    float squared = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    return squared + fabsf(1 - squared) + slack;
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

// The least of the lanes is how far a point is inside the frustum.
static inline TrLanes tr_frustum_depths(const TrFrustum *frustum, TrLanes point) {
    return tr_lanes_min(tr_frustum_heights(frustum, 0, point), tr_frustum_heights(frustum, TR_LANES, point));
}

// The ball's w is its radius. False if any of it is NaN.
static inline bool tr_frustum_misses_ball(const TrFrustum *frustum, vec4s ball) {
    return tr_lanes_less(tr_frustum_depths(frustum, tr_lanes(ball.x, ball.y, ball.z, 0)), tr_lanes_all(-ball.w));
}

// How far a box of these half sizes reaches from its centre towards each of four planes.
static inline TrLanes tr_frustum_reaches(const TrFrustum *frustum, int first, vec3s half) {
    TrLanes x = tr_lanes_mul(tr_lanes_abs(tr_lanes_load(frustum->x + first)), tr_lanes_all(half.x));
    TrLanes y = tr_lanes_mul(tr_lanes_abs(tr_lanes_load(frustum->y + first)), tr_lanes_all(half.y));
    TrLanes z = tr_lanes_mul(tr_lanes_abs(tr_lanes_load(frustum->z + first)), tr_lanes_all(half.z));
    return tr_lanes_add(tr_lanes_add(x, y), z);
}

// It may say yes to a box that is just outside a corner.
static inline bool tr_frustum_sees(const TrFrustum *frustum, TrExtent box) {
    TrLanes center = tr_lanes(box.center.x, box.center.y, box.center.z, 0), zero = tr_lanes_all(0);
    TrLanes sides = tr_frustum_heights(frustum, 0, center), ends = tr_frustum_heights(frustum, TR_LANES, center);
    if (!tr_lanes_less(tr_lanes_min(sides, ends), zero)) {
        return true;
    }
    sides = tr_lanes_add(sides, tr_frustum_reaches(frustum, 0, box.half));
    ends = tr_lanes_add(ends, tr_frustum_reaches(frustum, TR_LANES, box.half));
    return !tr_lanes_less(tr_lanes_min(sides, ends), zero);
}

// Whether all of the box is inside.
static inline bool tr_frustum_holds(const TrFrustum *frustum, TrExtent box) {
    TrLanes center = tr_lanes(box.center.x, box.center.y, box.center.z, 0);
    return !tr_lanes_less(tr_frustum_heights(frustum, 0, center), tr_frustum_reaches(frustum, 0, box.half)) &&
           !tr_lanes_less(tr_frustum_heights(frustum, TR_LANES, center),
                          tr_frustum_reaches(frustum, TR_LANES, box.half));
}

#endif
