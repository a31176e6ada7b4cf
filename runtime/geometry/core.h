// Every convex shape is a core grown by a radius. A pair is tested in the frame of one of them, its base: that keeps
// the numbers small far from the origin, and lines a box up with the axes. If either is a box, the base is one.
#ifndef TR_GEOMETRY_CORE_H
#define TR_GEOMETRY_CORE_H

#include "geometry/solid.h"
#include "geometry/vector.h"

typedef enum TrCoreKind { TR_CORE_SEGMENT, TR_CORE_BOX, TR_CORE_TRIANGLE } TrCoreKind;

typedef struct TrCore {
    TrCoreKind kind;
    double radius;
    TrVector center; // of a triangle, the origin of its corners
    TrVector half;   // a segment's half, which is zero for a sphere; a box's half size
    union {
        TrVector axes[3];
        TrVector corners[3];
    };
} TrCore;

// How two cores stand to each other.
typedef struct TrGap {
    TrVector normal; // from the base to the other
    double width;    // between the grown shapes; negative if they intersect
    TrVector point;  // on the base's surface
} TrGap;

static inline TrVector tr_frame_direction(const TrSolid *base, TrVector world) {
    return base->kind == TR_SOLID_BOX ? tr_into_axes(base->axes, world) : world;
}

static inline TrVector tr_world_direction(const TrSolid *base, TrVector local) {
    return base->kind == TR_SOLID_BOX ? tr_out_of_axes(base->axes, local) : local;
}

static inline TrVector tr_world_point(const TrSolid *base, TrVector local) {
    return tr_plus(tr_widen(base->center), tr_world_direction(base, local));
}

static inline TrVector tr_offset(const TrSolid *from, const TrSolid *to) {
    return tr_minus(tr_widen(to->center), tr_widen(from->center));
}

// Of two boxes the larger is the base, since rounding in the other's axes counts in proportion to its size.
static inline bool tr_is_base(const TrSolid *solid, const TrSolid *other) {
    return other->kind != TR_SOLID_BOX ||
           (solid->kind == TR_SOLID_BOX && tr_largest(tr_widen(solid->extent)) >= tr_largest(tr_widen(other->extent)));
}

// The core of a sphere, capsule or box in its own frame.
static inline void tr_core_of_base(TrCore *core, const TrSolid *base) {
    bool is_box = base->kind == TR_SOLID_BOX;
    core->kind = is_box ? TR_CORE_BOX : TR_CORE_SEGMENT;
    core->radius = base->radius;
    core->center = tr_vector(0, 0, 0);
    core->half = tr_widen(base->extent);
    core->axes[0] = tr_vector(1, 0, 0);
    core->axes[1] = tr_vector(0, 1, 0);
    core->axes[2] = tr_vector(0, 0, 1);
}

static inline void tr_core_in_frame(TrCore *core, const TrSolid *solid, const TrSolid *base) {
    core->radius = solid->radius;
    core->center = tr_frame_direction(base, tr_offset(base, solid));
    if (solid->kind != TR_SOLID_BOX) {
        core->kind = TR_CORE_SEGMENT;
        core->half = tr_frame_direction(base, tr_widen(solid->extent));
        return;
    }
    core->kind = TR_CORE_BOX;
    core->half = tr_widen(solid->extent);
    for (int i = 0; i < 3; i++) {
        core->axes[i] = tr_frame_direction(base, tr_widen(solid->axes[i]));
    }
}

// Not of length 1.
static inline TrVector tr_triangle_normal(const TrVector corners[3]) {
    return tr_cross(tr_minus(corners[1], corners[0]), tr_minus(corners[2], corners[0]));
}

// Gives false, and no gap, if the shapes are `within` or more apart. Two that have no radius take only 0.
bool tr_cores_gap(const TrCore *base, const TrCore *other, double within, TrGap *gap);

// The gap of an intersecting pair in world space, with its point half way between the two surfaces.
static inline TrPenetration tr_gap_penetration(const TrGap *gap, const TrSolid *base, bool base_is_a) {
    return (TrPenetration){
        .normal = tr_narrow(tr_times(tr_world_direction(base, gap->normal), base_is_a ? 1 : -1)),
        .depth = tr_finite_float(-gap->width),
        .point = tr_narrow(tr_world_point(base, tr_along(gap->point, gap->normal, gap->width / 2))),
    };
}

#endif
