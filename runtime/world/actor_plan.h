// What the runtime works out once about an actor class, so that ticks, births and deaths need not ask each actor.
#ifndef TR_WORLD_ACTOR_PLAN_H
#define TR_WORLD_ACTOR_PLAN_H

#include "world/system.h"

enum { TR_HOT_LINES = 4 };

// Each flag speaks for the actor and all its schema components.
typedef struct TrActorPlan {
    TrTickTree *tick;
    uint32_t hot[TR_HOT_LINES]; // the offsets of the cache lines that a tick most likely touches; the first may repeat
    uint32_t systems; // the mask of the systems that look after its components; for a component class, after it
    bool wide;        // it has more than two hot lines
    bool late;        // has a late_tick
    bool begins;      // has a begin_play, or listens
    bool ends;        // has an end_play, or a method that a restore must not call once play has ended
    bool tied;        // it has a system, is fixed or is a pawn, so that others must hear of its destruction at once
} TrActorPlan;

// Plan 0 is free, since class 0 is Object and no actor. It says what to prefetch of any actor that has attachments.
// Its `tick` is NULL, and is never called, since such an actor is ticked by the slower path.
enum { TR_COMPOSED_PLAN = 0 };

// By class index; the caller frees it.
TrActorPlan *tr_actor_plans_create(const TrGame *game, const TrSystems *systems, size_t class_count);

#endif
