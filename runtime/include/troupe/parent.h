// Actors that follow other actors. Every `transform` stays in world space.
#ifndef TR_PARENT_H
#define TR_PARENT_H

#include <troupe/actor.h>

/// The child stays where it is, and from then on moves, turns and scales with the parent. NULL lets it go, as does the
/// parent's destruction. A circle is an error, and changes nothing.
#define tr_actor_set_parent(child, parent) tr_actor_set_parent_(TR_UP_(TrActor, child), TR_UP_(TrActor, parent))

/// The actor's parent, or NULL.
#define tr_actor_parent(actor) tr_actor_parent_(TR_UP_CONST_(TrActor, actor))

/// Fills an array of `TrActor *` with the living children, in the order that they were given to the actor. Gives how
/// many there are, which may exceed `capacity`. A destroyed actor can still ask in its end_play.
#define tr_actor_children(actor, children, capacity) \
    tr_actor_children_(TR_UP_CONST_(TrActor, actor), children, capacity)

void tr_actor_set_parent_(TrActor *child, TrActor *parent);
TrActor *tr_actor_parent_(const TrActor *actor);
size_t tr_actor_children_(const TrActor *actor, TrActor **children, size_t capacity);

#endif
