// A character's capsule during one move, and what it can feel of the colliders that block it.
#ifndef TR_SYSTEMS_CHARACTER_BODY_H
#define TR_SYSTEMS_CHARACTER_BODY_H

#include "systems/collision/query.h"

typedef struct TrBody {
    TrSolid capsule; // widened by the skin, less the clearance
    float bare_radius;
    float clearance; // sweeps stop this short of a surface, so that the next one starts outside it
    const TrColliderComponent *collider;
    TrBounds known; // where `nearby` is complete
    TrNearColliders nearby;
} TrBody;

typedef struct TrTouch {
    TrColliderComponent *collider; // NULL if the way is clear
    float travel;                  // how far the body may go
    TrImpact impact;
} TrTouch;

// Looks at the world once, for everything within `reach` of the way. Going further costs another look.
void tr_body_begin(TrBody *body, const TrColliderComponent *collider, TrSolid capsule, float skin, vec3s way,
                   float reach);

// Moves along a unit direction as far as it can, up to `distance`.
TrTouch tr_body_advance(TrBody *body, vec3s direction, float distance);

// Whether the ray meets nothing, apart from solids that it starts inside.
bool tr_body_sees(TrBody *body, TrRay ray, float distance);

// Moves out of whatever it is inside. It looks for room within four times its height, or 500 times if its middle is
// inside a solid, and otherwise stays where it is.
void tr_body_free(TrBody *body);

static inline float tr_body_half_height(const TrBody *body) {
    return fabsf(body->capsule.extent.y) + body->capsule.radius;
}

#endif
