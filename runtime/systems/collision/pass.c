// The collision pass.
#include "geometry/apart.h"
#include "systems/collision/bodies.h"
#include "systems/collision/overlaps.h"
#include "systems/collision/rules.h"
#include "world/component.h"
#include "world/engine.h"

// How many pairs ahead their memory is asked for.
enum { AHEAD = 6, SIFT_AHEAD = 12 };

// How many candidates are sifted and grouped at a time.
enum { BATCH = 512 };

static TrResponse response_in_pass(const TrColliderComponent *a, const TrColliderComponent *b) {
    return a->enabled && b->enabled ? tr_pair_response(a, b) : TR_RESPONSE_IGNORE;
}

// Room for a pair, which counts only once it is kept.
static inline TrPair *next_pair(TrCollision *collision) {
    TR_RESERVE(collision->pairs, collision->pairs.count + 1);
    return &collision->pairs.items[collision->pairs.count];
}

static inline void keep_pair(TrCollision *collision, TrResponse response) {
    TrPair *pair = &collision->pairs.items[collision->pairs.count++];
    pair->overlap = response == TR_RESPONSE_OVERLAP;
    collision->overlapping_pairs += pair->overlap;
    TR_PUSH(collision->pair_order.ranks, tr_pair_rank(pair->a, pair->b));
}

// What the answers and the order of a pair are read from. A macro, since GCC may drop a function that only asks.
#define PREFETCH_COLLIDER(collider) \
    (TR_PREFETCH(&(collider)->tr_order), TR_PREFETCH(&(collider)->channel), TR_PREFETCH(&(collider)->ignored))

static inline void test_candidate(TrCollision *collision, TrIdPair candidate) {
    const TrBody *a = &collision->bodies.items[candidate.a];
    const TrBody *b = &collision->bodies.items[candidate.b];
    TrResponse response = response_in_pass(a->collider, b->collider);
    if (response != TR_RESPONSE_IGNORE && tr_bodies_intersect(a, b, next_pair(collision))) {
        keep_pair(collision, response);
    }
}

// What a test of two bodies reads. A macro, as above.
#define PREFETCH_BODY(body) (TR_PREFETCH(body), TR_PREFETCH((body)->solid.axes), TR_PREFETCH(&(body)->solid.axes[2].z))

