#include "systems/collision/bodies.h"

#include "content/asset_data.h"
#include "systems/assets/assets.h"
#include "systems/collision/marks.h"
#include "systems/model/pose.h"
#include "world/component.h"
#include "world/object.h"

#include <inttypes.h>

// Once more than one mover in this many has changed, it is quicker to index them all.
enum { FEW_CHANGES = 4 };

bool tr_shape_solid(const TrShape *shape, const TrSharedMesh *mesh, const TrTransform *pose, TrSolid *solid) {
    switch (shape->kind) {
    case TR_SHAPE_BOX:
        return tr_solid_box(solid, pose, shape->box.size);
    case TR_SHAPE_SPHERE:
        return tr_solid_sphere(solid, pose, shape->sphere.radius);
    case TR_SHAPE_CAPSULE:
        return tr_solid_capsule(solid, pose, shape->capsule.radius, shape->capsule.height);
    case TR_SHAPE_MESH:
    case TR_SHAPE_MODEL:
        return mesh && tr_solid_mesh(solid, pose, mesh->triangles);
    }
    return false;
}

static TrSharedMesh *model_mesh(TrWorld *world, TrAsset model) {
    TrMeshCache *cache = &tr_collision_of(world)->meshes;
    uint64_t serial = tr_assets_serial(world->engine, model);
    TrSharedMesh *mesh = serial ? tr_meshes_acquire_model(cache, serial) : NULL;
    if (mesh) {
        return mesh;
    }
    TrShape shape = tr_pose_rest_shape(tr_assets_model(world->engine, model));
    mesh = serial ? tr_meshes_add_model(cache, serial, &shape) : tr_meshes_acquire(cache, &shape);
    tr_list_free(&shape.mesh.positions);
    return mesh;
}

TrSharedMesh *tr_shape_mesh(TrWorld *world, const TrShape *shape, const TrColliderComponent *owner) {
    if (shape->kind == TR_SHAPE_MODEL) {
        return model_mesh(world, shape->model.model);
    }
    TrSharedMesh *mesh = tr_meshes_acquire(&tr_collision_of(world)->meshes, shape);
    if (mesh->triangles) {
        return mesh;
    }
    const void *caller =
        world->engine->call.object ? world->engine->call.object : tr_as(TrObject, world->engine->instance);
    const char *whose = owner ? owner->actor->tr_class->name.text : "a query";
    size_t positions = shape->mesh.positions.count, indices = shape->mesh.indices.count;
    if (mesh->bad_index < indices) {
        tr_object_fail_(owner ? owner : caller,
                        "the mesh of %s has the index %" PRIu32 " at indices[%zu], but only %zu positions", whose,
                        shape->mesh.indices.items[mesh->bad_index], mesh->bad_index, positions);
    } else {
        tr_object_fail_(owner ? owner : caller, "the mesh of %s has %zu %s, but each triangle takes three", whose,
                        indices ? indices : positions, indices ? "indices" : "positions and no indices");
    }
    return mesh;
}

static TrWatches *watches_of(TrCollision *collision, const TrBody *body) {
    return body->settled ? &collision->settled : &collision->movers;
}

static void unindex(TrCollision *collision, TrWatch *watch) {
    watch->placed = false;
    if (watch->indexed) {
        watch->indexed = false;
        tr_index_remove(&collision->index, watch->body);
    }
}

static void read_mesh(TrWorld *world, const TrWatch *watch, TrBody *body) {
    if (watch->meshed && tr_watch_keeps_shape(watch)) {
        return;
    }
    const TrShape *shape = &watch->collider->shape;
    TrSharedMesh *old = body->mesh;
    tr_collision_of(world)->edition = 0;
    body->mesh = tr_shape_has_triangles(shape) ? tr_shape_mesh(world, shape, watch->collider) : NULL;
    body->model_serial = shape->kind == TR_SHAPE_MODEL ? tr_assets_serial(world->engine, shape->model.model) : 0;
    tr_meshes_release(&tr_collision_of(world)->meshes, old);
    tr_audit_schedule(tr_collision_of(world), watch->body);
}

