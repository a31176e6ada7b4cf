// The stages of an actor's birth and death, which a level runs for many actors at a time.
#ifndef TR_WORLD_ACTOR_H
#define TR_WORLD_ACTOR_H

#include "world/object.h"

// Gives the actor its id, and puts it in every lookup.
void tr_actor_join(TrWorld *world, TrActor *actor);

// Its begin_play, then its components'.
void tr_actor_begin(TrEngine *engine, TrActor *actor);

// Its components' end_play, then its own; then it gives up its row.
void tr_actor_end(TrWorld *world, TrActor *actor, TrEndPlayReason reason);

// Whether a new actor or controller may join the world now.
static inline bool tr_world_admits(TrWorld *world, const char *doing, const TrClass *type) {
    return tr_world_is_open(world) && !world->refuses_births && tr_call_may_nest(world->engine, doing, type->name.text);
}

#endif
