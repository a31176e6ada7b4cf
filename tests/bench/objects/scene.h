// The actors of the object workloads, and who dies when. It is the same on every side.
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "measure.h"
#include "stage.h"

typedef enum Cast { CAST_MOVERS, CAST_WITH_RARE_ONES, CAST_PROPS } Cast;

typedef struct Scene {
    Stage *stage;
    Handle *actors;
    int size;
    int classes;
    Cast cast;
    BenchRandom random;
} Scene;

// The stage is empty until scene_fill.
Scene scene_create(BenchArgs args, Cast cast);
void scene_fill(Scene *scene);

// Destroys `count` actors at random, spawns as many, and runs a frame.
void scene_replace(Scene *scene, int count);

// Runs frames that each replace a tenth of the actors.
void scene_churn(Scene *scene, int frames);

#endif
