// Checks the links between the caches. Whether a fixed collider has changed is the game's fault, and audit.c's job.
#include "geometry/validate.h"
#include "base/check.h"
#include "systems/collision/collision.h"

// Gives how many of them are in the index.
static size_t validate_watches(const TrCollision *collision, const TrWatches *watches, bool settled) {
    size_t indexed = 0;
    for (uint32_t i = 0; i < watches->count; i++) {
        const TrWatch *watch = &watches->items[i];
        const TrBody *body = &collision->bodies.items[watch->body];
        TR_CHECK(body->watch == i && body->settled == settled);
        TR_CHECK(body->collider == watch->collider && body->actor == watch->actor);
        TR_CHECK(watch->collider->tr_body == watch->body);
        TR_CHECK(!watch->indexed || tr_index_holds(&collision->index, watch->body));
        TR_CHECK(!body->mesh || (body->mesh->users && collision->meshes.count));
        indexed += watch->indexed;
    }
    return indexed;
}

static void validate_bodies(const TrCollision *collision) {
    size_t ids = collision->bodies.count ? collision->bodies.count - 1 : 0;
    TR_CHECK(collision->body_count == collision->movers.count + collision->settled.count);
    TR_CHECK(collision->body_count + collision->spare_bodies.count == ids);
    for (size_t i = 0; i < collision->spare_bodies.count; i++) {
        const TrBody *body = &collision->bodies.items[collision->spare_bodies.items[i]];
        TR_CHECK(!body->collider && !body->mesh);
    }
    size_t indexed =
        validate_watches(collision, &collision->movers, false) + validate_watches(collision, &collision->settled, true);
    size_t in_index = tr_index_validate(&collision->index);
    TR_CHECK(indexed == in_index);
}

static void validate_fixed_pairs(const TrCollision *collision) {
    const TrBody *bodies = collision->bodies.items;
    for (size_t i = 0; i < collision->crowd.count; i++) {
        const TrBody *body = &bodies[collision->crowd.items[i].body];
        TR_CHECK(body->settled && body->crowd == i + 1 && body->collider == collision->crowd.items[i].collider);
    }
    for (size_t i = 0; !collision->fixed_pairs_lapsed && i < collision->fixed_pairs.count; i++) {
        const TrFixedPair *fixed = &collision->fixed_pairs.items[i];
        const TrBody *a = &bodies[fixed->bodies.a], *b = &bodies[fixed->bodies.b];
        TR_CHECK(a->settled && a->crowd && b->settled && b->crowd);
        TR_CHECK((fixed->pair.a == a->collider && fixed->pair.b == b->collider) ||
                 (fixed->pair.a == b->collider && fixed->pair.b == a->collider));
    }
}

static void validate_meshes(const TrMeshCache *meshes) {
    size_t count = 0;
    for (size_t bucket = 0; meshes->count && bucket < TR_MESH_BUCKETS; bucket++) {
        for (const TrSharedMesh *mesh = meshes->buckets[bucket]; mesh; mesh = mesh->next) {
            TR_CHECK(mesh->users && mesh->hash % TR_MESH_BUCKETS == bucket);
            count++;
        }
    }
    TR_CHECK(meshes->count == count);
}

// Gives how many open overlaps the collider's chain holds.
static size_t validate_chain(const TrOverlaps *overlaps, TrOverlapChain chain) {
    size_t open = 0;
    for (uint32_t number = chain.first, last = 0; number;) {
        TR_CHECK(number > last && number <= overlaps->count);
        const TrOverlap *overlap = &overlaps->items[number - 1];
        TR_CHECK(overlap->colliders[0] == chain.collider || overlap->colliders[1] == chain.collider);
        open += overlap->stage == TR_OVERLAP_OPEN;
        last = number;
        number = overlap->next[overlap->colliders[1] == chain.collider];
    }
    return open;
}

static void validate_overlaps(const TrCollision *collision) {
    size_t ends = 0, chained = 0;
    for (size_t i = 0; i < collision->overlaps.count; i++) {
        const TrOverlap *overlap = &collision->overlaps.items[i];
        TR_CHECK(overlap->stage == TR_OVERLAP_OPEN || overlap->stage == TR_OVERLAP_OVER);
        ends += overlap->stage == TR_OVERLAP_OPEN ? 2 : 0;
    }
    for (size_t i = 0; i < collision->chains.count; i++) {
        chained += validate_chain(&collision->overlaps, collision->chains.items[i]);
    }
    TR_CHECK(!collision->chains.count || chained == ends);
}

void tr_collision_validate(const TrEngine *engine) {
    const TrCollision *collision = tr_collision_of(&engine->world);
    validate_bodies(collision);
    validate_fixed_pairs(collision);
    validate_meshes(&collision->meshes);
    validate_overlaps(collision);
    TR_CHECK(!collision->marks.in_use && !collision->marks.marked.count && !collision->marks.lagging.count);
    TR_CHECK(!collision->body_count || engine->world.reach.wanted);
}
