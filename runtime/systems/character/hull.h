// A character's capsule during one move, and what it can feel of the colliders that block it.
#ifndef TR_SYSTEMS_CHARACTER_HULL_H
#define TR_SYSTEMS_CHARACTER_HULL_H

#include "geometry/convex.h"
#include "systems/character/characters.h"
#include "systems/collision/blockers.h"
#include "systems/collision/query.h"

#define TR_DOWN ((vec3s){{0, -1, 0}})

typedef struct TrHull {
    TrSolid capsule; // widened by the skin, less the clearance
    float bare_radius;
    float clearance; // sweeps stop this short of a surface, so that the next one starts outside it
    const TrColliderComponent *collider;
    TrCharacters *room; // its `pieces` are what is near, and its `shifts` are felt elsewhere than they stand
    TrBounds known;     // where the pieces are complete
} TrHull;

typedef struct TrTouch {
    TrColliderComponent *collider; // NULL if the way is clear
    float travel;                  // how far the body may go
    vec3s point, normal;
    vec3s face_normal; // at an edge, of the face there that faces up the most
} TrTouch;

void tr_hull_begin(TrHull *body, TrCharacters *room, const TrColliderComponent *collider, float skin);

// Gathers the pieces within some bounds. Going beyond them costs another look.
void tr_hull_look(TrHull *body, TrBounds bounds);
void tr_hull_know(TrHull *body, const TrBounds *bounds);

// Moves along a unit direction as far as it can, up to `distance`.
TrTouch tr_hull_advance(TrHull *body, vec3s direction, float distance);

// The first thing that a ray meets, apart from solids that it starts inside.
TrTouch tr_hull_sight(TrHull *body, TrRay ray, float distance);

TrTouch tr_hull_touch(const TrHull *body, const TrConvex *piece, const TrGap *gap);

// Unlike fminf and fmaxf, these are no calls. NaN in `a` gives `b`.
static inline float tr_least(float a, float b) {
    return a < b ? a : b;
}

static inline float tr_most(float a, float b) {
    return a > b ? a : b;
}

static inline vec3s tr_level(vec3s v) {
    return tr_vec3(v.x, 0, v.z);
}

static inline TrBounds tr_bounds_about(vec3s center, vec3s reach) {
    return (TrBounds){glms_vec3_sub(center, reach), glms_vec3_add(center, reach)};
}

static inline TrBounds tr_bounds_along(TrBounds bounds, vec3s way) {
    for (int axis = 0; axis < 3; axis++) {
        bounds.min.raw[axis] += tr_least(way.raw[axis], 0);
        bounds.max.raw[axis] += tr_most(way.raw[axis], 0);
    }
    return bounds;
}

static inline TrBounds tr_bounds_grown(TrBounds bounds, float margin) {
    return (TrBounds){glms_vec3_subs(bounds.min, margin), glms_vec3_adds(bounds.max, margin)};
}

// For when the pieces are no longer its own, or no longer true.
static inline void tr_hull_forget(TrHull *body) {
    body->known.min.x = INFINITY;
}

// With room for the clearance and for rounding.
static inline TrBounds tr_hull_bounds(const TrHull *body) {
    const TrSolid *capsule = &body->capsule;
    float reach = capsule->radius + 2 * body->clearance;
    return tr_bounds_about(capsule->center, glms_vec3_adds(glms_vec3_abs(capsule->extent), reach));
}

static inline TrProbe tr_hull_probe(const TrHull *body) {
    return (TrProbe){tr_widen(body->capsule.center), tr_widen(body->capsule.extent), body->capsule.radius};
}

static inline float tr_hull_half_height(const TrHull *body) {
    return fabsf(body->capsule.extent.y) + body->capsule.radius;
}

// The height of the bare capsule's lowest point.
static inline float tr_hull_feet(const TrHull *body) {
    return body->capsule.center.y - fabsf(body->capsule.extent.y) - body->bare_radius;
}

#endif
