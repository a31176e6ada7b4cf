// Finding, listing and deleting saves.
#ifndef TR_STATE_SAVE_SLOTS_H
#define TR_STATE_SAVE_SLOTS_H

#include "world/system.h"

extern const TrSystem tr_slots_system;

#endif
