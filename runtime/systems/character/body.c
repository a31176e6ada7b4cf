#include "systems/character/body.h"

#include "base/memory.h"

#include <float.h>

enum { MAX_THINNINGS = 4, MAX_PUSHES = 12, EVEN_ESCAPES = 32, ESCAPES = 64 };

// The cosine below which a surface counts as lying along the way, not across it.
#define GRAZING 1e-3F
// How many clearances a sweep looks beyond its end, to stop short of surfaces that it nears at a slant.
#define LOOK_AHEAD 20

static TrBounds along(TrBounds bounds, vec3s way) {
    bounds.min = glms_vec3_add(bounds.min, glms_vec3_minv(way, glms_vec3_zero()));
    bounds.max = glms_vec3_add(bounds.max, glms_vec3_maxv(way, glms_vec3_zero()));
    return bounds;
}

static void look(TrBody *body, TrBounds bounds, float margin) {
    body->known = (TrBounds){glms_vec3_subs(bounds.min, margin), glms_vec3_adds(bounds.max, margin)};
    TrQueryFilter filter = {.like = body->collider, .blocking = true};
    body->nearby = tr_colliders_near(body->collider->actor->world, body->known, &filter);
}

static void know(TrBody *body, TrBounds bounds) {
    for (int axis = 0; axis < 3; axis++) {
        if (bounds.min.raw[axis] < body->known.min.raw[axis] || bounds.max.raw[axis] > body->known.max.raw[axis]) {
            look(body, bounds, 2 * tr_body_half_height(body));
            return;
        }
    }
}

void tr_body_begin(TrBody *body, const TrColliderComponent *collider, TrSolid capsule, float skin, vec3s way,
                   float reach) {
    // Far from the origin, floats are too coarse for a fine clearance.
    float rounding = 4 * FLT_EPSILON * glms_vec3_max(glms_vec3_abs(capsule.center));
    float clearance = fminf(fmaxf(capsule.radius / 1000, rounding), capsule.radius / 8);
    *body = (TrBody){.capsule = capsule, .bare_radius = capsule.radius, .clearance = clearance, .collider = collider};
    body->capsule.radius += fmaxf(skin - clearance, 0);
    look(body, along(tr_solid_bounds(&body->capsule), way), reach + 2 * LOOK_AHEAD * clearance);
}

// A surface that the body is already against must neither hold it nor hide the rest of its mesh, so the body is
// thinned until it is clear of that surface.
static bool sweep_one(const TrBody *body, vec3s direction, float distance, const TrSolid *target, TrImpact *impact) {
    TrSolid mover = body->capsule;
    for (int thinnings = 0; tr_solid_sweep(&mover, direction, distance, target, impact); thinnings++) {
        bool across = glms_vec3_dot(direction, impact->normal) < -GRAZING;
        if (across && !impact->started_inside) {
            return true;
        }
        mover.radius -= body->clearance + (impact->started_inside ? impact->depth : 0);
        if (thinnings == MAX_THINNINGS || mover.radius <= 0) {
            return across || !impact->started_inside || target->kind == TR_SOLID_MESH;
        }
    }
    return false;
}

TrTouch tr_body_advance(TrBody *body, vec3s direction, float distance) {
    float sight = distance + LOOK_AHEAD * body->clearance;
    TrBounds swept = along(tr_solid_bounds(&body->capsule), glms_vec3_scale(direction, sight));
    know(body, swept);
    TrTouch first = {.travel = distance};
    for (size_t i = 0; i < body->nearby.count; i++) {
        const TrNearCollider *other = &body->nearby.items[i];
        TrImpact impact;
        if (!tr_bounds_meet(&swept, &other->bounds) || !sweep_one(body, direction, sight, &other->solid, &impact)) {
            continue;
        }
        float closing = fmaxf(-glms_vec3_dot(direction, impact.normal), GRAZING);
        float travel = fmaxf(impact.distance - body->clearance / closing, 0);
        bool ties = first.collider && travel == first.travel;
        if (travel < first.travel || (ties && impact.distance < first.impact.distance)) {
            first = (TrTouch){other->collider, travel, impact};
        }
    }
    // Rounding must not make a body at rest tremble.
    if (first.collider && first.travel < body->clearance / 4) {
        first.travel = 0;
    }
    body->capsule.center = glms_vec3_add(body->capsule.center, glms_vec3_scale(direction, first.travel));
    return first;
}

