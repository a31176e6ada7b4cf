// One move of a character: sliding, climbing, falling and keeping to the ground.
#ifndef TR_SYSTEMS_CHARACTER_WALK_H
#define TR_SYSTEMS_CHARACTER_WALK_H

#include "systems/character/body.h"

enum { TR_MAX_BUMPS = 8 };

typedef struct TrGround {
    TrColliderComponent *collider; // NULL in the air
    vec3s normal;
    float footing; // the height that steps count from
} TrGround;

typedef struct TrWalk {
    TrBody body;
    float step_height, snap_distance;
    float slope_cosine, slope_tangent; // of the steepest ground
    TrGround ground;
    vec3s velocity; // loses what walls, floors and ceilings stop
    TrTouch bumps[TR_MAX_BUMPS];
    size_t bump_count;
} TrWalk;

// `footing` is that of the ground where the last move ended, or INFINITY if it ended in the air.
void tr_walk(TrWalk *walk, vec3s displacement, float footing);

#endif