// Drops the candidates that are plainly apart, with no branch to mispredict, and gives how many are left. Closing the
// gaps has its own loop, since a store to an address that is still being worked out can hold up every load behind it.
static size_t sift(const TrBody *bodies, TrIdPair *candidates, size_t count) {
    bool apart[BATCH];
    for (size_t i = 0; i < count + SIFT_AHEAD; i++) {
        if (i < count) {
            PREFETCH_BODY(&bodies[candidates[i].a]);
            PREFETCH_BODY(&bodies[candidates[i].b]);
        }
        if (i >= SIFT_AHEAD) {
            TrIdPair candidate = candidates[i - SIFT_AHEAD];
            apart[i - SIFT_AHEAD] = tr_solids_plainly_apart(&bodies[candidate.a].solid, &bodies[candidate.b].solid);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        candidates[kept] = candidates[i];
        kept += !apart[i];
    }
    return kept;
}

// Puts like pairs of shapes together, since the exact tests then branch much as they did for the pair before.
static void group_by_kinds(const TrBody *bodies, const TrIdPair *candidates, size_t count, TrIdPair *grouped) {
    enum { KINDS = TR_SOLID_MESH + 1, GROUPS = KINDS * KINDS };
    uint8_t groups[BATCH];
    uint32_t starts[GROUPS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t a = bodies[candidates[i].a].solid.kind, b = bodies[candidates[i].b].solid.kind;
        uint32_t lower = a < b ? a : b;
        groups[i] = (uint8_t)(lower * KINDS + (a + b - lower));
        starts[groups[i] + 1]++;
    }
    for (size_t group = 1; group < GROUPS; group++) {
        starts[group] += starts[group - 1];
    }
    for (size_t i = 0; i < count; i++) {
        grouped[starts[groups[i]]++] = candidates[i];
    }
}

static void test_batch(TrCollision *collision, const TrIdPair *candidates, size_t count) {
    const TrBody *bodies = collision->bodies.items;
    TrIdPair grouped[BATCH] = {0};
    group_by_kinds(bodies, candidates, count, grouped);
    for (size_t i = 0; i < count + AHEAD; i++) {
        if (i < count) {
            const TrBody *a = &bodies[grouped[i].a], *b = &bodies[grouped[i].b];
            PREFETCH_COLLIDER(a->collider);
            PREFETCH_COLLIDER(b->collider);
            TR_PREFETCH(&a->actor->id);
            TR_PREFETCH(&b->actor->id);
            TR_PREFETCH(&a->actor->tr_order);
            TR_PREFETCH(&b->actor->tr_order);
        }
        if (i >= AHEAD) {
            test_candidate(collision, grouped[i - AHEAD]);
        }
    }
}

static void test_candidates(void *context, TrIdPair *candidates, size_t count) {
    TrCollision *collision = context;
    for (size_t first = 0; first < count; first += BATCH) {
        size_t kept = sift(collision->bodies.items, candidates + first, count - first < BATCH ? count - first : BATCH);
        test_batch(collision, candidates + first, kept);
    }
}

static void find_pairs(TrCollision *collision) {
    collision->pairs.count = collision->pair_order.ranks.count = collision->overlapping_pairs = 0;
    tr_index_moving_pairs(&collision->index, test_candidates, collision);
    tr_fixed_sweep_pairs(collision);
    for (size_t i = 0; i < collision->fixed_pairs.count; i++) {
        if (i + AHEAD < collision->fixed_pairs.count) {
            PREFETCH_COLLIDER(collision->fixed_pairs.items[i + AHEAD].pair.a);
            PREFETCH_COLLIDER(collision->fixed_pairs.items[i + AHEAD].pair.b);
        }
        const TrPair *pair = &collision->fixed_pairs.items[i].pair;
        TrResponse response = response_in_pass(pair->a, pair->b);
        if (response != TR_RESPONSE_IGNORE) {
            *next_pair(collision) = *pair;
            keep_pair(collision, response);
        }
    }
    tr_order_sort(&collision->pair_order);
}

void tr_collision_report(TrWorld *world) {
    TrCollision *collision = tr_collision_of(world);
    if (world->engine->call.failed || (!collision->body_count && !collision->overlaps.count)) {
        return;
    }
    tr_reach_end_watch(world);
    tr_fixed_check_answers(collision);
    tr_bodies_follow_models(world, collision);
    tr_bodies_look(world, TR_LOOK_FOR_PASS);
    uint64_t era = collision->era;
    find_pairs(collision);
    tr_overlaps_match(collision);
    // Room now, so that a hash need not allocate.
    tr_list_resize(&tr_collision_system_of(world->engine)->state.overlaps, collision->overlaps.count);
    tr_pairs_report(world);
    tr_fixed_settle(world, &collision->settling, era);
}

void tr_collision_rebuild(TrWorld *world) {
    TrCollision *collision = tr_collision_of(world);
    TrOverlaps overlaps = collision->overlaps;
    collision->overlaps = (TrOverlaps){0};
    tr_collision_free(collision);
    collision->overlaps = overlaps;
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        TrActor *actor = world->actors.rows.items[row];
        if (!actor) {
            continue;
        }
        TR_EACH_STORED_COMPONENT(component, actor) {
            TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
            if (collider) {
                collider->tr_body = 0;
                tr_body_add(world, collider);
            }
        }
    }
}

void tr_collision_free(TrCollision *collision) {
    for (size_t id = 1; id < collision->bodies.count; id++) {
        tr_meshes_release(&collision->meshes, collision->bodies.items[id].mesh);
    }
    tr_index_free(&collision->index);
    tr_order_free(&collision->pair_order);
    tr_order_free(&collision->order);
    void *arrays[] = {collision->overlaps.items,
                      collision->bodies.items,
                      collision->spare_bodies.items,
                      collision->movers.items,
                      collision->settled.items,
                      collision->marks.marked.items,
                      collision->marks.lagging.items,
                      collision->settling.items,
                      collision->fixed_pairs.items,
                      collision->pairs.items,
                      collision->earlier_overlaps.items,
                      collision->marks.notes.items,
                      collision->found.items,
                      collision->near.items,
                      collision->contacts.items,
                      collision->hits.items,
                      collision->crowd.items,
                      collision->turns.items,
                      collision->chains.items};
    for (size_t i = 0; i < TR_COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
    *collision = (TrCollision){.meshes = collision->meshes};
}
