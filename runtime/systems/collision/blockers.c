#include "systems/collision/blockers.h"

#include "systems/collision/rules.h"

bool tr_colliders_block(const TrColliderComponent *collider, const TrColliderComponent *other) {
    return tr_collider_is_on(other) && tr_pair_response(collider, other) == TR_RESPONSE_BLOCK;
}

void tr_colliders_visit_unsettled(TrWorld *world, void (*visit)(void *, TrColliderComponent *), void *context) {
    const TrWatches *movers = &tr_collision_of(world)->movers;
    for (size_t i = 0; i < movers->count; i++) {
        visit(context, movers->items[i].collider);
    }
}
