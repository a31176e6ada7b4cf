// Queries along a line: rays and sweeps.
#include "systems/collision/bodies.h"
#include "systems/collision/marks.h"
#include "systems/collision/rules.h"
#include "world/engine.h"

#include <float.h>
#include <string.h>

typedef struct Cast {
    TrCollision *collision;
    const TrQueryFilter *filter;
    TrRay ray;
    const TrSolid *mover; // NULL for a ray
    bool still;           // the mover goes nowhere, so it meets only what it is inside
    bool wants_all;       // in the collision's `hits`
    float distance;       // beyond which nothing is wanted
    TrIndexItemKinds kinds;
    TrQueryHit *nearest;
} Cast;

// The bits of a distance that is not negative rise with it.
static TrRank rank_of(const TrQueryHit *hit) {
    uint32_t bits = 0;
    if (hit->distance > 0) {
        memcpy(&bits, &hit->distance, sizeof bits);
    }
    return (TrRank){{bits, hit->actor->tr_order, hit->collider->tr_order, 0}};
}

static bool comes_before(const TrQueryHit *a, const TrQueryHit *b) {
    TrRank rank_a = rank_of(a), rank_b = rank_of(b);
    return tr_rank_compare(&rank_a, &rank_b) < 0;
}

static bool meets(const Cast *cast, const TrSolid *target, TrImpact *impact) {
    if (!cast->mover) {
        return tr_solid_raycast(target, cast->ray, cast->distance, impact);
    }
    return tr_solid_sweep(cast->mover, cast->ray.direction, cast->distance, target, impact) &&
           (!cast->still || impact->started_inside);
}

static void try_body(Cast *cast, uint32_t id) {
    const TrBody *body = &cast->collision->bodies.items[id];
    TrImpact impact;
    // A ray that misses a simple shape costs less than a visit to the collider.
    bool costly = cast->mover || body->solid.kind == TR_SOLID_MESH;
    if ((costly && !tr_filter_passes(cast->filter, body->collider)) || !meets(cast, &body->solid, &impact) ||
        (!costly && !tr_filter_passes(cast->filter, body->collider))) {
        return;
    }
    TrQueryHit hit = {body->collider->actor, body->collider,        impact.distance, impact.point,
                      impact.normal,         impact.started_inside, impact.depth};
    if (cast->wants_all) {
        TR_PUSH(cast->collision->hits, hit);
        TR_PUSH(cast->collision->order.ranks, rank_of(&hit));
    } else if (!cast->nearest->actor || comes_before(&hit, cast->nearest)) {
        *cast->nearest = hit;
        cast->distance = hit.distance;
    }
}

// Casts that are followed together.
typedef struct Wave {
    Cast *casts;
    float distances[TR_TREE_WAVE];
} Wave;

// Takes like shapes together, so that the exact tests branch much as they did for the one before.
static void try_bodies(void *context, TrIdPair *met, size_t count) {
    Wave *wave = context;
    const TrBody *bodies = wave->casts->collision->bodies.items;
    uint64_t kinds[TR_SOLID_MESH + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const TrBody *body = &bodies[met[i].b];
        kinds[body->solid.kind] |= tr_bit(i);
        TR_PREFETCH(&body->solid.axes[2].z);
        TR_PREFETCH(&body->collider->alive);
        TR_PREFETCH(&body->collider->enabled);
    }
    for (size_t kind = 0; kind < TR_COUNT_OF(kinds); kind++) {
        for (uint64_t left = kinds[kind]; left; left &= left - 1) {
            TrIdPair pair = met[tr_lowest_bit(left)];
            try_body(&wave->casts[pair.a], pair.b);
            wave->distances[pair.a] = wave->casts[pair.a].distance;
        }
    }
}

// At most TR_TREE_WAVE casts.
static void follow(const TrCollision *collision, Cast *casts, const TrPath *paths, size_t count) {
    Wave wave = {.casts = casts};
    for (size_t i = 0; i < count; i++) {
        wave.distances[i] = casts[i].distance;
    }
    tr_index_cast(&collision->index, casts->kinds, paths, wave.distances, count, try_bodies, &wave);
}

