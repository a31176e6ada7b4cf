#include "sim/collision_bodies.h"

#include "sim/component.h"
#include "sim/object.h"

#include <inttypes.h>
#include <string.h>

// Indexing a body costs about as much as testing this many strays.
enum { INDEXING_COST = 8 };

bool tr_shape_solid(const TrShape *shape, const TrSharedMesh *mesh, const TrTransform *pose, TrSolid *solid) {
    switch (shape->kind) {
    case TR_SHAPE_BOX:
        return tr_solid_box(solid, pose, shape->box.size);
    case TR_SHAPE_SPHERE:
        return tr_solid_sphere(solid, pose, shape->sphere.radius);
    case TR_SHAPE_CAPSULE:
        return tr_solid_capsule(solid, pose, shape->capsule.radius, shape->capsule.height);
    case TR_SHAPE_MESH:
        return mesh && tr_solid_mesh(solid, pose, mesh->triangles);
    }
    return false;
}

TrSharedMesh *tr_shape_mesh(TrWorld *world, const TrShape *shape, const TrColliderComponent *owner) {
    size_t bad = 0;
    TrSharedMesh *mesh = tr_meshes_acquire(&world->collision.meshes, shape, &bad);
    if (!mesh) {
        const void *caller =
            world->engine->call.object ? world->engine->call.object : tr_as(TrObject, world->engine->instance);
        tr_object_fail_(owner ? owner : caller,
                        "the mesh of %s has the index %" PRIu32 " at indices[%zu], but only %zu positions",
                        owner ? owner->actor->tr_class->name.text : "a query", shape->mesh.indices.items[bad], bad,
                        (size_t)shape->mesh.positions.count);
    }
    return mesh;
}

// The part of a stance that tells one shape from another. Every variant has storage of its own, so none is misread.
static inline void summarize(const TrShape *shape, uint32_t summary[4]) {
    uint32_t mesh_counts[] = {(uint32_t)shape->mesh.positions.count, (uint32_t)shape->mesh.indices.count};
    summary[0] = (uint32_t)shape->kind;
    summary[1] = summary[2] = summary[3] = 0;
    if (shape->kind == TR_SHAPE_BOX) {
        memcpy(summary + 1, &shape->box, sizeof shape->box);
    } else if (shape->kind == TR_SHAPE_SPHERE) {
        memcpy(summary + 1, &shape->sphere, sizeof shape->sphere);
    } else if (shape->kind == TR_SHAPE_CAPSULE) {
        memcpy(summary + 1, &shape->capsule, sizeof shape->capsule);
    } else {
        memcpy(summary + 1, mesh_counts, sizeof mesh_counts);
    }
}

// By bits, so that NaN equals itself. `size` is a multiple of 8.
static inline uint64_t difference(const void *a, const void *b, size_t size) {
    uint64_t bits = 0;
    for (size_t at = 0; at < size; at += sizeof bits) {
        uint64_t word_a, word_b;
        memcpy(&word_a, (const char *)a + at, sizeof word_a);
        memcpy(&word_b, (const char *)b + at, sizeof word_b);
        bits |= word_a ^ word_b;
    }
    return bits;
}

static inline bool is_current(const TrBody *body) {
    if (!body->known || difference(&body->stance.actor, &body->actor->transform, sizeof(TrTransform))) {
        return false;
    }
    uint32_t shape[4];
    summarize(&body->collider->shape, shape);
    return !(difference(&body->stance.offset, &body->collider->offset, sizeof(TrTransform)) |
             difference(body->stance.shape, shape, sizeof shape));
}

bool tr_body_is_current(const TrBody *body) {
    return is_current(body);
}

static void unindex(TrCollision *collision, uint32_t id) {
    if (collision->bodies.items[id].indexed) {
        collision->bodies.items[id].indexed = false;
        tr_index_remove(&collision->index, id);
    }
}

static void read_mesh(TrWorld *world, TrBody *body, const uint32_t shape[4]) {
    const TrColliderComponent *collider = body->collider;
    if (!body->known || difference(body->stance.shape, shape, sizeof body->stance.shape)) {
        TrSharedMesh *old = body->mesh;
        body->mesh = collider->shape.kind == TR_SHAPE_MESH ? tr_shape_mesh(world, &collider->shape, collider) : NULL;
        tr_meshes_release(&world->collision.meshes, old);
    }
}

static void read_body(TrWorld *world, uint32_t id) {
    TrBody *body = &world->collision.bodies.items[id];
    const TrColliderComponent *collider = body->collider;
    uint32_t shape[4];
    summarize(&collider->shape, shape);
    if (body->mesh || collider->shape.kind == TR_SHAPE_MESH) {
        read_mesh(world, body, shape);
    }
    body->stance.actor = body->actor->transform;
    body->stance.offset = collider->offset;
    memcpy(body->stance.shape, shape, sizeof shape);
    body->known = true;
    TrTransform pose = tr_transform_compose(body->actor->transform, collider->offset);
    body->sound = tr_shape_solid(&collider->shape, body->mesh, &pose, &body->solid);
    if (body->sound) {
        body->bounds = tr_solid_bounds(&body->solid);
    }
    unindex(&world->collision, id);
}

void tr_body_update(TrWorld *world, uint32_t id) {
    if (!is_current(&world->collision.bodies.items[id])) {
        read_body(world, id);
    }
}