static void read_body(TrWorld *world, TrWatch *watch) {
    TrBody *body = &tr_collision_of(world)->bodies.items[watch->body];
    const TrColliderComponent *collider = watch->collider;
    if (body->mesh || tr_shape_has_triangles(&collider->shape)) {
        read_mesh(world, watch, body);
    }
    watch->stance.actor = watch->actor->transform;
    watch->stance.offset = collider->offset;
    tr_shape_summarize(&collider->shape, watch->stance.shape);
    watch->known = watch->meshed = true;
    TrTransform pose = tr_transform_compose(watch->actor->transform, collider->offset);
    watch->sound = tr_shape_solid(&collider->shape, body->mesh, &pose, &body->solid);
    if (watch->sound) {
        body->own_bounds = tr_solid_own_bounds(&body->solid);
    }
}

// Most colliders lie at their actor's origin. Adding that offset changes nothing, unless it is the sign of a zero.
static inline vec3s center_of(const TrWatch *watch) {
    static const vec3s NONE;
    const vec3s *offset = &watch->collider->offset.position;
    vec3s position = watch->actor->transform.position;
    bool centered = !tr_difference_of_vectors(offset, &NONE) && fabsf(position.x * position.y * position.z) > 0;
    return centered ? position : tr_transform_point(watch->actor->transform, *offset);
}

// The same as reading it, for a body that keeps its form: its axes and sizes stand.
static inline void shift_body(TrWorld *world, TrCollision *collision, TrWatch *watch) {
    vec3s center = center_of(watch);
    if (!watch->sound || !isfinite(center.x + center.y + center.z)) {
        read_body(world, watch);
        return;
    }
    watch->stance.actor.position = watch->actor->transform.position;
    collision->bodies.items[watch->body].solid.center = center;
}

static inline void reread(TrWorld *world, TrCollision *collision, TrWatch *watch) {
    if (!tr_watch_keeps_form(watch)) {
        read_body(world, watch);
        watch->placed = false;
    } else if (!tr_watch_keeps_place(watch)) {
        shift_body(world, collision, watch);
        watch->placed = false;
    }
}

static inline void stage(TrCollision *collision, TrWatch *watch) {
    const TrBody *body = &collision->bodies.items[watch->body];
    watch->indexed = true;
    tr_bounds_move(tr_index_stage(&collision->index, watch->body), &body->own_bounds, body->solid.center);
}

static inline void restage(TrCollision *collision, TrWatch *watch) {
    watch->indexed = false;
    watch->placed = watch->collider->enabled;
    if (watch->sound && watch->placed) {
        stage(collision, watch);
    }
}

static void place(TrCollision *collision, TrWatch *watch) {
    if (!watch->sound) {
        unindex(collision, watch);
    } else if (watch->indexed) {
        TrBounds bounds = tr_body_bounds(&collision->bodies.items[watch->body]);
        tr_index_move(&collision->index, watch->body, &bounds);
    } else {
        stage(collision, watch);
    }
    watch->placed = true;
}

void tr_watch_follow(TrWorld *world, TrCollision *collision, TrWatch *watch) {
    if (watch->collider->enabled) {
        reread(world, collision, watch);
        if (!watch->placed) {
            place(collision, watch);
        }
    }
}

static void renew(TrCollision *collision, uint32_t id);

void tr_bodies_follow_models(TrWorld *world, TrCollision *collision) {
    if (!collision->meshes.count || collision->asset_changes == tr_assets_changes(world->engine)) {
        return;
    }
    collision->asset_changes = tr_assets_changes(world->engine);
    for (uint32_t id = 1; id < collision->bodies.count; id++) {
        const TrBody *body = &collision->bodies.items[id];
        const uint32_t *shape = body->mesh ? tr_body_watch(collision, body)->stance.shape : NULL;
        if (shape && shape[0] == TR_SHAPE_MODEL &&
            body->model_serial != tr_assets_serial(world->engine, (TrAsset)shape[1])) {
            renew(collision, id);
        }
    }
}

// Stages the first `count` movers, and nothing else.
static void start_indexing(TrCollision *collision, size_t count) {
    collision->index.staged.ids.count = collision->index.staged.bounds.count = 0;
    for (size_t i = 0; i < count; i++) {
        restage(collision, &collision->movers.items[i]);
    }
}

