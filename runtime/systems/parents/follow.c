// A child is placed from its relative transform, which only the game's own writes change, so no error builds up.
#include "systems/parents/parents.h"

#include "world/component.h"

#include <math.h>
#include <string.h>

// By bits, so that NaN equals itself.
static bool differ(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) != 0;
}

#define DIFFER(a, b) differ(&(a), &(b), sizeof(a))

static versors inverse(versors q) {
    return (versors){{-q.x, -q.y, -q.z, q.w}};
}

// An axis on which the parent has no size counts as 1, so a child comes out right once its parent has grown.
static vec3s unscaled(vec3s v, vec3s scale) {
    for (int axis = 0; axis < 3; axis++) {
        v.raw[axis] /= scale.raw[axis] != 0 ? scale.raw[axis] : 1;
    }
    return v;
}

static vec3s way_within(const TrTransform *parent, vec3s from, vec3s to) {
    return unscaled(tr_quat_rotate(inverse(parent->rotation), glms_vec3_sub(to, from)), parent->scale);
}

static versors rotation_within(const TrTransform *parent, versors rotation) {
    versors q = tr_quat_mirror_(tr_quat_mul(inverse(parent->rotation), rotation), parent->scale);
    // Or a child that keeps turning itself would inherit the error in its parent's length again in every frame.
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return length > 0 ? (versors){{q.x / length, q.y / length, q.z / length, q.w / length}} : TR_QUAT_IDENTITY;
}

TrParentLink tr_parent_link(TrActor *child, TrActor *parent) {
    const TrTransform *own = &child->transform, *base = &parent->transform;
    return (TrParentLink){
        .child = tr_ref(TrActor, child),
        .parent = tr_ref(TrActor, parent),
        .relative = {way_within(base, base->position, own->position), rotation_within(base, own->rotation),
                     unscaled(own->scale, base->scale)},
        .child_was = *own,
        .parent_was = *base,
    };
}

// The game wrote with the child where it had last been left, so each change is relative to where the parent was then.
static void take_writes(TrParentLink *link, const TrTransform *child, bool parent_moved) {
    const TrTransform *base = &link->parent_was;
    if (DIFFER(child->position, link->child_was.position)) {
        // Measuring from a moving parent in every frame would pile up its rounding.
        vec3s sum = glms_vec3_add(link->relative.position, way_within(base, link->child_was.position, child->position));
        link->relative.position =
            parent_moved && isfinite(sum.x + sum.y + sum.z) ? sum : way_within(base, base->position, child->position);
    }
    if (DIFFER(child->rotation, link->child_was.rotation)) {
        link->relative.rotation = rotation_within(base, child->rotation);
    }
    if (DIFFER(child->scale, link->child_was.scale)) {
        link->relative.scale = unscaled(child->scale, base->scale);
    }
}

bool tr_has_promised_to_stay(const TrActor *actor) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        const TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
        if (collider && collider->fixed) {
            return true;
        }
    }
    return actor->tr_class->flags & TR_CLASS_FIXED;
}

static void carry(TrWorld *world, const TrParentLink *link, TrActor *child, const TrTransform *base) {
    TR_REACH(world, child);
    if (tr_has_promised_to_stay(child)) {
        tr_actor_refresh(child);
    }
    TrTransform placed = tr_transform_compose(*base, link->relative);
    bool scaled = DIFFER(base->scale, link->parent_was.scale);
    child->transform.position = placed.position;
    if (scaled || DIFFER(base->rotation, link->parent_was.rotation)) {
        child->transform.rotation = placed.rotation;
    }
    if (scaled) {
        child->transform.scale = placed.scale;
    }
}

static void follow(TrWorld *world, TrParentLink *link) {
    TrActor *child = tr_linked_actor(world->engine, link->child);
    const TrActor *parent = tr_linked_actor(world->engine, link->parent);
    if (!child || !parent) {
        return;
    }
    bool parent_moved = DIFFER(parent->transform, link->parent_was);
    take_writes(link, &child->transform, parent_moved);
    if (parent_moved) {
        carry(world, link, child, &parent->transform);
        link->parent_was = parent->transform;
    }
    link->child_was = child->transform;
}

void tr_parents_follow(TrWorld *world) {
    TrParents *parents = tr_parents_of(world->engine);
    TrParentLink *links = parents->state.links.items;
    size_t count = parents->state.links.count;
    if (!count) {
        return;
    }
    TR_RESERVE(parents->visited, count);
    bool *visited = memset(parents->visited.items, 0, count * sizeof *visited);
    for (uint32_t first = 1; first <= count; first++) {
        // Up to the nearest ancestor that is in place, and then down again.
        for (uint32_t number = first; number && !visited[number - 1];) {
            visited[number - 1] = true;
            TR_PUSH(parents->chain, number);
            const TrActor *parent = tr_linked_actor(world->engine, links[number - 1].parent);
            number = parent ? tr_parents_link_of(parent) : 0;
        }
        while (parents->chain.count) {
            follow(world, &links[parents->chain.items[--parents->chain.count] - 1]);
        }
    }
}
