// Actors of `fixed` classes. Each is frozen at the end of its first frame: from then on its block, which holds its
// schema components and its tags, must not change. What is attached to it may.
#ifndef TR_WORLD_FIXED_H
#define TR_WORLD_FIXED_H

#include "world/engine.h"

// Lies at the end of each such actor's block: what it was frozen with, for the world's `frozen_sum`.
static inline uint64_t *tr_frozen_hash(const TrActor *actor) {
    return (uint64_t *)tr_object_tail(tr_as(TrObject, actor)) + actor->engine->world.actors.tag_words - 1;
}

// For one of the index's `thawed`. `hash_of` is asked once the kernel has made its last change to the actor.
void tr_actor_freeze(TrWorld *world, TrActor *actor, uint64_t (*hash_of)(const TrActor *actor));

void tr_actor_thaw_fixed(TrActor *actor);

// Call it before the kernel, or a system, changes anything in an actor's block.
static inline void tr_actor_thaw(TrActor *actor) {
    if (actor->tr_class->flags & TR_CLASS_FIXED) {
        tr_actor_thaw_fixed(actor);
    }
}

// For a cache of the index's `frozen` actors: equal numbers mean the same actors, unchanged, in the same rows.
static inline uint64_t tr_frozen_version(const TrWorld *world) {
    return world->frozen_version;
}

typedef struct TrFrozenChanges {
    uint32_t count, rows[TR_FROZEN_STEPS];
} TrFrozenChanges;

// Lists, some more than once, the rows in which the frozen actors may differ from those of another version. False if
// any may.
bool tr_frozen_changes(const TrWorld *world, uint64_t since, TrFrozenChanges *changes);

#endif
