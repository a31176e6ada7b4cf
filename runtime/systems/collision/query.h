// What the engine's own movers ask of the colliders. None of it runs game code.
#ifndef TR_SYSTEMS_COLLISION_QUERY_H
#define TR_SYSTEMS_COLLISION_QUERY_H

#include "geometry/solid.h"

#include <troupe/collision.h>

typedef struct TrNearCollider {
    TrColliderComponent *collider;
    TrSolid solid;
    TrBounds bounds;
} TrNearCollider;

typedef struct TrNearColliders {
    const TrNearCollider *items;
    size_t count;
} TrNearColliders;

// The colliders that pass the filter and whose bounds meet these, in spawn order and then attachment order.
// The array is the world's, and is good until the next query or game code.
TrNearColliders tr_colliders_near(TrWorld *world, TrBounds bounds, const TrQueryFilter *filter);

// The collider's solid as it stands, enabled or not. False if it takes no part.
bool tr_collider_solid(const TrColliderComponent *collider, TrSolid *solid);

// Call it after changing the transform of an actor that the running callback has not reached, such as one found by
// tr_colliders_near, and before the next query. world/reach.h says what a callback has reached.
void tr_colliders_moved(const TrActor *actor);

#endif