bool tr_body_sees(TrBody *body, TrRay ray, float distance) {
    know(body, along((TrBounds){ray.origin, ray.origin}, glms_vec3_scale(ray.direction, distance)));
    for (size_t i = 0; i < body->nearby.count; i++) {
        TrImpact impact;
        if (tr_solid_raycast(&body->nearby.items[i].solid, ray, distance, &impact) && !impact.started_inside) {
            return false;
        }
    }
    return true;
}

static bool find_deepest(TrBody *body, const TrSolid *capsule, TrPenetration *deepest) {
    TrBounds bounds = tr_solid_bounds(capsule);
    know(body, bounds);
    bool found = false;
    for (size_t i = 0; i < body->nearby.count; i++) {
        const TrNearCollider *other = &body->nearby.items[i];
        TrPenetration penetration;
        if (tr_bounds_meet(&bounds, &other->bounds) && tr_solids_intersect(&other->solid, capsule, &penetration) &&
            (!found || penetration.depth > deepest->depth)) {
            *deepest = penetration;
            found = true;
        }
    }
    return found;
}

// Freeing itself must not take the body through a wall that it was not inside.
static bool jump_to(TrBody *body, vec3s place) {
    vec3s way = glms_vec3_sub(place, body->capsule.center);
    float distance = glms_vec3_norm(way);
    if (distance > 0 && !tr_body_sees(body, (TrRay){body->capsule.center, tr_vec3_normalize(way)}, distance)) {
        return false;
    }
    body->capsule.center = place;
    return true;
}

static bool push_out(TrBody *body, float radius) {
    TrSolid capsule = body->capsule;
    capsule.radius = radius;
    for (int pushes = 0; pushes < MAX_PUSHES; pushes++) {
        TrPenetration deepest;
        if (!find_deepest(body, &capsule, &deepest)) {
            return jump_to(body, capsule.center);
        }
        float push = deepest.depth + body->clearance / 2;
        capsule.center = glms_vec3_add(capsule.center, glms_vec3_scale(deepest.normal, push));
    }
    return false;
}

static bool is_buried(TrBody *body) {
    TrSolid middle = body->capsule;
    middle.extent = glms_vec3_zero();
    middle.radius = body->clearance;
    return find_deepest(body, &middle, &(TrPenetration){.depth = 0});
}

// For where pushes cancel out, such as in the seam between two boxes. It tries even steps, then growing ones.
static bool escape(TrBody *body, int steps, bool through_walls) {
    static const vec3s ways[] = {{{0, 1, 0}}, {{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}, {{0, -1, 0}}};
    TrSolid capsule = body->capsule;
    float distance = 0;
    for (int step = 0; step < steps; step++) {
        distance += step < EVEN_ESCAPES ? tr_body_half_height(body) / 4 : distance / 6;
        for (size_t i = 0; i < TR_COUNT_OF(ways); i++) {
            TrPenetration deepest;
            capsule.center = glms_vec3_add(body->capsule.center, glms_vec3_scale(ways[i], distance));
            if (!find_deepest(body, &capsule, &deepest) && (through_walls || jump_to(body, capsule.center))) {
                body->capsule.center = capsule.center;
                return true;
            }
        }
    }
    return false;
}

void tr_body_free(TrBody *body) {
    // In a tight spot it does without its skin.
    if (push_out(body, body->capsule.radius + body->clearance / 2) ||
        push_out(body, body->bare_radius - body->clearance) || escape(body, EVEN_ESCAPES, false)) {
        return;
    }
    // Deep in a heap of solids, every way out leads through others.
    if (is_buried(body)) {
        escape(body, ESCAPES, true);
    }
}
