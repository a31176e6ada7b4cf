// One move of a character: sliding, climbing, falling and keeping to the ground.
#ifndef TR_SYSTEMS_CHARACTER_WALK_H
#define TR_SYSTEMS_CHARACTER_WALK_H

#include "systems/character/hull.h"

// A normal whose y is within this of 0 is a wall's.
#define TR_UPRIGHT 0.01F
// The cosine above which two normals are the same.
#define TR_ALIKE 0.9999F

typedef struct TrGround {
    TrColliderComponent *collider; // NULL in the air, and until this move has touched it
    vec3s normal;
    float footing; // the height that steps count from; INFINITY in the air
} TrGround;

#define TR_NO_GROUND ((TrGround){.footing = INFINITY})

typedef struct TrWalk {
    TrHull body;
    float step_height, snap_distance;
    float slope_cosine, slope_tangent; // of the steepest ground
    TrGround ground;
    bool squeezed;                // inside a solid nothing is a step
    float peak;                   // the highest that its feet have been since they left the ground
    vec3s velocity, drift;        // they lose what walls, floors and ceilings stop
    TrList_TrBump *bumps;         // NULL for a trial
    TrColliderComponent *blocker; // the last thing that it bumped into
} TrWalk;

static inline bool tr_walk_stands(const TrWalk *walk) {
    return walk->ground.footing < INFINITY;
}

static inline float tr_walk_tolerance(const TrWalk *walk) {
    return 4 * walk->body.clearance;
}

static inline float tr_walk_highest_step(const TrWalk *walk, float footing) {
    return footing + walk->step_height + tr_walk_tolerance(walk);
}

static inline bool tr_walk_is_gentle(const TrWalk *walk, vec3s normal) {
    return normal.y >= walk->slope_cosine;
}

static inline bool tr_touch_is_on_face(const TrTouch *touch) {
    return glms_vec3_dot(touch->normal, touch->face_normal) > TR_ALIKE;
}

// Strides are short, so that a fast character meets the same steps and drops as a slow one.
static inline float tr_walk_longest_stride(const TrWalk *walk) {
    float radius = walk->body.bare_radius;
    return tr_least(tr_most(walk->snap_distance / walk->slope_tangent, radius / 8), radius / 2);
}

static inline vec3s tr_clip(vec3s v, vec3s normal) {
    return glms_vec3_sub(v, glms_vec3_scale(normal, tr_least(glms_vec3_dot(v, normal), 0)));
}

// Raises a move until it lies along a slope, so that slopes change neither its heading nor its pace on the map.
static inline vec3s tr_up_slope(vec3s move, vec3s normal) {
    return tr_vec3(move.x, -glms_vec3_dot(tr_level(move), normal) / normal.y, move.z);
}

// ground.c: what the body would stand on at a touch, if anything, coming from ground at `footing` or from the air.
TrGround tr_ground_at(TrWalk *walk, const TrTouch *touch, float footing);

// glide.c: takes as much of a level move on the ground as meets nothing but ground, and leaves the rest in `*way`.
// True if that was all of it.
bool tr_walk_glide(TrWalk *walk, vec3s *way);

// Finds the ground under a body that stood, within the snap distance, or that one in the air already touches.
void tr_walk_settle(TrWalk *walk);

// In the air it goes by `drifted`, which is level, as well.
void tr_walk(TrWalk *walk, vec3s displacement, vec3s drifted);

// Moves the body as something else does, sliding along whatever is in the way and climbing nothing.
void tr_walk_carry(TrWalk *walk, vec3s displacement);

void tr_walk_note_bump(TrWalk *walk, const TrTouch *touch);

#endif
