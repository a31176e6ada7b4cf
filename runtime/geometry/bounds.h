#ifndef TR_GEOMETRY_BOUNDS_H
#define TR_GEOMETRY_BOUNDS_H

#include <troupe/maths.h>

typedef struct TrBounds {
    vec3s min, max;
} TrBounds;

static inline bool tr_bounds_meet(const TrBounds *a, const TrBounds *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y && b->min.y <= a->max.y &&
           a->min.z <= b->max.z && b->min.z <= a->max.z;
}

#endif
