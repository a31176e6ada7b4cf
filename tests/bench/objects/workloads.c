// The object workloads that every side runs.
#include "scene.h"

static volatile uint32_t sink;

static void tick(void *state) {
    stage_frame(((Scene *)state)->stage);
}

static void churn(void *state) {
    scene_churn(state, 1);
}

static void find_stats(void *state) {
    Scene *scene = state;
    sink = stage_sum_stats(scene->stage, scene->actors, scene->size);
}

static const struct Timed {
    const char *name;
    void (*pass)(void *scene);
    int churned_frames;
} timed[] = {
    {"tick", tick, 0},
    {"tick-churned", tick, 50},
    {"churn", churn, 10},
    {"component", find_stats, 0},
};

static uint32_t checksum(Scene *scene) {
    return bench_mix(stage_checksum(scene->stage), stage_sum_stats(scene->stage, scene->actors, scene->size));
}

static void measure_time(BenchArgs args, const struct Timed *workload) {
    Scene scene = scene_create(args);
    scene_fill(&scene);
    scene_churn(&scene, workload->churned_frames);
    workload->pass(&scene);
    uint32_t sum = checksum(&scene);
    bench_report(bench_round(workload->pass, &scene) / args.size, sum, NULL);
}

static void measure_memory(BenchArgs args) {
    Scene scene = scene_create(args);
    double empty = bench_heap_bytes();
    scene_fill(&scene);
    uint32_t sum = checksum(&scene);
    bench_report((bench_heap_bytes() - empty) / args.size, sum, NULL);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    if (bench_is(args, "memory")) {
        measure_memory(args);
        return 0;
    }
    for (size_t i = 0; i < sizeof timed / sizeof *timed; i++) {
        if (bench_is(args, timed[i].name)) {
            measure_time(args, &timed[i]);
            return 0;
        }
    }
    bench_fail("unknown workload", args.workload);
}
