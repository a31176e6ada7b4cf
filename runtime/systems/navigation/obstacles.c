#include "systems/navigation/obstacles.h"

#include "systems/character/move.h"
#include "systems/collision/bodies.h"
#include "systems/collision/rules.h"

#include <string.h>

// Adding 0 makes the two zeros one.
static uint64_t mix_floats(uint64_t hash, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float value = values[i] + 0.0F;
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ bits) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

static uint64_t hash_of(const TrSolid *solid, uint64_t mesh_hash) {
    uint64_t hash = mix_floats(tr_nav_mix(mesh_hash, solid->kind), solid->center.raw, 3);
    if (solid->kind != TR_SOLID_SPHERE) {
        hash = mix_floats(hash, solid->extent.raw, 3);
    }
    if (solid->kind == TR_SOLID_SPHERE || solid->kind == TR_SOLID_CAPSULE) {
        return mix_floats(hash, &solid->radius, 1);
    }
    for (int axis = 0; axis < 3; axis++) {
        hash = mix_floats(hash, solid->axes[axis].raw, 3);
    }
    return hash;
}

static bool may_be_in_the_way(const TrColliderComponent *collider, const TrWalker *walker) {
    bool blocks = (walker->blocked_by & tr_channel_bit(collider->channel)) |
                  (collider->responses.block & tr_channel_bit(walker->channel));
    return blocks && collider->shapes_paths && tr_collider_is_on(collider) &&
           (collider->fixed || !tr_character_of(collider->actor));
}

// By its own size, so that a tumbling crate does not come and go.
static bool is_small(const TrSolid *solid, const TrWalker *walker) {
    vec3s half = solid->extent;
    if (solid->kind == TR_SOLID_MESH) {
        TrBounds bounds = tr_solid_own_bounds(solid);
        half = glms_vec3_scale(glms_vec3_sub(bounds.max, bounds.min), 0.5F);
    } else if (solid->kind != TR_SOLID_BOX) {
        half = tr_vec3(solid->radius + (solid->kind == TR_SOLID_CAPSULE ? glms_vec3_norm(solid->extent) : 0), 0, 0);
    }
    return glms_vec3_max(half) <= walker->radius;
}

uint64_t tr_obstacles_find(TrWorld *world, const TrWalker *walker, const TrSolid *extra, TrObstacles *found) {
    TrCollision *collision = tr_collision_of(world);
    tr_bodies_follow_models(world, collision);
    found->count = 0;
    uint64_t sum = 0;
    for (size_t id = 1; id < collision->bodies.count; id++) {
        const TrBody *body = &collision->bodies.items[id];
        const TrColliderComponent *collider = body->collider;
        TrSolid solid;
        if (!collider || !may_be_in_the_way(collider, walker) || !tr_collider_solid(collider, &solid) ||
            (!collider->fixed && is_small(&solid, walker))) {
            continue;
        }
        uint64_t hash = hash_of(&solid, body->mesh ? tr_nav_mix(body->mesh->hash, body->mesh->model_serial) : 0);
        TR_PUSH(*found, (TrObstacle){solid, {{collider->actor->tr_order, collider->tr_order}}, hash});
        sum += tr_nav_mix(tr_nav_mix(hash, collider->actor->id), collider->tr_order);
    }
    if (extra) {
        uint64_t hash = hash_of(extra, 0);
        TR_PUSH(*found, (TrObstacle){*extra, {{UINT32_MAX}}, hash});
        sum += hash;
    }
    return sum ? sum : 1;
}
