// Freezes the actors of fixed classes, and finds those that change all the same.
#ifndef TR_STATE_PROMISES_H
#define TR_STATE_PROMISES_H

#include "world/system.h"

extern const TrSystem tr_promises_system;

#endif
