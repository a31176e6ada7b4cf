// Keeps a cross-fade smooth where the blend of its clips jumps: the jump becomes the node's lag, which then shrinks
// away with the rest of the old pose.
#ifndef TR_SYSTEMS_MODEL_POSE_LAG_H
#define TR_SYSTEMS_MODEL_POSE_LAG_H

#include "systems/model/pose.h"

// Holds the pose that `before` gave, now that the component's clips have been changed.
void tr_lag_hold_pose(TrModelComponent *self, const TrPoseMix *before);

// For when time has moved on from `before`. Rotations blend by the shorter arc, which changes sides as two of them
// pass half a turn apart.
void tr_lag_follow_turns(TrModelComponent *self, const TrPoseMix *before);

// Keeps this share of every lag.
void tr_lag_shrink(TrModelComponent *self, float share);

#endif
