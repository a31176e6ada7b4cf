// A snapshot's copy of the overlaps and the caches.
#include "systems/collision/bodies.h"

static void tape_layer(TrIndexLayer *layer, TrTape *tape) {
    TR_TAPE(tape, layer->live);
    TR_TAPE(tape, layer->tree.bounds);
    TR_TAPE_ARRAY(tape, layer->tree.nodes);
    TR_TAPE_ARRAY(tape, layer->items.ids);
    TR_TAPE_ARRAY(tape, layer->items.bounds);
}

static void tape_fixed(TrTape *tape, void *subject) {
    TrCollision *collision = subject;
    TR_TAPE_ARRAY(tape, collision->settled);
    TR_TAPE_ARRAY(tape, collision->crowd);
    TR_TAPE_ARRAY(tape, collision->fixed_pairs);
    TR_TAPE(tape, collision->fixed_pairs_lapsed);
    for (size_t i = 0; i < collision->settled.count; i++) {
        uint32_t id = collision->settled.items[i].body;
        TR_TAPE(tape, collision->bodies.items[id]);
        TR_TAPE(tape, collision->index.places.items[id]);
        TR_TAPE(tape, collision->turns.items[id]);
    }
    for (size_t number = TR_INDEX_FIRST_FIXED; number < TR_INDEX_FIRST_LATE; number++) {
        tape_layer(&collision->index.layers[number], tape);
    }
}

// A mover is kept as little more than who it is, and is read afresh at the next look.
typedef struct Mover {
    TrColliderComponent *collider;
    const TrActor *actor;
    uintptr_t body; // wide, since padding would keep equal movers from being shared
} Mover;

static void write_movers(const TrCollision *collision, TrTape *tape) {
    for (size_t i = 0; i < collision->movers.count; i++) {
        const TrWatch *watch = &collision->movers.items[i];
        Mover mover = {watch->collider, watch->actor, watch->body};
        TR_TAPE(tape, mover);
    }
}

// Whether the watch and its body can stay, and notice for themselves what has changed.
static bool still_serves(const TrWatch *watch, Mover mover) {
    return watch->collider == mover.collider && watch->actor == mover.actor && watch->body == mover.body &&
           watch->known && !tr_shape_has_triangles(&(TrShape){.kind = (TrShapeKind)watch->stance.shape[0]});
}

static void read_movers(TrCollision *collision, TrTape *tape, size_t count_before) {
    TR_RESERVE(collision->movers, collision->movers.count);
    for (size_t i = 0; i < collision->movers.count; i++) {
        Mover mover = {0};
        TR_TAPE(tape, mover);
        TrWatch *watch = &collision->movers.items[i];
        watch->indexed = watch->placed = false;
        if (i < count_before && still_serves(watch, mover)) {
            continue;
        }
        watch->collider = mover.collider;
        watch->actor = mover.actor;
        watch->body = (uint32_t)mover.body;
        watch->known = watch->sound = watch->meshed = false;
        TrBody *body = &collision->bodies.items[mover.body];
        body->collider = mover.collider;
        body->actor = mover.actor;
        body->watch = (uint32_t)i;
        body->settled = false;
        body->mesh = NULL;
        body->era = 0;
        tr_audit_schedule(collision, watch->body);
    }
    for (size_t i = 0; i < collision->spare_bodies.count; i++) {
        collision->bodies.items[collision->spare_bodies.items[i]] = (TrBody){0};
        tr_audit_schedule(collision, collision->spare_bodies.items[i]);
    }
    tr_index_commit_moving(&collision->index);
}

static void tape_bodies(TrCollision *collision, TrTape *tape) {
    size_t movers_before = collision->movers.count;
    uint64_t era = collision->era;
    TR_TAPE(tape, era);
    collision->era = era > collision->era ? era : collision->era;
    TR_TAPE(tape, collision->body_count);
    TR_TAPE(tape, collision->bodies.count);
    TR_TAPE(tape, collision->movers.count);
    TR_TAPE_ARRAY(tape, collision->spare_bodies);
    tr_bodies_reserve(collision);
    TR_RESERVE(collision->index.places, collision->bodies.count);
    if (tape->reading) {
        read_movers(collision, tape, movers_before);
    } else {
        write_movers(collision, tape);
    }
}

typedef struct HeldMesh {
    TrSharedMesh *mesh; // NULL after the last
    uint64_t model_serial;
    uint32_t body;
    uint32_t shape[4]; // its watch's, as is `meshed`
    uint32_t meshed;
} HeldMesh;

static void release_mesh(void *cache, void *mesh) {
    tr_meshes_release(cache, mesh);
}

static void hold_meshes(TrCollision *collision, TrTape *tape) {
    for (uint32_t id = 1; collision->meshes.count && id < collision->bodies.count; id++) {
        const TrBody *body = &collision->bodies.items[id];
        if (body->mesh) {
            const TrWatch *watch = tr_body_watch(collision, body);
            HeldMesh held = {body->mesh, body->model_serial, id, .meshed = watch->meshed};
            memcpy(held.shape, watch->stance.shape, sizeof held.shape);
            body->mesh->users++;
            tr_tape_hold(tape, (TrHold){release_mesh, &collision->meshes, body->mesh});
            TR_TAPE(tape, held);
        }
    }
    HeldMesh end = {0};
    TR_TAPE(tape, end);
}

// Even a mover keeps the mesh that it had, so a missing refresh is found in the same frame as it was the first time.
static void give_back(TrCollision *collision, const HeldMesh *held) {
    TrBody *body = &collision->bodies.items[held->body];
    TrWatch *watch = tr_body_watch(collision, body);
    held->mesh->users++;
    body->mesh = held->mesh;
    body->model_serial = held->model_serial;
    watch->meshed = held->meshed;
    memcpy(watch->stance.shape, held->shape, sizeof held->shape);
    if (!body->settled) {
        watch->known = watch->sound = false;
        tr_audit_schedule(collision, held->body);
    }
}

static void tape_cache(TrTape *tape, void *subject) {
    TrCollision *collision = subject;
    for (size_t id = 1; tape->reading && collision->meshes.count && id < collision->bodies.count; id++) {
        tr_meshes_release(&collision->meshes, collision->bodies.items[id].mesh);
    }
    tape_bodies(collision, tape);
    tr_tape_section(tape, &collision->fixed_edition, tape_fixed, collision);
    TR_TAPE(tape, collision->asset_changes);
    if (!tape->reading) {
        hold_meshes(collision, tape);
        return;
    }
    HeldMesh held = {0};
    for (TR_TAPE(tape, held); held.mesh; TR_TAPE(tape, held)) {
        give_back(collision, &held);
    }
}

void tr_collision_tape(TrEngine *engine, TrTape *tape) {
    TrCollision *collision = tr_collision_of(&engine->world);
    TR_TAPE_ARRAY(tape, collision->overlaps);
    if (tape->reading) {
        collision->chains.count = 0;
    }
    tr_tape_section(tape, &collision->edition, tape_cache, collision);
    engine->world.reach.wanted |= collision->body_count > 0;
}
