// The actors of the object workloads, and who dies when. It is the same on every side.
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "measure.h"
#include "stage.h"

typedef struct Scene {
    Stage *stage;
    Handle *actors;
    int size;
    int classes;
    BenchRandom random;
} Scene;

// The stage is empty until scene_fill.
Scene scene_create(BenchArgs args);
void scene_fill(Scene *scene);

// Runs frames that each replace a tenth of the actors.
void scene_churn(Scene *scene, int frames);

#endif
