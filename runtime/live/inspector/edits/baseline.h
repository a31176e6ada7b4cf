// An object as the schema has it: its class's defaults, under whatever the open level says of it.
#ifndef TR_LIVE_INSPECTOR_EDITS_BASELINE_H
#define TR_LIVE_INSPECTOR_EDITS_BASELINE_H

#include "live/merge/written.h"

// Laid out as the object is. NULL stands for the camera. A schema component's is part of its actor's.
const char *tr_baseline_of(TrWritten *room, const TrObject *object);

bool tr_baseline_has_tag(const TrActor *actor, TrTag tag);

#endif
