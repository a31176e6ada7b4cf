// Finds the fixed colliders and the meshes that have changed with no refresh, a share of them in each frame.
// The share follows from the frame number, the actors' ids and the count of colliders, so it replays.
#include "systems/collision/bodies.h"
#include "systems/collision/rules.h"
#include "world/engine.h"

#include <string.h>

enum {
    TURNS = 64,          // everything is checked within this many frames
    EVERY_TURN = TURNS,  // for a large mesh, which is checked a slice at a time
    NEVER,               // for a body that is spare, or notices its own changes
    FEW_COLLIDERS = 128, // up to about this many are checked in one frame, until there are TURNS times as many
    LARGE_MESH_BYTES = 8192,
    BATCH = 32,
};

typedef enum Lapse { LAPSE_NONE, LAPSE_FIXED, LAPSE_MESH } Lapse;

static uint8_t turn_of(const TrBody *body) {
    if (!body->settled && !body->mesh) {
        return NEVER;
    }
    bool has_vertices = body->mesh && !body->model_serial;
    bool large = has_vertices && body->mesh->position_bytes + body->mesh->index_bytes > LARGE_MESH_BYTES;
    return large ? EVERY_TURN : (uint8_t)(body->actor->id % TURNS);
}

void tr_audit_schedule(TrCollision *collision, uint32_t id) {
    collision->turns.items[id] = turn_of(&collision->bodies.items[id]);
}

static Lapse lapse_of(TrCollision *collision, const TrBody *body, size_t slice, size_t slices) {
    const TrWatch *watch = tr_body_watch(collision, body);
    if (body->settled && !tr_watch_is_current(watch)) {
        return LAPSE_FIXED;
    }
    // A mover notices for itself that its mesh has another size.
    const TrShape *shape = &body->collider->shape;
    bool trusted = body->mesh && shape->kind == TR_SHAPE_MESH && watch->meshed && tr_watch_keeps_shape(watch);
    return trusted && !tr_mesh_slice_matches(body->mesh, shape, slice, slices) ? LAPSE_MESH : LAPSE_NONE;
}

// The next bodies of a turn, from `first` on. They lie far apart, so all are fetched before any is read.
static size_t gather(TrCollision *collision, uint8_t turn, uint32_t first, uint32_t ids[BATCH]) {
    const uint8_t *turns = collision->turns.items, *end = turns + collision->bodies.count;
    size_t count = 0;
    for (const uint8_t *at = turns + first; count < BATCH && (at = memchr(at, turn, (size_t)(end - at))) != NULL;
         at++) {
        ids[count++] = (uint32_t)(at - turns);
        tr_prefetch_bytes(&collision->bodies.items[at - turns], sizeof(TrBody));
    }
    for (size_t i = 0; i < count; i++) {
        const TrBody *body = &collision->bodies.items[ids[i]];
        tr_prefetch_bytes(tr_body_watch(collision, body), sizeof(TrWatch));
        tr_prefetch_bytes(body->collider, sizeof *body->collider);
        tr_prefetch_bytes(&body->actor->transform, sizeof body->actor->transform);
    }
    return count;
}

static bool turn_has_lapse(TrCollision *collision, uint8_t turn, size_t slice, size_t slices) {
    uint32_t ids[BATCH];
    for (size_t count = gather(collision, turn, 1, ids); count;
         count = gather(collision, turn, ids[count - 1] + 1, ids)) {
        for (size_t i = 0; i < count; i++) {
            const TrBody *body = &collision->bodies.items[ids[i]];
            if (lapse_of(collision, body, slice, slices) != LAPSE_NONE) {
                return true;
            }
            if (body->settled && !body->collider->fixed) {
                tr_body_unsettle(collision, ids[i]);
            }
        }
    }
    return false;
}

// The period divides TURNS, so a body's own turn comes round however the count changes.
static bool share_has_lapse(TrCollision *collision, uint64_t frame) {
    size_t period = 1;
    while (period < TURNS && collision->body_count > period * FEW_COLLIDERS) {
        period *= 2;
    }
    for (size_t turn = frame % period; turn < TURNS; turn += period) {
        if (turn_has_lapse(collision, (uint8_t)turn, 0, 1)) {
            return true;
        }
    }
    return turn_has_lapse(collision, EVERY_TURN, frame % TURNS, TURNS);
}

// Refreshes all that have lapsed, so that one slip is one error, and names the oldest.
static void report_lapses(TrCollision *collision) {
    const TrColliderComponent *first = NULL;
    Lapse first_lapse = LAPSE_NONE;
    for (size_t id = 1; id < collision->bodies.count; id++) {
        const TrBody *body = &collision->bodies.items[id];
        Lapse lapse = body->collider ? lapse_of(collision, body, 0, 1) : LAPSE_NONE;
        if (lapse == LAPSE_NONE) {
            continue;
        }
        if (!first || tr_collider_comes_before(body->collider, first)) {
            first = body->collider;
            first_lapse = lapse;
        }
        tr_collider_refresh(body->collider);
    }
    if (first) {
        bool fixed = first_lapse == LAPSE_FIXED;
        tr_fail(first, "a %s collider of %s has %s: call tr_collider_refresh after the change",
                fixed ? "fixed" : "mesh", first->actor->tr_class->name.text,
                fixed ? "moved or changed shape" : "other vertices or indices");
    }
}

void tr_collision_audit(TrWorld *world) {
    TrCollision *collision = tr_collision_of(world);
    bool trusts_any = collision->body_count && (collision->settled.count || collision->meshes.count);
    if (trusts_any && !world->engine->call.failed && share_has_lapse(collision, world->engine->state.frame)) {
        report_lapses(collision);
    }
}
