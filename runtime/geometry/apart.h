// A quick test in floats that spares most exact ones: whether two solids part along the line through their centres.
#ifndef TR_GEOMETRY_APART_H
#define TR_GEOMETRY_APART_H

#include "geometry/solid.h"

#include <math.h>

static inline float tr_shadow(vec3s edge, vec3s line) {
    return fabsf(edge.x * line.x + edge.y * line.y + edge.z * line.z);
}

// How far a convex solid reaches along a line, times the line's length, with a margin far above any rounding.
// One sum serves every kind, since only a box has axes.
static inline float tr_reach_along_line(const TrSolid *solid, vec3s line, float length) {
    vec3s half = solid->extent;
    float margin = 1e-5f * (fabsf(half.x) + fabsf(half.y) + fabsf(half.z) + solid->radius);
    return (solid->radius + margin) * length + (float)(solid->kind == TR_SOLID_CAPSULE) * tr_shadow(half, line) +
           half.x * tr_shadow(solid->axes[0], line) + half.y * tr_shadow(solid->axes[1], line) +
           half.z * tr_shadow(solid->axes[2], line);
}

// Never true of solids that intersect. Whatever overflows or vanishes gives false.
static inline bool tr_solids_plainly_apart(const TrSolid *a, const TrSolid *b) {
    vec3s line = tr_vec3(b->center.x - a->center.x, b->center.y - a->center.y, b->center.z - a->center.z);
    float square = tr_shadow(line, line), length = sqrtf(square);
    float reach = tr_reach_along_line(a, line, length) + tr_reach_along_line(b, line, length) + 1e-30f;
    return (square > reach) & (a->kind != TR_SOLID_MESH) & (b->kind != TR_SOLID_MESH);
}

#endif
