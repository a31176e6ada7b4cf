// Who meets whom, read from the colliders as they stand.
#ifndef TR_SYSTEMS_COLLISION_RULES_H
#define TR_SYSTEMS_COLLISION_RULES_H

#include "systems/collision/collision.h"

static inline uint64_t tr_channel_bit(TrChannel channel) {
    return (uint32_t)channel < 64 ? (uint64_t)1 << channel : 0;
}

static inline bool tr_collider_is_on(const TrColliderComponent *collider) {
    return collider->alive && collider->enabled;
}

static inline bool tr_collider_ignores(const TrColliderComponent *collider, const TrActor *actor) {
    return collider->ignored.tr_handle && collider->ignored.tr_handle == actor->tr_handle;
}

static inline TrResponse tr_pair_response(const TrColliderComponent *a, const TrColliderComponent *b) {
    if (a->actor == b->actor || tr_collider_ignores(a, b->actor) || tr_collider_ignores(b, a->actor)) {
        return TR_RESPONSE_IGNORE;
    }
    uint64_t bit_a = tr_channel_bit(a->channel);
    uint64_t bit_b = tr_channel_bit(b->channel);
    if ((a->responses.block & bit_b) | (b->responses.block & bit_a)) {
        return TR_RESPONSE_BLOCK;
    }
    return (a->responses.overlap & bit_b) | (b->responses.overlap & bit_a) ? TR_RESPONSE_OVERLAP : TR_RESPONSE_IGNORE;
}

// False, with an error, if the options make no sense together.
bool tr_filter_check(TrWorld *world, const TrQueryFilter *filter);

// Whether a query meets the collider.
bool tr_filter_passes(const TrQueryFilter *filter, const TrColliderComponent *collider);

static inline bool tr_collider_comes_before(const TrColliderComponent *a, const TrColliderComponent *b) {
    return a->actor == b->actor ? a->tr_order < b->tr_order : a->actor->id < b->actor->id;
}

// An actor's row rises with its id.
static inline TrRank tr_pair_rank(const TrColliderComponent *a, const TrColliderComponent *b) {
    return (TrRank){{a->actor->tr_order, b->actor->tr_order, a->tr_order, b->tr_order}};
}

// What each side is told of a pair.
static inline TrContact tr_contact_of_a(const TrPair *pair) {
    const TrPenetration *found = &pair->penetration;
    vec3s away = glms_vec3_sub(tr_vec3(0, 0, 0), found->normal);
    return (TrContact){pair->b->actor, pair->a, pair->b, away, found->depth, found->point};
}

static inline TrContact tr_contact_of_b(const TrPair *pair) {
    const TrPenetration *found = &pair->penetration;
    return (TrContact){pair->a->actor, pair->b, pair->a, found->normal, found->depth, found->point};
}

#endif