// Gives the next mover from `first` on that the index lacks as it stands, or their count. The marks cover those passed.
static TR_OUT_OF_LINE size_t skip_placed(TrCollision *collision, size_t first) {
    const TrWatch *watch = collision->movers.items + first, *end = collision->movers.items + collision->movers.count;
    TrMarks marks = collision->marks;
    for (; watch < end && (!watch->collider->enabled || (watch->placed && tr_watch_is_current(watch))); watch++) {
        tr_marks_cover(&marks, watch->collider);
    }
    collision->marks.channels = marks.channels;
    collision->marks.responses = marks.responses;
    return (size_t)(watch - collision->movers.items);
}

void tr_bodies_look(TrWorld *world, TrLook look) {
    enum { AHEAD = 12 };
    TrCollision *collision = tr_collision_of(world);
    TrWatch *movers = collision->movers.items;
    size_t count = collision->movers.count;
    bool for_pass = look == TR_LOOK_FOR_PASS;
    size_t moves_left = for_pass ? 0 : count / FEW_CHANGES;
    bool indexing = for_pass && collision->index.untidy; // from then on each is staged while its memory is at hand
    collision->looks += count;
    if (for_pass) {
        collision->settling.count = 0;
    } else {
        collision->marks.channels = 0;
        collision->marks.responses = (TrResponses){0};
    }
    for (size_t i = 0; i < count; i++) {
        if (!for_pass && !indexing) {
            i = skip_placed(collision, i);
            if (i == count) {
                break;
            }
        }
        if (i + 2 * (size_t)AHEAD < count) {
            TR_PREFETCH(&movers[i + 2 * (size_t)AHEAD]);
            TR_PREFETCH(&movers[i + 2 * (size_t)AHEAD].stance.offset);
        }
        if (i + AHEAD < count) {
            if (indexing) {
                const TrBody *body = &collision->bodies.items[movers[i + AHEAD].body];
                TR_PREFETCH(&body->solid.center);
                TR_PREFETCH(&body->own_bounds.max);
            }
            TR_PREFETCH(&movers[i + AHEAD].actor->transform);
            TR_PREFETCH(&movers[i + AHEAD].actor->transform.scale.z);
            TR_PREFETCH(&movers[i + AHEAD].collider->enabled);
            TR_PREFETCH(&movers[i + AHEAD].collider->fixed);
            TR_PREFETCH(&movers[i + AHEAD].collider->shape.capsule);
        }
        TrWatch *watch = &movers[i];
        if (!for_pass) {
            tr_marks_cover(&collision->marks, watch->collider);
        } else if (watch->collider->fixed) {
            TR_PUSH(collision->settling, watch->body);
        }
        if (watch->collider->enabled) {
            reread(world, collision, watch);
        }
        if (indexing) {
            restage(collision, watch);
        } else if (watch->collider->enabled && !watch->placed) {
            indexing = !moves_left--;
            if (indexing) {
                start_indexing(collision, i + 1);
            } else {
                place(collision, watch);
            }
        }
    }
    (indexing ? tr_index_commit_moving : tr_index_commit_late)(&collision->index);
}

static TrWatch *enlist(TrCollision *collision, TrWatch watch, bool settled) {
    TrBody *body = &collision->bodies.items[watch.body];
    body->settled = settled;
    body->era = ++collision->era;
    tr_bodies_changed(collision, settled);
    TrWatches *watches = watches_of(collision, body);
    body->watch = (uint32_t)watches->count;
    TR_PUSH(*watches, watch);
    tr_audit_schedule(collision, watch.body);
    if (!settled) {
        tr_marks_add(collision, watch.body);
    }
    return tr_body_watch(collision, body);
}

static void start_moving(TrCollision *collision, TrColliderComponent *collider) {
    enlist(collision, (TrWatch){collider, collider->actor, .body = collider->tr_body}, false);
}

// Takes the body out of its list and out of the index, and gives its watch.
static TrWatch withdraw(TrCollision *collision, uint32_t id) {
    TrBody *body = &collision->bodies.items[id];
    TrWatches *watches = watches_of(collision, body);
    TrWatch *place = tr_body_watch(collision, body);
    unindex(collision, place);
    TrWatch watch = *place;
    *place = watches->items[--watches->count];
    collision->bodies.items[place->body].watch = body->watch;
    if (body->settled && body->crowd) {
        TrCrowded last = collision->crowd.items[--collision->crowd.count];
        collision->crowd.items[body->crowd - 1] = last;
        collision->bodies.items[last.body].crowd = body->crowd;
        collision->fixed_pairs_lapsed = true;
    }
    body->crowd = 0;
    tr_bodies_changed(collision, body->settled);
    body->settled = false;
    return watch;
}

