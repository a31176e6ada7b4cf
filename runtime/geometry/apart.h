// A quick test in floats that spares most exact ones: whether two solids part along the line through their centres.
#ifndef TR_GEOMETRY_APART_H
#define TR_GEOMETRY_APART_H

#include "geometry/lanes.h"
#include "geometry/solid.h"

_Static_assert(offsetof(TrSolid, radius) == offsetof(TrSolid, center) + sizeof(vec3s) &&
                   offsetof(TrSolid, extent) == offsetof(TrSolid, radius) + sizeof(float) &&
                   offsetof(TrSolid, axes) == offsetof(TrSolid, extent) + sizeof(vec3s),
               "these are read four floats at a time");

// How far a convex solid reaches along a line, times the line's length, with a margin far above any rounding. The
// caller adds up the four lanes to get it. One formula serves spheres, capsules and boxes, since the terms that a kind
// lacks are zero.
static inline TrLanes tr_reach_along_line(const TrSolid *solid, TrLanes line, TrLanes length) {
    static const float WEIGHTS[][TR_LANES] = {[TR_SOLID_CAPSULE] = {1}, [TR_SOLID_MESH] = {NAN}};
    TrLanes edges[TR_LANES] = {tr_lanes_load(&solid->extent), tr_lanes_load(&solid->axes[0]),
                               tr_lanes_load(&solid->axes[1]),
                               tr_lanes_pick(tr_lanes_load(&solid->axes[1].z), 1, 2, 3, 3)};
    tr_lanes_transpose(edges);
    TrLanes shadows = tr_lanes_add(tr_lanes_add(tr_lanes_mul(edges[0], tr_lanes_pick(line, 0, 0, 0, 0)),
                                                tr_lanes_mul(edges[1], tr_lanes_pick(line, 1, 1, 1, 1))),
                                   tr_lanes_mul(edges[2], tr_lanes_pick(line, 2, 2, 2, 2)));
    TrLanes sizes = tr_lanes_abs(tr_lanes_load(&solid->radius)); // the radius, and then the extent
    TrLanes weights = tr_lanes_add(tr_lanes_mul(sizes, tr_lanes(0, 1, 1, 1)), tr_lanes_load(WEIGHTS[solid->kind]));
    TrLanes margins = tr_lanes_mul(sizes, tr_lanes(1 + 1e-5f, 1e-5f, 1e-5f, 1e-5f));
    return tr_lanes_add(tr_lanes_mul(tr_lanes_abs(shadows), weights), tr_lanes_mul(margins, length));
}

// Never true of solids that intersect, nor of a mesh. Whatever overflows or vanishes gives false.
static inline bool tr_solids_plainly_apart(const TrSolid *a, const TrSolid *b) {
    TrLanes line =
        tr_lanes_mul(tr_lanes_sub(tr_lanes_load(&b->center), tr_lanes_load(&a->center)), tr_lanes(1, 1, 1, 0));
    TrLanes square = tr_lanes_sum(tr_lanes_mul(line, line)), length = tr_lanes_sqrt(square);
    TrLanes reach =
        tr_lanes_sum(tr_lanes_add(tr_reach_along_line(a, line, length), tr_reach_along_line(b, line, length)));
    return tr_lanes_less(tr_lanes_add(reach, tr_lanes_all(1e-30f)), square) & 1;
}

#endif
