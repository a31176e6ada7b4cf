#ifndef TR_SYSTEMS_ARM_ARM_H
#define TR_SYSTEMS_ARM_ARM_H

#include "world/tick.h"

extern const TrSystem tr_arm_system;

// Moves every enabled ArmComponent on, once its actor has finished moving. It runs no game code.
void tr_arms_advance(TrWorld *world, TrTickRound round);

#endif
