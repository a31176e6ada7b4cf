// One pose over the last two frames, and whether it moved between them or jumped.
#ifndef TR_SYSTEMS_SMOOTHING_MOTION_H
#define TR_SYSTEMS_SMOOTHING_MOTION_H

#include <troupe/maths.h>

// How far a pose went in one frame.
typedef struct TrStride {
    vec3s move;
    float turn; // in radians
} TrStride;

typedef struct TrMotion {
    TrTransform from, to; // the same after a jump
    TrStride last;
    TrStride steady; // the last that was no jump
    bool jumped;
} TrMotion;

// How far something at rest may go in one frame, and still be taken to have moved.
typedef struct TrSlack {
    float distance, turn;
} TrSlack;

// `view_height` is the picture's, where the thing stands.
TrSlack tr_slack_of(float dt, float view_height);

// A pose with no past.
static inline TrMotion tr_motion_new(const TrTransform *pose) {
    return (TrMotion){.from = *pose, .to = *pose, .jumped = true};
}

// Takes in the next frame's pose.
void tr_motion_advance(TrMotion *motion, const TrTransform *pose, TrSlack slack);

// Makes the last frame a jump. The pace from before it is kept, to judge the next by.
void tr_motion_cut(TrMotion *motion, const TrTransform *pose);

TrTransform tr_motion_at(const TrMotion *motion, float fraction);

// By bits, so that NaN equals itself.
bool tr_same_pose(const TrTransform *a, const TrTransform *b);

#endif
