#include "geometry/nearest.h"

#include "geometry/core.h"

static inline TrNearest nearest_of_box_and_point(TrVector box, TrVector point) {
    TrVector held = tr_vector(tr_within(point.x, box.x), tr_within(point.y, box.y), tr_within(point.z, box.z));
    return (TrNearest){held, tr_minus(point, held)};
}

// How fast the squared distance to the box grows at `t` along a line, halved.
static inline double slope_at(TrVector box, TrVector center, TrVector half, double t) {
    return tr_dot(nearest_of_box_and_point(box, tr_along(center, half, t)).across, half);
}

// The slope rises with t and is straight between the planes of the box's faces, so its root has a closed form once
// the two crossings on either side of it are known.
TrNearest tr_nearest_of_box_and_segment(TrVector box, TrVector center, TrVector half) {
    TrNearest middle = nearest_of_box_and_point(box, center);
    double low = 0, low_slope = tr_dot(middle.across, half);
    if (low_slope == 0) {
        return middle;
    }
    if (low_slope > 0) {
        half = tr_times(half, -1);
        low_slope = -low_slope;
    }
    double high = 1, high_slope = slope_at(box, center, half, 1);
    if (high_slope < 0) {
        return nearest_of_box_and_point(box, tr_plus(center, half));
    }
    for (int axis = 0; axis < 3; axis++) {
        for (int side = -1; side <= 1 && half.at[axis] != 0; side += 2) {
            double t = (side * box.at[axis] - center.at[axis]) / half.at[axis];
            if (t <= low || t >= high) {
                continue;
            }
            double slope = slope_at(box, center, half, t);
            if (slope < 0) {
                low = t;
                low_slope = slope;
            } else {
                high = t;
                high_slope = slope;
            }
        }
    }
    double root = low + (high - low) * (low_slope / (low_slope - high_slope));
    return nearest_of_box_and_point(box, tr_along(center, half, root));
}

static bool is_over_face(const TrVector corners[3], TrVector normal, TrVector point) {
    for (int i = 0; i < 3; i++) {
        TrVector edge = tr_minus(corners[(i + 1) % 3], corners[i]);
        if (tr_dot(tr_cross(edge, tr_minus(point, corners[i])), normal) < 0) {
            return false;
        }
    }
    return true;
}

TrNearest tr_nearest_of_segment_and_triangle(TrVector half, TrVector origin, const TrVector corners[3]) {
    TrVector normal = tr_unit(tr_triangle_normal(corners));
    double height = tr_dot(tr_plus(origin, corners[0]), normal), rise = tr_dot(half, normal);

    // If the segment's nearest point to the plane is over the face, no edge is nearer.
    double t = rise != 0 ? tr_within(height / rise, 1) : 0;
    TrVector point = tr_times(half, t);
    if (tr_square(normal) > 0 && is_over_face(corners, normal, tr_minus(point, origin))) {
        return (TrNearest){point, tr_times(normal, fabs(height) < fabs(rise) ? 0 : height - rise * t)};
    }

    TrNearest best = {0};
    for (int i = 0; i < 3; i++) {
        TrVector edge = tr_times(tr_minus(corners[(i + 1) % 3], corners[i]), 0.5);
        TrNearest nearest = tr_nearest_of_segments(half, tr_plus(origin, tr_plus(corners[i], edge)), edge);
        if (i == 0 || tr_square(nearest.across) < tr_square(best.across)) {
            best = nearest;
        }
    }
    return best;
}
