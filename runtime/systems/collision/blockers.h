// What characters ask about the colliders that may push them. None of it runs game code.
#ifndef TR_SYSTEMS_COLLISION_BLOCKERS_H
#define TR_SYSTEMS_COLLISION_BLOCKERS_H

#include <troupe/collision.h>

// Whether `other` is on, and blocks the collider.
bool tr_colliders_block(const TrColliderComponent *collider, const TrColliderComponent *other);

// Visits every collider that is not fixed, and perhaps some that are, in no order.
void tr_colliders_visit_unsettled(TrWorld *world, void (*visit)(void *, TrColliderComponent *), void *context);

// Where the memory lies that a query reads of a collider. Prefetching it is safe even once the collider has gone.
typedef struct TrColliderTrail {
    const void *collider, *actor, *body;
} TrColliderTrail;

TrColliderTrail tr_collider_trail(const TrColliderComponent *collider);
void tr_collider_trail_prefetch(const TrColliderTrail *trail);

#endif
