// What the runtime works out once about an actor class, so that ticks, births and deaths need not ask each actor.
#ifndef TR_SIM_ACTOR_PLAN_H
#define TR_SIM_ACTOR_PLAN_H

#include <troupe/object.h>

enum { TR_HOT_LINES = 4 };

// Each flag speaks for the actor and all its schema components.
typedef struct TrActorPlan {
    TrTickTree *tick;
    uint32_t hot[TR_HOT_LINES]; // the offsets of the cache lines that a tick most likely touches; the first may repeat
    bool wide;                  // more than two of them differ
    bool constructs;
    bool begins; // has a begin_play, or listens
    bool ends;   // has an end_play, or a release_transients that must know when play has ended
    bool collides, drawn, modelled;
    bool tied; // collides, is drawn or is a pawn, so that others must hear of its destruction at once
} TrActorPlan;

// By class index; the caller frees it. The first, which would be Object's, suits any actor that has attachments.
TrActorPlan *tr_actor_plans_create(const TrGame *game);

#endif
