#include "app/overlay/pick.h"

#include <troupe/troupe.h>

#include <math.h>

enum { MAX_HITS = 16 };

// As shares of the picture's height.
static const float RIGHT_AT = 0.02F;
static const float NEAR_TO = 0.15F;

const TrActor *tr_pick_by_id(const TrWorld *world, uint64_t id) {
    const TrActor *actor = id ? tr_pick_next(world, id - 1) : NULL;
    return actor && actor->id == id ? actor : NULL;
}

const TrActor *tr_pick_next(const TrWorld *world, uint64_t id) {
    const TrActor *first = NULL;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        if (actor->id > id) {
            return actor;
        }
        first = first ? first : actor;
    }
    return first;
}

const TrActor *tr_pick_previous(const TrWorld *world, uint64_t id) {
    const TrActor *before = NULL;
    const TrActor *last = NULL;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        before = actor->id < id ? actor : before;
        last = actor;
    }
    return before ? before : last;
}

static const TrActor *nearest_position(TrWorld *world, vec2s point, float share) {
    float reach = share * tr_game_size(tr_engine_game(tr_world_engine(world))).y;
    const TrActor *nearest = NULL;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TrProjected projected = tr_camera_project(tr_world_camera(world), actor->transform.position);
        float distance = glms_vec2_distance(projected.point, point);
        if (projected.visible && distance <= reach) {
            reach = distance;
            nearest = actor;
        }
    }
    return nearest;
}

// A collider that holds the camera is under every point, and so is passed over.
static const TrActor *collider_under(TrWorld *world, vec2s point) {
    TrRay ray = tr_camera_ray(tr_world_camera(world), point);
    TrQueryHit hits[MAX_HITS];
    size_t count = tr_world_raycast_all(world, ray.origin, ray.direction, INFINITY, hits, MAX_HITS);
    for (size_t i = 0; i < count && i < MAX_HITS; i++) {
        if (!hits[i].started_inside) {
            return hits[i].actor;
        }
    }
    return NULL;
}

const TrActor *tr_pick_at(TrWorld *world, vec2s point) {
    const TrActor *actor = nearest_position(world, point, RIGHT_AT);
    actor = actor ? actor : collider_under(world, point);
    return actor ? actor : nearest_position(world, point, NEAR_TO);
}
