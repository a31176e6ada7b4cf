#include "systems/collision/copy.h"

#include "systems/collision/bodies.h"

static void tape_layer(TrIndexLayer *layer, TrTape *tape) {
    TR_TAPE(tape, layer->live);
    TR_TAPE(tape, layer->tree.bounds);
    TR_TAPE_ARRAY(tape, layer->tree.nodes);
    TR_TAPE_ARRAY(tape, layer->items.ids);
    TR_TAPE_ARRAY(tape, layer->items.bounds);
}

static void tape_fixed(TrCollision *collision, TrTape *tape) {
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
    for (size_t number = 1; number < TR_INDEX_LAYERS; number++) {
        tape_layer(&collision->index.layers[number], tape);
    }
}

// A mover is kept as little more than who it is, and is read afresh at the next look.
typedef struct Mover {
    TrColliderComponent *collider;
    const TrActor *actor;
    uint32_t body;
} Mover;

static void write_movers(const TrCollision *collision, TrTape *tape) {
    char *place = tr_tape_advance(tape, collision->movers.count * sizeof(Mover));
    for (size_t i = 0; i < collision->movers.count; i++, place += sizeof(Mover)) {
        const TrWatch *watch = &collision->movers.items[i];
        memcpy(place, &(Mover){watch->collider, watch->actor, watch->body}, sizeof(Mover));
    }
}

// Whether the watch and its body can stay, and notice for themselves what has changed.
static bool still_serves(const TrWatch *watch, Mover mover) {
    return watch->collider == mover.collider && watch->actor == mover.actor && watch->body == mover.body &&
           watch->known && !tr_shape_has_triangles(&(TrShape){.kind = (TrShapeKind)watch->stance.shape[0]});
}

static void read_movers(TrCollision *collision, TrTape *tape, size_t count_before) {
    TR_RESERVE(collision->movers, collision->movers.count);
    const char *place = tr_tape_advance(tape, collision->movers.count * sizeof(Mover));
    for (size_t i = 0; i < collision->movers.count; i++) {
        Mover mover;
        memcpy(&mover, place + i * sizeof mover, sizeof mover);
        TrWatch *watch = &collision->movers.items[i];
        watch->indexed = false;
        if (i < count_before && still_serves(watch, mover)) {
            continue;
        }
        watch->collider = mover.collider;
        watch->actor = mover.actor;
        watch->body = mover.body;
        watch->known = watch->sound = watch->meshed = false;
        TrBody *body = &collision->bodies.items[mover.body];
        body->collider = mover.collider;
        body->actor = mover.actor;
        body->watch = (uint32_t)i;
        body->settled = false;
        body->mesh = NULL;
        body->era = 0;
        tr_audit_schedule(collision, mover.body);
    }
    for (size_t i = 0; i < collision->spare_bodies.count; i++) {
        collision->bodies.items[collision->spare_bodies.items[i]] = (TrBody){0};
        tr_audit_schedule(collision, collision->spare_bodies.items[i]);
    }
    collision->strays.count = collision->settling.count = collision->stray_tests = 0;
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
    TR_RESERVE(collision->bodies, collision->bodies.count);
    TR_RESERVE(collision->turns, collision->bodies.count);
    TR_RESERVE(collision->index.places, collision->bodies.count);
    if (tape->reading) {
        read_movers(collision, tape, movers_before);
    } else {
        write_movers(collision, tape);
    }
}

static void release_held(TrCollisionCopy *copy, TrCollision *collision) {
    while (copy->meshes.count) {
        tr_meshes_release(&collision->meshes, copy->meshes.items[--copy->meshes.count].mesh);
    }
}

static void hold_meshes(TrCollisionCopy *copy, TrCollision *collision) {
    release_held(copy, collision);
    for (uint32_t id = 1; collision->meshes.count && id < collision->bodies.count; id++) {
        const TrBody *body = &collision->bodies.items[id];
        if (body->mesh) {
            const TrWatch *watch = tr_body_watch(collision, body);
            TrHeldMesh held = {body->mesh, body->model_serial, id, .meshed = watch->meshed};
            memcpy(held.shape, watch->stance.shape, sizeof held.shape);
            body->mesh->users++;
            TR_PUSH(copy->meshes, held);
        }
    }
}

void tr_collision_copy_take(TrCollisionCopy *copy, TrCollision *collision, uint64_t *last_edition) {
    collision->edition = collision->edition ? collision->edition : ++*last_edition;
    collision->fixed_edition = collision->fixed_edition ? collision->fixed_edition : ++*last_edition;
    copy->asset_changes = collision->asset_changes;
    copy->overlaps.at = 0;
    TR_TAPE_ARRAY(&copy->overlaps, collision->overlaps);
    if (copy->edition != collision->edition) {
        copy->edition = collision->edition;
        copy->bodies.at = 0;
        tape_bodies(collision, &copy->bodies);
        hold_meshes(copy, collision);
    }
    if (copy->fixed_edition != collision->fixed_edition) {
        copy->fixed_edition = collision->fixed_edition;
        copy->fixed.at = 0;
        tape_fixed(collision, &copy->fixed);
    }
}

// Even a mover keeps the mesh that it had, so a missing refresh is found in the same frame as it was the first time.
static void give_back(TrCollision *collision, const TrHeldMesh *held) {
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

void tr_collision_copy_restore(const TrCollisionCopy *copy, TrCollision *collision) {
    TrTape tape = tr_tape_reader(&copy->overlaps);
    TR_TAPE_ARRAY(&tape, collision->overlaps);
    if (collision->edition == copy->edition) {
        return;
    }
    for (size_t id = 1; collision->meshes.count && id < collision->bodies.count; id++) {
        tr_meshes_release(&collision->meshes, collision->bodies.items[id].mesh);
    }
    tape = tr_tape_reader(&copy->bodies);
    tape_bodies(collision, &tape);
    if (collision->fixed_edition != copy->fixed_edition) {
        tape = tr_tape_reader(&copy->fixed);
        tape_fixed(collision, &tape);
    }
    for (size_t i = 0; i < copy->meshes.count; i++) {
        give_back(collision, &copy->meshes.items[i]);
    }
    collision->asset_changes = copy->asset_changes;
    collision->edition = copy->edition;
    collision->fixed_edition = copy->fixed_edition;
}

void tr_collision_copy_free(TrCollisionCopy *copy, TrCollision *collision) {
    release_held(copy, collision);
    free(copy->meshes.items);
    free(copy->overlaps.bytes);
    free(copy->bodies.bytes);
    free(copy->fixed.bytes);
    *copy = (TrCollisionCopy){0};
}
