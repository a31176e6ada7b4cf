#include "geometry/axes.h"

// The squared sine below which two edges are parallel, as far as floats can tell.
#define PARALLEL 1e-13

// An axis must beat the earlier ones by more than rounding, so that faces win ties.
#define CLEARLY_LESS (1 - 1e-7)

static int face_normals(const TrCore *core, TrVector *normals) {
    if (core->kind == TR_CORE_BOX) {
        for (int i = 0; i < 3; i++) {
            normals[i] = core->axes[i];
        }
        return 3;
    }
    if (core->kind == TR_CORE_TRIANGLE) {
        normals[0] = tr_unit(tr_triangle_normal(core->corners));
        return tr_square(normals[0]) > 0;
    }
    return 0;
}

static int edge_directions(const TrCore *core, TrVector edges[3]) {
    if (core->kind == TR_CORE_SEGMENT) {
        edges[0] = core->half;
        return 1;
    }
    for (int i = 0; i < 3; i++) {
        edges[i] = core->kind == TR_CORE_BOX ? core->axes[i] : tr_minus(core->corners[(i + 1) % 3], core->corners[i]);
    }
    return 3;
}

int tr_separating_axes(const TrCore *base, const TrCore *other, TrVector axes[TR_MOST_AXES]) {
    int count = face_normals(base, axes);
    count += face_normals(other, axes + count);

    TrVector ours[3], theirs[3];
    int our_count = edge_directions(base, ours), their_count = edge_directions(other, theirs);
    for (int i = 0; i < our_count; i++) {
        for (int j = 0; j < their_count; j++) {
            TrVector axis = tr_cross(ours[i], theirs[j]);
            if (tr_square(axis) > PARALLEL * tr_square(ours[i]) * tr_square(theirs[j])) {
                axes[count++] = tr_unit(axis);
            }
        }
    }
    if (count == 0) {
        // Points and segments on one line part sideways.
        axes[count++] = tr_perpendicular(tr_square(ours[0]) > 0 ? ours[0] : theirs[0]);
    }
    return count;
}

// How far the core extends from its centre along an axis.
static double reach_along(const TrCore *core, TrVector axis) {
    if (core->kind == TR_CORE_SEGMENT) {
        return fabs(tr_dot(core->half, axis));
    }
    TrVector dots = tr_vector(tr_dot(core->axes[0], axis), tr_dot(core->axes[1], axis), tr_dot(core->axes[2], axis));
    return core->kind == TR_CORE_BOX ? tr_dot(tr_magnitudes(dots), core->half)
                                     : tr_greater(tr_greater(dots.x, dots.y), dots.z);
}

TrOverlap tr_overlap_on_axis(const TrCore *base, const TrCore *other, TrVector axis) {
    double reach = reach_along(base, axis), offset = tr_dot(other->center, axis);
    return (TrOverlap){reach + (reach_along(other, tr_times(axis, -1)) - offset),
                       reach + (reach_along(other, axis) + offset)};
}

TrWayOut tr_way_out(const TrCore *base, const TrCore *other) {
    TrVector axes[TR_MOST_AXES];
    int count = tr_separating_axes(base, other, axes);
    TrWayOut best = {.depth = INFINITY};
    for (int i = 0; i < count; i++) {
        TrOverlap overlap = tr_overlap_on_axis(base, other, axes[i]);
        double depth = tr_lesser(overlap.forward, overlap.backward);
        if (depth < best.depth * (best.depth > 0 ? CLEARLY_LESS : 1)) {
            best = (TrWayOut){tr_times(axes[i], overlap.forward <= overlap.backward ? 1 : -1), depth};
        }
    }
    return best;
}

// Tries one of the base's axes crossed with each edge of the other box. Such an axis has only the components u and v.
static inline bool overlap_across_edges(const TrCore *base, const TrCore *other, int u, int v, TrWayOut *way) {
    const TrVector *axes = other->axes;
    double areas[3]; // each is the shadow of one edge on the axis that another makes
    for (int j = 0; j < 3; j++) {
        const TrVector *next = &axes[(j + 1) % 3], *last = &axes[(j + 2) % 3];
        areas[j] = fabs(next->at[u] * last->at[v] - next->at[v] * last->at[u]);
    }
    for (int j = 0; j < 3; j++) {
        int next = (j + 1) % 3, last = (j + 2) % 3;
        double x = -axes[j].at[v], y = axes[j].at[u], square = x * x + y * y;
        if (square <= PARALLEL) {
            continue;
        }
        double depth = base->half.at[u] * fabs(x) + base->half.at[v] * fabs(y) + other->half.at[next] * areas[last] +
                       other->half.at[last] * areas[next] - fabs(other->center.at[u] * x + other->center.at[v] * y);
        if (depth <= 0) {
            return false;
        }
        if (depth * depth < way->depth * way->depth * square * CLEARLY_LESS) {
            double scale = 1 / sqrt(square);
            *way = (TrWayOut){.depth = depth * scale};
            way->normal.at[u] = x * scale;
            way->normal.at[v] = y * scale;
        }
    }
    return true;
}

bool tr_way_out_of_boxes(const TrCore *base, const TrCore *other, TrWayOut *way) {
    double depths[6];
    TrVector reach = base->half;
    for (int i = 0; i < 3; i++) {
        TrVector spread = tr_magnitudes(other->axes[i]);
        reach = tr_along(reach, spread, other->half.at[i]);
        depths[3 + i] = tr_dot(spread, base->half) + other->half.at[i] - fabs(tr_dot(other->center, other->axes[i]));
    }
    for (int i = 0; i < 3; i++) {
        depths[i] = reach.at[i] - fabs(other->center.at[i]);
    }
    int face = 0;
    for (int i = 1; i < 6; i++) {
        face = depths[i] < depths[face] ? i : face;
    }
    if (depths[face] <= 0) {
        return false;
    }
    *way = (TrWayOut){(face < 3 ? base : other)->axes[face % 3], depths[face]};
    if (!overlap_across_edges(base, other, 1, 2, way) || !overlap_across_edges(base, other, 2, 0, way) ||
        !overlap_across_edges(base, other, 0, 1, way)) {
        return false;
    }
    way->normal = tr_times(way->normal, tr_dot(way->normal, other->center) < 0 ? -1 : 1);
    return true;
}
