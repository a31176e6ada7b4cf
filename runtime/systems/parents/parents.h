// Links between actors. They lie here and not in the actors, so that one with no parent pays nothing.
#ifndef TR_SYSTEMS_PARENTS_PARENTS_H
#define TR_SYSTEMS_PARENTS_PARENTS_H

#include "world/engine.h"

#include <troupe/parent.h>

// One actor's links, each by its place in the state's list, counting from 1.
typedef struct TrKin {
    uint64_t handle; // of the actor; a slot may since have gone to another
    uint32_t as_child, first_child, last_child;
} TrKin;

typedef struct TrParents {
    TrParentsState state;

    // A cache of the state, made afresh when it is next needed.
    bool indexed;
    TR_ARRAY(TrKin) by_slot;
    TR_ARRAY(uint32_t) next_sibling; // by link

    // Room to work in.
    TR_ARRAY(bool) visited;
    TR_ARRAY(uint32_t) chain;
} TrParents;

extern const TrSystem tr_parents_system;

static inline TrParents *tr_parents_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_parents_system);
}

// A living actor, which the running callback does not come to hold.
static inline TrActor *tr_linked_actor(const TrEngine *engine, TrActorRef ref) {
    return (TrActor *)tr_store_resolve(&engine->store, ref.tr_handle);
}

// The number of the link to the actor's living parent, or 0.
uint32_t tr_parents_link_of(const TrActor *actor);

// A new link, with the child where it stands.
TrParentLink tr_parent_link(TrActor *child, TrActor *parent);

// Whether it is fixed, or has a fixed collider, and so must be refreshed when it is moved.
bool tr_has_promised_to_stay(const TrActor *actor);

// Brings every child to its parent. It runs no game code.
void tr_parents_follow(TrWorld *world);

// Drops the links that have lost an actor.
void tr_parents_tidy(TrWorld *world);

#endif