bool tr_body_settle(TrWorld *world, uint32_t id) {
    TrCollision *collision = tr_collision_of(world);
    reread(world, collision, tr_body_watch(collision, &collision->bodies.items[id]));
    TrWatch *watch = enlist(collision, withdraw(collision, id), true);
    if (watch->sound) {
        stage(collision, watch);
    }
    return watch->sound;
}

void tr_body_unsettle(TrCollision *collision, uint32_t id) {
    enlist(collision, withdraw(collision, id), false);
}

static void renew(TrCollision *collision, uint32_t id) {
    start_moving(collision, withdraw(collision, id).collider);
}

void tr_bodies_reserve(TrCollision *collision) {
    size_t count = collision->bodies.count;
    TR_RESERVE(collision->bodies, count);
    TR_RESERVE(collision->turns, count);
    while (collision->marks.notes.count < count) {
        TR_PUSH(collision->marks.notes, 0);
    }
}

void tr_body_add(TrWorld *world, TrColliderComponent *collider) {
    if (!collider->alive || collider->tr_flags & TR_FLAG_LEAVING) {
        return;
    }
    TrCollision *collision = tr_collision_of(world);
    uint32_t id;
    if (collision->spare_bodies.count) {
        id = collision->spare_bodies.items[--collision->spare_bodies.count];
    } else {
        id = (uint32_t)collision->body_count + 1;
        collision->bodies.count = (size_t)id + 1;
        tr_bodies_reserve(collision);
        TR_RESERVE(collision->spare_bodies, collision->bodies.capacity);
    }
    collision->body_count++;
    world->reach.wanted = true;
    collision->bodies.items[id] = (TrBody){.collider = collider, .actor = collider->actor};
    collider->tr_body = id;
    start_moving(collision, collider);
}

void tr_collision_add(TrWorld *world, TrComponent *component) {
    TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
    if (collider) {
        const TrClass *owner = collider->actor->tr_class;
        collider->fixed |= owner->flags & TR_CLASS_FIXED && collider->tr_order <= owner->component_count;
        if (collider->fits_mesh) {
            tr_collider_fit_own_mesh(collider);
        }
        tr_body_add(world, collider);
    }
}

void tr_collision_remove(TrWorld *world, TrComponent *component) {
    TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
    uint32_t id = tr_body_of(collider);
    if (id) {
        TrCollision *collision = tr_collision_of(world);
        tr_marks_check(world, id);
        withdraw(collision, id);
        tr_meshes_release(&collision->meshes, collision->bodies.items[id].mesh);
        collision->bodies.items[id].mesh = NULL;
        collision->bodies.items[id].collider = NULL;
        tr_audit_schedule(collision, id);
        TR_PUSH(collision->spare_bodies, id);
        collision->body_count--;
        collider->tr_body = 0;
    }
}

void tr_collider_refresh_(TrColliderComponent *collider) {
    uint32_t id = tr_body_of(collider);
    if (id) {
        if (collider->fits_mesh) {
            tr_collider_fit_own_mesh(collider);
        }
        renew(tr_collision_of(collider->actor->world), id);
        tr_colliders_moved(collider->actor);
        TR_REACH(collider->actor->world, collider);
    }
}

bool tr_collider_solid(const TrColliderComponent *collider, TrSolid *solid) {
    uint32_t id = tr_body_of(collider);
    if (!id) {
        TrTransform pose = tr_component_world_transform(collider);
        return collider && tr_shape_solid(&collider->shape, NULL, &pose, solid);
    }
    TrWorld *world = collider->actor->world;
    TrCollision *collision = tr_collision_of(world);
    const TrBody *body = &collision->bodies.items[id];
    TrWatch *watch = tr_body_watch(collision, body);
    if (!body->settled) {
        TR_REACH(world, collider);
        reread(world, collision, watch);
    }
    *solid = body->solid;
    return watch->sound;
}
