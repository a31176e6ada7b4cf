#include "geometry/motion.h"

#include "geometry/axes.h"
#include "geometry/touch.h"

// What rounding may add to a length, for each unit of the numbers that it came from.
#define ROUNDING (2 * FLT_EPSILON)

// A direction that closes on a surface no faster than this runs along it, as nearly as floats can.
#define ALONG (4 * FLT_EPSILON)

// A step at least halves the gap or the speed of closing, and most sweeps take under five.
enum { MOST_STEPS = 100 };

// The radius of the largest ball that fits in a solid.
static double thickness_of(const TrSolid *solid) {
    if (solid->kind == TR_SOLID_BOX) {
        return tr_lesser(tr_lesser(solid->extent.x, solid->extent.y), solid->extent.z);
    }
    return solid->radius;
}

TrMotion tr_motion(const TrSolid *mover, TrVector direction, float max_distance, const TrSolid *target,
                   const TrSolid *base) {
    TrVector places = tr_plus(tr_magnitudes(tr_widen(mover->center)), tr_magnitudes(tr_widen(target->center)));
    TrVector by_axis = places;
    for (int i = 0; i < 3 && base->kind == TR_SOLID_BOX; i++) {
        by_axis.at[i] = tr_dot(tr_magnitudes(tr_widen(base->axes[i])), places);
    }
    double thickness = thickness_of(mover), radius = (double)mover->radius + target->radius;
    double lengths = tr_largest(tr_offset(mover, target)) + tr_largest(tr_widen(mover->extent));
    return (TrMotion){
        .direction = tr_times(tr_frame_direction(base, direction), base == mover ? -1 : 1),
        .limit = tr_range_limit(max_distance),
        .slack_by_axis = tr_times(by_axis, ROUNDING),
        .least_slack = ROUNDING * lengths + 2e-5 * thickness,
        // The slack is kept to a part of the solids' thickness. Far from the origin, where floats are coarse, it could
        // otherwise let a shape slip through a wall.
        .most_slack = (radius > 0 ? tr_lesser(thickness, radius) : thickness) / 4,
    };
}

static double slack_along(const TrMotion *motion, TrVector normal, double distance) {
    double slack = motion->least_slack + tr_dot(motion->slack_by_axis, tr_magnitudes(normal)) + ROUNDING * distance;
    return tr_lesser(slack, motion->most_slack);
}

// Moves the other core on until the gap is down to `width`, or gives false if it never is by `limit`. The gap is a
// convex function of the distance, so Newton's method closes on it from outside and cannot step over anything.
static bool close_to(const TrCore *base, const TrCore *other, TrVector direction, double width, double limit,
                     TrMeeting *meeting) {
    TrCore moved = *other;
    for (int step = 0; step < MOST_STEPS; step++) {
        double excess = meeting->gap.width - width, closing = -tr_dot(meeting->gap.normal, direction);
        double precision = 1e-10 * (base->radius + other->radius) + 1e-14 * meeting->distance;
        if (excess <= precision) {
            break;
        }
        if (closing <= ALONG) {
            return false;
        }
        meeting->distance += excess / closing;
        if (meeting->distance > limit) {
            return false;
        }
        TrVector normal = meeting->gap.normal;
        moved.center = tr_along(other->center, direction, meeting->distance);
        tr_cores_gap(base, &moved, INFINITY, &meeting->gap);
        if (1e-14 * meeting->distance > base->radius + other->radius) {
            // So far off that rounding may have put it on the other side.
            meeting->gap.normal = normal;
        }
    }
    return true;
}

static bool rounded_cores_meet(const TrCore *base, const TrCore *other, const TrMotion *motion, TrMeeting *meeting) {
    meeting->distance = 0;
    if (!tr_cores_gap(base, other, motion->limit * 1.5 + motion->most_slack, &meeting->gap)) {
        return false;
    }
    meeting->started_inside = meeting->gap.width < -slack_along(motion, meeting->gap.normal, 0);
    if (meeting->started_inside) {
        return true;
    }
    if (!close_to(base, other, motion->direction, 0, motion->limit, meeting)) {
        return false;
    }
    TrMeeting deeper = *meeting;
    double slack = slack_along(motion, meeting->gap.normal, meeting->distance);
    return close_to(base, other, motion->direction, -slack, INFINITY, &deeper);
}

// The last of the axes on which the shadows come together.
typedef struct Entry {
    double distance;
    TrVector normal;
} Entry;

static void keep_later(Entry *entry, double distance, TrVector normal) {
    if (distance - entry->distance > 1e-12 * fabs(distance)) {
        *entry = (Entry){distance, normal};
    }
}

static bool flat_cores_meet(const TrCore *base, const TrCore *other, const TrMotion *motion, TrMeeting *meeting) {
    TrVector axes[TR_MOST_AXES];
    int count = tr_separating_axes(base, other, axes);
    Entry touch = {.distance = -INFINITY}, sink = touch;
    // From far enough off, the rounding of doubles is larger than a small shape. A miss within that rounding counts as
    // a hit.
    double blur = 8 * DBL_EPSILON * tr_largest(other->center), enter = -INFINITY, leave = INFINITY;
    for (int i = 0; i < count; i++) {
        TrOverlap overlap = tr_overlap_on_axis(base, other, axes[i]);
        double speed = tr_dot(axes[i], motion->direction), slack = slack_along(motion, axes[i], 0);
        double depth = tr_lesser(overlap.forward, overlap.backward);
        if (fabs(speed) <= ALONG && depth > slack) {
            continue;
        }
        if (speed == 0 || (fabs(speed) <= ALONG && depth >= -slack)) {
            return false;
        }
        double behind = speed > 0 ? overlap.backward : overlap.forward;
        double ahead = speed > 0 ? overlap.forward : overlap.backward;
        TrVector normal = tr_times(axes[i], speed > 0 ? -1 : 1);
        keep_later(&touch, -behind / fabs(speed), normal);
        keep_later(&sink, (slack - behind) / fabs(speed), normal);
        enter = tr_greater(enter, (slack - behind - blur) / fabs(speed));
        leave = tr_lesser(leave, (ahead - slack + blur) / fabs(speed));
        if (leave <= 0 || enter > leave * (1 + 1e-14) || touch.distance > motion->limit) {
            return false;
        }
    }
    meeting->distance = tr_greater(touch.distance, 0);
    meeting->started_inside = sink.distance < 0;
    if (meeting->started_inside) {
        return tr_cores_gap(base, other, 0, &meeting->gap);
    }
    TrVector normal = touch.distance > 0 ? touch.normal : sink.normal;
    TrVector point = tr_touching_point(base, other, tr_times(motion->direction, meeting->distance), normal);
    meeting->gap = (TrGap){.normal = normal, .point = point};
    return true;
}

bool tr_cores_meet(const TrCore *base, const TrCore *other, const TrMotion *motion, TrMeeting *meeting) {
    return base->radius + other->radius > 0 ? rounded_cores_meet(base, other, motion, meeting)
                                            : flat_cores_meet(base, other, motion, meeting);
}
