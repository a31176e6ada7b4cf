// Keeps the bodies and their index true to the colliders. None of it runs game code.
#ifndef TR_SYSTEMS_COLLISION_BODIES_H
#define TR_SYSTEMS_COLLISION_BODIES_H

#include "systems/collision/stance.h"

static inline bool tr_shape_has_triangles(const TrShape *shape) {
    return shape->kind == TR_SHAPE_MESH || shape->kind == TR_SHAPE_MODEL;
}

static inline void tr_bodies_changed(TrCollision *collision, bool fixed_too) {
    collision->edition = 0;
    if (fixed_too) {
        collision->fixed_edition = 0;
    }
}

static inline TrWatch *tr_body_watch(TrCollision *collision, const TrBody *body) {
    return &(body->settled ? &collision->settled : &collision->movers)->items[body->watch];
}

static inline TrBounds tr_body_bounds(const TrBody *body) {
    TrBounds bounds;
    tr_bounds_move(&bounds, &body->own_bounds, body->solid.center);
    return bounds;
}

// False if the shape takes no part. `mesh` is for one that has triangles, and may be NULL.
bool tr_shape_solid(const TrShape *shape, const TrSharedMesh *mesh, const TrTransform *pose, TrSolid *solid);

// It has no triangles, and there is an error, if the shape is malformed. `owner` is NULL for a query's shape.
TrSharedMesh *tr_shape_mesh(TrWorld *world, const TrShape *shape, const TrColliderComponent *owner);

// The id of the collider's body, or 0. A collider may outlive its world by the rest of a frame.
static inline uint32_t tr_body_of(const TrColliderComponent *collider) {
    return collider && collider->alive ? collider->tr_body : 0;
}

// Makes room in each table that goes by body.
void tr_bodies_reserve(TrCollision *collision);

// Reads one mover, and moves it in the index or stages it for tr_index_commit_late.
void tr_watch_follow(TrWorld *world, TrCollision *collision, TrWatch *watch);

// Refreshes each collider whose model has been loaded or freed since it was read.
void tr_bodies_follow_models(TrWorld *world, TrCollision *collision);

// The pass's look leaves the index tidy, and fills `settling`.
typedef enum TrLook { TR_LOOK_FOR_QUERY, TR_LOOK_FOR_PASS } TrLook;

// Reads every mover. Afterwards each body that takes part is in the index.
void tr_bodies_look(TrWorld *world, TrLook look);

// As a mover, unless the collider is on its way out.
void tr_body_add(TrWorld *world, TrColliderComponent *collider);

// Reads a mover for the last time, and stages it for the index if it takes part. Gives whether it does.
bool tr_body_settle(TrWorld *world, uint32_t id);

// Makes a settled body a mover again, as it was last read, so that it settles anew after the next pass.
void tr_body_unsettle(TrCollision *collision, uint32_t id);

// False if they are one actor's, or do not intersect. It leaves `overlap` 0.
static inline bool tr_bodies_intersect(const TrBody *a, const TrBody *b, TrPair *pair) {
    const TrBody *first = a->actor->id < b->actor->id ? a : b;
    const TrBody *second = first == a ? b : a;
    pair->a = first->collider;
    pair->b = second->collider;
    pair->overlap = 0;
    return a->actor != b->actor && tr_solids_intersect(&first->solid, &second->solid, &pair->penetration);
}

// Notes when a body is to be audited. Call it whenever the body's list or its mesh changes, or it becomes spare.
void tr_audit_schedule(TrCollision *collision, uint32_t id);

// Unsettles each of the crowd that has changed channel or answers more, since it may have pairs that were not kept.
void tr_fixed_check_answers(TrCollision *collision);

// Stops looking at those of these bodies that are still fixed, and were movers already in `era`.
void tr_fixed_settle(TrWorld *world, TrBodyIds *ids, uint64_t era);

// Drops the fixed pairs that have lost a body.
void tr_fixed_sweep_pairs(TrCollision *collision);

#endif
