#include "geometry/touch.h"

#include "geometry/nearest.h"

// The sine below which an edge lies flat against a plane.
#define FLAT 1e-6

// Each of four cuts adds at most one corner to four.
enum { MOST_CORNERS = 8 };

// A corner, an edge or a face.
typedef struct Feature {
    int count;
    TrVector corners[MOST_CORNERS];
} Feature;

// Sweeps the feature both ways along an edge that lies flat, or else moves it to the edge's leading end.
static inline void extend(Feature *feature, TrVector edge, TrVector direction) {
    double rise = tr_dot(edge, direction);
    int count = feature->count;
    if (count <= 2 && rise * rise < FLAT * FLAT * tr_square(edge)) {
        for (int i = 0; i < count; i++) {
            feature->corners[2 * count - 1 - i] = tr_minus(feature->corners[i], edge);
        }
        feature->count *= 2;
    }
    TrVector step = tr_times(edge, feature->count == count && rise < 0 ? -1 : 1);
    for (int i = 0; i < count; i++) {
        feature->corners[i] = tr_plus(feature->corners[i], step);
    }
}

static void find_leading_corners(Feature *feature, const TrVector corners[3], TrVector origin, TrVector direction) {
    int first = 0;
    for (int i = 1; i < 3; i++) {
        first = tr_dot(corners[i], direction) > tr_dot(corners[first], direction) ? i : first;
    }
    feature->count = 0;
    for (int i = 0; i < 3; i++) {
        TrVector edge = tr_minus(corners[i], corners[first]);
        double rise = tr_dot(edge, direction);
        if (rise * rise <= FLAT * FLAT * tr_square(edge)) {
            feature->corners[feature->count++] = tr_plus(origin, corners[i]);
        }
    }
}

// The part of a core that lies farthest in a direction.
static void find_feature(Feature *feature, const TrCore *core, TrVector center, TrVector direction) {
    feature->count = 1;
    feature->corners[0] = center;
    if (core->kind == TR_CORE_TRIANGLE) {
        find_leading_corners(feature, core->corners, center, direction);
    } else if (core->kind == TR_CORE_SEGMENT) {
        extend(feature, core->half, direction);
    } else {
        for (int i = 0; i < 3; i++) {
            extend(feature, tr_times(core->axes[i], core->half.at[i]), direction);
        }
    }
}

static TrVector middle_of(const Feature *feature) {
    TrVector sum = feature->corners[0];
    for (int i = 1; i < feature->count; i++) {
        sum = tr_plus(sum, feature->corners[i]);
    }
    return tr_times(sum, 1.0 / feature->count);
}

// Keeps what lies behind a plane. If rounding leaves nothing there, it keeps the nearest corner.
static void cut(Feature *feature, TrVector on_plane, TrVector outward) {
    double heights[MOST_CORNERS];
    int lowest = 0;
    for (int i = 0; i < feature->count; i++) {
        heights[i] = tr_dot(tr_minus(feature->corners[i], on_plane), outward);
        lowest = heights[i] < heights[lowest] ? i : lowest;
    }
    Feature kept = {.corners = {feature->corners[lowest]}};
    for (int i = 0; i < feature->count; i++) {
        int next = (i + 1) % feature->count;
        if (heights[i] <= 0 && kept.count < MOST_CORNERS) {
            kept.corners[kept.count++] = feature->corners[i];
        }
        bool crosses = (heights[i] < 0 && heights[next] > 0) || (heights[i] > 0 && heights[next] < 0);
        bool is_way_back = feature->count == 2 && i == 1;
        if (crosses && !is_way_back && kept.count < MOST_CORNERS) {
            TrVector edge = tr_minus(feature->corners[next], feature->corners[i]);
            kept.corners[kept.count++] = tr_along(feature->corners[i], edge, heights[i] / (heights[i] - heights[next]));
        }
    }
    kept.count += kept.count == 0;
    *feature = kept;
}

static TrVector middle_within_face(Feature *feature, const Feature *face) {
    TrVector normal = tr_unit(tr_triangle_normal(face->corners));
    for (int i = 0; i < face->count; i++) {
        TrVector edge = tr_minus(face->corners[(i + 1) % face->count], face->corners[i]);
        cut(feature, face->corners[i], tr_cross(edge, normal));
    }
    return middle_of(feature);
}

static TrVector edge_of(const Feature *feature) {
    return tr_minus(feature->corners[1], feature->corners[0]);
}

TrVector tr_touching_point(const TrCore *base, const TrCore *other, TrVector shift, TrVector normal) {
    Feature ours, theirs;
    find_feature(&theirs, other, tr_plus(other->center, shift), tr_times(normal, -1));
    if (theirs.count == 1) {
        return theirs.corners[0];
    }
    find_feature(&ours, base, base->center, normal);
    if (ours.count == 1) {
        return ours.corners[0];
    }
    if (ours.count == 2 && theirs.count == 2) {
        TrVector middle = middle_of(&ours), offset = tr_minus(middle_of(&theirs), middle);
        TrVector our_half = tr_times(edge_of(&ours), 0.5), their_half = tr_times(edge_of(&theirs), 0.5);
        return tr_plus(middle, tr_nearest_of_segments(our_half, offset, their_half).point);
    }
    // Of two faces it cuts the smaller, whose corners are the more precise.
    bool cut_ours = ours.count == 2 || (theirs.count > 2 && tr_square(edge_of(&ours)) < tr_square(edge_of(&theirs)));
    return cut_ours ? middle_within_face(&ours, &theirs) : middle_within_face(&theirs, &ours);
}
