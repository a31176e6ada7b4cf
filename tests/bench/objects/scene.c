#include "scene.h"

static Handle spawn(Scene *scene) {
    BenchRandom *random = &scene->random;
    Birth birth = {.kind = (int)bench_below(random, (uint32_t)scene->classes)};
    birth.red = bench_below(random, 2) == 0;
    birth.health = 1 + (int32_t)bench_below(random, 100);
    for (int axis = 0; axis < 3; axis++) {
        birth.velocity[axis] = (float)bench_below(random, 97) / 16 - 3;
    }
    return stage_spawn(scene->stage, &birth);
}

Scene scene_create(BenchArgs args) {
    if (args.classes > KIND_COUNT) {
        bench_fail("too many classes", "the limit is 32");
    }
    Handle *actors = calloc((size_t)args.size, sizeof *actors);
    if (!actors) {
        bench_fail("out of memory", "the list of actors");
    }
    return (Scene){stage_create(), actors, args.size, args.classes ? args.classes : 4, {2463534242U}};
}

void scene_fill(Scene *scene) {
    for (int i = 0; i < scene->size; i++) {
        scene->actors[i] = spawn(scene);
    }
    for (int frame = 0; frame < 3; frame++) {
        stage_frame(scene->stage);
    }
}

static void replace(Scene *scene, int count) {
    for (int i = 0; i < count; i++) {
        int victim = i + (int)bench_below(&scene->random, (uint32_t)(scene->size - i));
        stage_destroy(scene->stage, scene->actors[victim]);
        scene->actors[victim] = scene->actors[i];
    }
    for (int i = 0; i < count; i++) {
        scene->actors[i] = spawn(scene);
    }
    stage_frame(scene->stage);
}

void scene_churn(Scene *scene, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        replace(scene, scene->size / 10);
    }
}
