// The scenes of the collision workloads, and how they are measured, the same for every side.
#ifndef BENCH_COLLISION_SCENE_H
#define BENCH_COLLISION_SCENE_H

#include "measure.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SCENE_RAY_LENGTH 20.0F

typedef enum SceneShape { SCENE_SPHERE, SCENE_BOX, SCENE_CAPSULE } SceneShape;

typedef struct SceneBody {
    SceneShape shape;
    bool fixed;    // two fixed bodies do not answer each other
    float size[3]; // a sphere's radius; a box's half extents; a capsule's radius and half height
    float position[3], rotation[4], velocity[3];
    float low[3], high[3]; // the walls that it bounces off
} SceneBody;

typedef struct SceneRay {
    float origin[3], direction[3];
} SceneRay;

// What each side provides. A body's number is its place in the order of side_add.
void side_open(bool other_mode, int body_count, const SceneRay *rays, int ray_count);
void side_add(const SceneBody *body);
void side_move(int body, const float position[3]);
void side_close(void);

// Finds every contact, and gives how many pairs intersect.
int side_pass(void);

// Each brings the index up to the moves, and gives how many rays hit. A body's own ray passes through it.
int side_cast_all(void);
int side_cast_from(int body, const float origin[3], const float direction[3]);

// Runs `pass`, `level`, `rays` or `lookouts`. The suffix `-deferred` picks a side's other mode.
int scene_main(int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif
