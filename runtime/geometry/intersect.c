#include "geometry/axes.h"
#include "geometry/mesh.h"
#include "geometry/nearest.h"
#include "geometry/touch.h"

// The gap of cores that themselves intersect.
static bool gap_of_way_out(const TrCore *base, const TrCore *other, TrWayOut way, double within, TrGap *gap) {
    gap->normal = way.normal;
    gap->width = -way.depth - (base->radius + other->radius);
    if (gap->width >= within) {
        return false;
    }
    TrVector point = tr_touching_point(base, other, tr_times(way.normal, way.depth), way.normal);
    gap->point = tr_along(point, way.normal, base->radius);
    return true;
}

// `size` is that of the numbers from which `nearest` came: a distance lost in their rounding has no direction.
static inline bool gap_of_nearest(const TrCore *base, const TrCore *other, TrNearest nearest, double size,
                                  double within, TrGap *gap) {
    double radius = base->radius + other->radius, square = tr_square(nearest.across);
    if (square >= (radius + within) * (radius + within)) {
        return false;
    }
    double distance = sqrt(square);
    if (distance <= 1e-9 * radius + 1e-13 * size) {
        return gap_of_way_out(base, other, tr_way_out(base, other), within, gap);
    }
    gap->normal = tr_times(nearest.across, 1 / distance);
    gap->width = distance - radius;
    gap->point = tr_along(nearest.point, gap->normal, base->radius);
    return gap->width < within;
}

static inline bool gap_of_segments(const TrCore *base, const TrCore *other, double within, TrGap *gap) {
    TrNearest nearest = tr_nearest_of_segments(base->half, other->center, other->half);
    return gap_of_nearest(base, other, nearest, tr_largest(nearest.point) + tr_largest(other->center), within, gap);
}

static inline bool gap_of_box_and_segment(const TrCore *base, const TrCore *other, double within, TrGap *gap) {
    TrVector beyond = tr_minus(tr_magnitudes(other->center), tr_plus(base->half, tr_magnitudes(other->half)));
    if (tr_greater(tr_greater(beyond.x, beyond.y), beyond.z) >= other->radius + within) {
        return false;
    }
    TrNearest nearest = tr_nearest_of_box_and_segment(base->half, other->center, other->half);
    return gap_of_nearest(base, other, nearest, tr_largest(other->half) + tr_largest(nearest.point), within, gap);
}

static bool gap_to_triangle(const TrCore *base, const TrCore *other, double within, TrGap *gap) {
    if (base->kind == TR_CORE_BOX) {
        return gap_of_way_out(base, other, tr_way_out(base, other), within, gap);
    }
    TrNearest nearest = tr_nearest_of_segment_and_triangle(base->half, other->center, other->corners);
    return gap_of_nearest(base, other, nearest, tr_largest(nearest.point), within, gap);
}

bool tr_cores_gap(const TrCore *base, const TrCore *other, double within, TrGap *gap) {
    if (other->kind == TR_CORE_SEGMENT) {
        return base->kind == TR_CORE_SEGMENT ? gap_of_segments(base, other, within, gap)
                                             : gap_of_box_and_segment(base, other, within, gap);
    }
    if (other->kind == TR_CORE_TRIANGLE) {
        return gap_to_triangle(base, other, within, gap);
    }
    TrWayOut way;
    return tr_way_out_of_boxes(base, other, &way) && gap_of_way_out(base, other, way, within, gap);
}

bool tr_solids_intersect(const TrSolid *a, const TrSolid *b, TrPenetration *penetration) {
    bool has_mesh = a->kind == TR_SOLID_MESH || b->kind == TR_SOLID_MESH;
    bool base_is_a = a->kind != TR_SOLID_MESH && tr_is_base(a, b);
    const TrSolid *base = base_is_a ? a : b, *other = base_is_a ? b : a;
    TrGap gap;
    if (has_mesh) {
        if (a->kind == b->kind || !tr_mesh_deepest_gap(other, base, &gap)) {
            return false;
        }
    } else {
        TrCore base_core, other_core;
        tr_core_of_base(&base_core, base);
        tr_core_in_frame(&other_core, other, base);
        if (!tr_cores_gap(&base_core, &other_core, 0, &gap)) {
            return false;
        }
    }
    *penetration = tr_gap_penetration(&gap, base, base_is_a);
    return true;
}
