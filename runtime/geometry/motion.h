// When a moving core first meets a still one.
#ifndef TR_GEOMETRY_MOTION_H
#define TR_GEOMETRY_MOTION_H

#include "geometry/core.h"

// The cosine above which a face counts as turned towards a contact.
#define TR_FACING 1e-4

// The other core's move in the frame of the base.
typedef struct TrMotion {
    TrVector direction;
    double limit;

    // Poses are floats, so a shape that rests on another may be sunk in it by their rounding. That much, the slack, is
    // only touching: it does not start inside, and it does not catch on the edge of the next box or triangle.
    TrVector slack_by_axis;
    double least_slack, most_slack;
} TrMotion;

typedef struct TrMeeting {
    double distance;
    bool started_inside;
    TrGap gap;
} TrMeeting;

// Whether a ray or a sweep can meet anything.
static inline bool tr_is_cast(TrVector direction, float max_distance) {
    return max_distance >= 0 && fabs(tr_square(direction) - 1) < 0.5;
}

static inline bool tr_is_in_range(double distance, float max_distance) {
    return distance <= FLT_MAX && (float)distance <= max_distance;
}

// A little more than the longest distance allowed, so that a hit whose distance rounds down to that is still found.
static inline double tr_range_limit(double max_distance) {
    return tr_lesser(max_distance, FLT_MAX) * (1 + FLT_EPSILON) + FLT_MIN;
}

// `base` is the mover or the target.
TrMotion tr_motion(const TrSolid *mover, TrVector direction, float max_distance, const TrSolid *target,
                   const TrSolid *base);

bool tr_cores_meet(const TrCore *base, const TrCore *other, const TrMotion *motion, TrMeeting *meeting);

// Of the faces that meet at a contact with this world normal, which lies between theirs.
TrVector tr_upmost_box_face(const TrSolid *box, TrVector normal);

#endif