static void index_movers(TrCollision *collision) {
    for (size_t i = 0; i < collision->movers.count; i++) {
        TrBody *body = &collision->bodies.items[collision->movers.items[i]];
        body->indexed = body->known && body->sound && body->collider->enabled;
        if (body->indexed) {
            tr_index_stage(&collision->index, collision->movers.items[i], &body->bounds);
        }
    }
    tr_index_commit_moving(&collision->index);
    collision->strays.count = collision->stray_tests = 0;
}

static inline void prefetch_mover(const TrCollision *collision, size_t position) {
    enum { AHEAD = 8 };
    const uint32_t *ids = collision->movers.items;
    if (position + 2 * AHEAD < collision->movers.count) {
        const TrBody *soon = &collision->bodies.items[ids[position + AHEAD]];
        TR_PREFETCH(&collision->bodies.items[ids[position + 2 * AHEAD]]);
        TR_PREFETCH(&soon->actor->transform);
        TR_PREFETCH(&soon->collider->offset);
        TR_PREFETCH(&soon->collider->shape);
    }
}

void tr_bodies_look(TrWorld *world, size_t searches) {
    TrCollision *collision = &world->collision;
    size_t count = collision->movers.count;
    TR_RESERVE(collision->strays, count);
    collision->strays.count = collision->settling.count = 0;
    for (size_t i = 0; i < count; i++) {
        prefetch_mover(collision, i);
        uint32_t id = collision->movers.items[i];
        const TrBody *body = &collision->bodies.items[id];
        if (body->collider->fixed) {
            TR_PUSH(collision->settling, id);
        }
        if (!body->collider->enabled) {
            continue;
        }
        if (!is_current(body)) {
            read_body(world, id);
        }
        collision->strays.items[collision->strays.count] = id;
        collision->strays.count += body->sound && !body->indexed;
    }
    size_t budget = INDEXING_COST * count;
    collision->stray_tests += collision->strays.count * (searches <= budget ? searches : budget + 1);
    if (collision->stray_tests > budget) {
        index_movers(collision);
    }
}

static void start_moving(TrCollision *collision, uint32_t id) {
    TrBody *body = &collision->bodies.items[id];
    body->known = body->settled = false;
    body->mover = (uint32_t)collision->movers.count;
    body->era = ++collision->era;
    TR_PUSH(collision->movers, id);
}

void tr_body_stop_moving(TrCollision *collision, uint32_t id) {
    uint32_t place = collision->bodies.items[id].mover;
    uint32_t last = collision->movers.items[--collision->movers.count];
    collision->movers.items[place] = last;
    collision->bodies.items[last].mover = place;
    unindex(collision, id);
}

static void withdraw(TrCollision *collision, uint32_t id) {
    TrBody *body = &collision->bodies.items[id];
    if (body->settled) {
        body->settled = false;
        collision->fixed_pairs_lapsed = true;
        unindex(collision, id);
    } else {
        tr_body_stop_moving(collision, id);
    }
}

void tr_collision_add(TrWorld *world, TrComponent *component) {
    TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
    if (!collider || !collider->alive || collider->tr_flags & TR_FLAG_LEAVING) {
        return;
    }
    TrCollision *collision = &world->collision;
    uint32_t id;
    if (collision->spare_bodies.count) {
        id = collision->spare_bodies.items[--collision->spare_bodies.count];
    } else {
        id = (uint32_t)collision->body_count + 1;
        collision->bodies.count = (size_t)id + 1;
        TR_RESERVE(collision->bodies, collision->bodies.count);
        TR_RESERVE(collision->spare_bodies, collision->bodies.capacity);
    }
    collision->body_count++;
    collision->bodies.items[id] = (TrBody){.collider = collider, .actor = collider->actor};
    collider->tr_body = id;
    start_moving(collision, id);
}

// The id of the collider's body, or 0. A collider may outlive its world by the rest of a frame.
static uint32_t body_of(const TrColliderComponent *collider) {
    return collider && collider->alive ? collider->tr_body : 0;
}

void tr_collision_remove(TrWorld *world, TrComponent *component) {
    TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
    uint32_t id = body_of(collider);
    if (id) {
        TrCollision *collision = &world->collision;
        withdraw(collision, id);
        tr_meshes_release(&collision->meshes, collision->bodies.items[id].mesh);
        collision->bodies.items[id].mesh = NULL;
        collision->bodies.items[id].collider = NULL;
        TR_PUSH(collision->spare_bodies, id);
        collision->body_count--;
        collider->tr_body = 0;
    }
}

void tr_collision_add_actor(TrWorld *world, TrActor *actor) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        tr_collision_add(world, component);
    }
}

void tr_collision_remove_actor(TrWorld *world, TrActor *actor) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        tr_collision_remove(world, component);
    }
}

void tr_collider_refresh_(TrColliderComponent *collider) {
    uint32_t id = body_of(collider);
    if (id) {
        withdraw(&collider->actor->world->collision, id);
        start_moving(&collider->actor->world->collision, id);
    }
}

bool tr_collider_solid(const TrColliderComponent *collider, TrSolid *solid) {
    uint32_t id = body_of(collider);
    if (!id) {
        TrTransform pose = tr_component_world_transform(collider);
        return collider && tr_shape_solid(&collider->shape, NULL, &pose, solid);
    }
    TrWorld *world = collider->actor->world;
    const TrBody *body = &world->collision.bodies.items[id];
    if (!body->settled) {
        tr_body_update(world, id);
    }
    *solid = body->solid;
    return body->sound;
}