static bool is_finite(vec3s v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static bool is_zero(vec3s v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

// Casts at most TR_TREE_WAVE rays like `model`, and gives how many hit.
// A ray that is not finite, or has no direction, meets nothing.
static size_t cast_rays(const Cast *model, const TrRay *rays, size_t count, TrQueryHit *hits) {
    Cast casts[TR_TREE_WAVE];
    TrPath paths[TR_TREE_WAVE];
    size_t sound = 0, hit_count = 0;
    bool may_hit = model->distance >= 0 && tr_index_has_any(&model->collision->index, model->kinds);
    for (size_t i = 0; i < count; i++) {
        TrRay ray = rays[i];
        hits[i] = (TrQueryHit){0};
        if (may_hit && is_finite(ray.origin) && is_finite(ray.direction) && !is_zero(ray.direction)) {
            ray.direction = tr_vec3_normalize(ray.direction);
            casts[sound] = *model;
            casts[sound].ray = ray;
            casts[sound].nearest = &hits[i];
            paths[sound++] = tr_path(ray.origin, ray.direction, tr_vec3(0, 0, 0));
        }
    }
    if (sound) {
        follow(model->collision, casts, paths, sound);
    }
    for (size_t i = 0; i < sound; i++) {
        hit_count += casts[i].nearest->actor != NULL;
    }
    return hit_count;
}

size_t tr_world_raycast_batch_(TrWorld *world, const TrRay *rays, size_t count, float distance, TrQueryHit *hits,
                               const TrQueryFilter *filter) {
    if (count && (!rays || !hits)) {
        tr_fail(world, "a batch of %zu rays needs an array of rays and one of hits, not NULL", count);
        return 0;
    }
    if (!world || !tr_filter_check(world, filter)) {
        for (size_t i = 0; i < count; i++) {
            hits[i] = (TrQueryHit){0};
        }
        return 0;
    }
    size_t hit_count = 0;
    const Cast model = {tr_collision_of(world), filter, .distance = distance, .kinds = tr_marks_prepare(world, filter)};
    for (size_t first = 0; first < count; first += TR_TREE_WAVE) {
        hit_count +=
            cast_rays(&model, rays + first, count - first < TR_TREE_WAVE ? count - first : TR_TREE_WAVE, hits + first);
    }
    for (size_t i = 0; hit_count && world->engine->call.method && i < count; i++) {
        TR_REACH(world, hits[i].actor);
    }
    return hit_count;
}

TrQueryHit tr_world_raycast_(TrWorld *world, vec3s origin, vec3s direction, float distance,
                             const TrQueryFilter *filter) {
    TrQueryHit hit;
    tr_world_raycast_batch_(world, &(TrRay){origin, direction}, 1, distance, &hit, filter);
    return hit;
}

size_t tr_world_raycast_all_(TrWorld *world, vec3s origin, vec3s direction, float distance, TrQueryHit *hits,
                             size_t capacity, const TrQueryFilter *filter) {
    if (!world || !tr_filter_check(world, filter)) {
        return 0;
    }
    TrCollision *collision = tr_collision_of(world);
    TrIndexItemKinds kinds = tr_marks_prepare(world, filter);
    collision->hits.count = collision->order.ranks.count = 0;
    TrQueryHit unused;
    cast_rays(&(Cast){collision, filter, .wants_all = true, .distance = distance, .kinds = kinds},
              &(TrRay){origin, direction}, 1, &unused);
    tr_order_sort(&collision->order);
    for (size_t i = 0; hits && i < capacity && i < collision->hits.count; i++) {
        hits[i] = collision->hits.items[tr_order_at(&collision->order, i)];
        TR_REACH(world, hits[i].actor);
    }
    return collision->hits.count;
}

TrQueryHit tr_world_sweep_(TrWorld *world, TrShape shape, vec3s position, versors rotation, vec3s move,
                           const TrQueryFilter *filter) {
    if (tr_shape_has_triangles(&shape)) {
        tr_fail(world, "a mesh cannot be swept: use a box, a sphere or a capsule");
    }
    TrSolid mover;
    if (!world || !tr_filter_check(world, filter) || !is_finite(move) ||
        !tr_shape_solid(&shape, NULL, &(TrTransform){position, rotation, {{1, 1, 1}}}, &mover)) {
        return (TrQueryHit){0};
    }
    double length = sqrt((double)move.x * move.x + (double)move.y * move.y + (double)move.z * move.z);
    TrQueryHit hit = {0};
    Cast cast = {tr_collision_of(world),
                 filter,
                 {position, is_zero(move) ? TR_UP : tr_vec3_normalize(move)},
                 &mover,
                 .still = is_zero(move),
                 .distance = (float)fmin(length, FLT_MAX),
                 .nearest = &hit};
    TrBounds bounds = tr_solid_bounds(&mover);
    vec3s reach = glms_vec3_maxv(glms_vec3_sub(bounds.max, position), glms_vec3_sub(position, bounds.min));
    cast.kinds = tr_marks_prepare(world, filter);
    TrPath path = tr_path(position, cast.ray.direction, reach);
    follow(tr_collision_of(world), &cast, &path, 1);
    TR_REACH(world, hit.actor);
    return hit;
}
