#include "systems/collision/blockers.h"

#include "base/bits.h"
#include "systems/collision/bodies.h"
#include "systems/collision/rules.h"

bool tr_colliders_block(const TrColliderComponent *collider, const TrColliderComponent *other) {
    return tr_collider_is_on(other) && tr_pair_response(collider, other) == TR_RESPONSE_BLOCK;
}

void tr_colliders_visit_unsettled(TrWorld *world, void (*visit)(void *, TrColliderComponent *), void *context) {
    enum { AHEAD = 12 };
    tr_bodies_follow_models(world, tr_collision_of(world));
    const TrWatches *movers = &tr_collision_of(world)->movers;
    for (size_t i = 0; i < movers->count; i++) {
        if (i + AHEAD < movers->count) {
            const TrWatch *coming = &movers->items[i + AHEAD];
            TR_PREFETCH(coming->actor);
            TR_PREFETCH(coming->collider);
            TR_PREFETCH(&coming->collider->fixed);
        }
        visit(context, movers->items[i].collider);
    }
}

TrColliderTrail tr_collider_trail(const TrColliderComponent *collider) {
    const TrCollision *collision = tr_collision_of(collider->actor->world);
    return (TrColliderTrail){collider, collider->actor,
                             collider->tr_body ? &collision->bodies.items[collider->tr_body] : collision->bodies.items};
}

void tr_collider_trail_prefetch(const TrColliderTrail *trail) {
    TR_PREFETCH(trail->actor);
    tr_prefetch_bytes(trail->collider, offsetof(TrColliderComponent, shape) + TR_CACHE_LINE);
    tr_prefetch_bytes(trail->body, offsetof(TrBody, settled) + TR_CACHE_LINE);
}
