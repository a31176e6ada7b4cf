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

// The mask of the systems that look after a component.
static inline uint32_t tr_systems_of(const TrWorld *world, const TrComponent *component) {
    return world->actors.plans[component->tr_class->index].systems;
}

// The same mask, or 0 for a component that is dead or is being detached.
static inline uint32_t tr_systems_holding(const TrWorld *world, const TrComponent *component) {
    return component->alive && !(component->tr_flags & TR_FLAG_LEAVING) ? tr_systems_of(world, component) : 0;
}

// Whether a system may have to be told of one of its components.
static inline bool tr_actor_concerns_systems(const TrWorld *world, const TrActor *actor) {
    return actor->tr_attached ||
           tr_actor_index_plan(&world->actors, actor)->systems & world->engine->systems.told_of_components;
}

// Whether a new actor or controller may join the world now.
static inline bool tr_world_admits(TrWorld *world, const char *doing, const TrClass *type) {
    return tr_world_is_open(world) && !world->refuses_births && tr_call_may_nest(world->engine, doing, type->name.text);
}

#endif
