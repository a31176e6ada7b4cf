// An object as the schema has it: its class's defaults, under whatever the open level says of it.
#ifndef TR_LIVE_INSPECTOR_EDITS_BASELINE_H
#define TR_LIVE_INSPECTOR_EDITS_BASELINE_H

#include "live/live.h"

typedef struct TrBaseline {
    char *bytes; // laid out as the object is
    const TrLevelInfo *level;
    TrLevelSpan span;
} TrBaseline;

// NULL stands for the camera. A schema component's is part of its actor's.
TrBaseline tr_baseline_of(const TrLive *live, const TrObject *object);
void tr_baseline_free(TrBaseline *baseline);

bool tr_baseline_has_tag(const TrLive *live, const TrActor *actor, TrTag tag);

const TrLevelInfo *tr_open_level(const TrLive *live);

#endif
