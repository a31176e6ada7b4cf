// Fixed colliders: each is read once, and what it intersects among the others is worked out once.
#include "systems/collision/bodies.h"

#include "systems/collision/rules.h"
#include "world/engine.h"

static uint64_t answered_by(const TrColliderComponent *collider) {
    return collider->responses.overlap | collider->responses.block;
}

void tr_fixed_check_answers(TrCollision *collision) {
    enum { AHEAD = 16 };
    const TrCrowded *crowd = collision->crowd.items;
    // Backwards, since unsettling puts the last in its place.
    for (size_t i = collision->crowd.count; i-- > 0;) {
        if (i >= AHEAD) {
            TR_PREFETCH(&crowd[i - AHEAD].collider->channel);
            TR_PREFETCH(&crowd[i - AHEAD].collider->responses.block);
        }
        if (crowd[i].collider->channel == crowd[i].channel && !(answered_by(crowd[i].collider) & ~crowd[i].answered)) {
            continue;
        }
        // One that has broken its promise stays, for the audit to name.
        if (tr_watch_is_current(tr_body_watch(collision, &collision->bodies.items[crowd[i].body]))) {
            tr_body_unsettle(collision, crowd[i].body);
        }
    }
}

void tr_fixed_sweep_pairs(TrCollision *collision) {
    if (!collision->fixed_pairs_lapsed) {
        return;
    }
    collision->fixed_pairs_lapsed = false;
    tr_bodies_changed(collision, true);
    const TrBody *bodies = collision->bodies.items;
    size_t kept = 0;
    for (size_t i = 0; i < collision->fixed_pairs.count; i++) {
        const TrFixedPair *pair = &collision->fixed_pairs.items[i];
        if (bodies[pair->bodies.a].settled && bodies[pair->bodies.b].settled) {
            collision->fixed_pairs.items[kept++] = *pair;
        }
    }
    collision->fixed_pairs.count = kept;
}

typedef struct Newcomer {
    TrCollision *collision;
    uint32_t id;
} Newcomer;

static TrCrowded join_crowd(TrCollision *collision, uint32_t id) {
    TrBody *body = &collision->bodies.items[id];
    if (!body->crowd) {
        TR_PUSH(collision->crowd,
                (TrCrowded){body->collider, answered_by(body->collider), body->collider->channel, id});
        body->crowd = (uint32_t)collision->crowd.count;
    }
    return collision->crowd.items[body->crowd - 1];
}

// Of two bodies, the one that settled later finds the pair.
static void pair_with_earlier(void *context, uint32_t id) {
    const Newcomer *newcomer = context;
    TrCollision *collision = newcomer->collision;
    const TrBody *body = &collision->bodies.items[newcomer->id];
    const TrBody *other = &collision->bodies.items[id];
    if (!other->settled || other->actor == body->actor) {
        return;
    }
    // Each joins in its own turn, so that the pass reads the crowd in the order of its memory.
    TrCrowded a = join_crowd(collision, newcomer->id);
    if (other->era >= body->era) {
        return;
    }
    TrCrowded b = join_crowd(collision, id);
    TrFixedPair found = {.bodies = {newcomer->id, id}};
    if ((a.answered & tr_channel_bit(b.channel)) | (b.answered & tr_channel_bit(a.channel)) &&
        tr_bodies_intersect(body, other, &found.pair)) {
        TR_PUSH(collision->fixed_pairs, found);
    }
}

void tr_fixed_settle(TrWorld *world, TrBodyIds *ids, uint64_t era) {
    TrCollision *collision = tr_collision_of(world);
    if (ids->count) {
        // Before an id that was given up can be settled again.
        tr_fixed_sweep_pairs(collision);
    }
    size_t staged = 0;
    for (size_t i = 0; i < ids->count; i++) {
        uint32_t id = ids->items[i];
        const TrBody *body = &collision->bodies.items[id];
        // An actor of a fixed class may still change until the end of this frame.
        if (body->collider && body->collider->fixed && body->era <= era &&
            !tr_bitset_has(world->actors.thawed, body->actor->tr_order) && tr_body_settle(world, id)) {
            ids->items[staged++] = id;
        }
    }
    tr_index_commit_fixed(&collision->index);
    for (size_t i = 0; i < staged; i++) {
        Newcomer newcomer = {collision, ids->items[i]};
        tr_index_search(&collision->index, TR_INDEX_FIXED, tr_body_bounds(&collision->bodies.items[newcomer.id]),
                        pair_with_earlier, &newcomer);
    }
}
