#ifndef TR_GEOMETRY_BOUNDS_H
#define TR_GEOMETRY_BOUNDS_H

#include "geometry/lanes.h"

#include <troupe/maths.h>

#include <float.h>

typedef struct TrBounds {
    vec3s min, max;
} TrBounds;

static inline bool tr_bounds_meet(const TrBounds *a, const TrBounds *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y && b->min.y <= a->max.y &&
           a->min.z <= b->max.z && b->min.z <= a->max.z;
}

static inline TrLanes tr_sides_moved(TrLanes sides, TrLanes by, TrLanes outward) {
    TrLanes margin = tr_lanes_mul(tr_lanes_add(tr_lanes_abs(sides), tr_lanes_abs(by)), outward);
    TrLanes moved = tr_lanes_add(by, tr_lanes_add(sides, margin));
    return tr_lanes_min(tr_lanes_max(moved, tr_lanes_all(-FLT_MAX)), tr_lanes_all(FLT_MAX));
}

// Finite, and never too small, rounding included. A side at the largest float stands for any beyond it.
static inline void tr_bounds_move(TrBounds *moved, const TrBounds *bounds, vec3s by) {
    const float out = 2 * FLT_EPSILON;
    TrLanes low =
        tr_sides_moved(tr_lanes_load(bounds), tr_lanes(by.x, by.y, by.z, by.x), tr_lanes(-out, -out, -out, out));
    TrLanes high =
        tr_sides_moved(tr_lanes_load(&bounds->min.z), tr_lanes(by.z, by.x, by.y, by.z), tr_lanes(-out, out, out, out));
    tr_lanes_store(moved, low);
    tr_lanes_store(&moved->min.z, high);
}

#endif
