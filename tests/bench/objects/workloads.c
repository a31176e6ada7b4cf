// The object workloads that every side runs.
#include "scene.h"

#include <malloc.h>

static volatile uint32_t sink;

static void tick(void *state) {
    stage_frame(((Scene *)state)->stage);
}

static void churn(void *state) {
    scene_churn(state, 1);
}

static void replace_one(void *state) {
    scene_replace(state, 1);
}

static void find_stats(void *state) {
    Scene *scene = state;
    sink = stage_sum_stats(scene->stage, scene->actors, scene->size);
}

static void visit_marked(void *state) {
    sink = stage_sum_marked(((Scene *)state)->stage);
}

static void visit_bosses(void *state) {
    sink = stage_sum_bosses(((Scene *)state)->stage);
}

static const struct Timed {
    const char *name;
    void (*pass)(void *scene);
    Cast cast;
    int churned_frames;
    double share; // of the actors that a pass works on; 0 for a time that is not divided among them
} timed[] = {
    {"tick", tick, CAST_MOVERS, 0, 1},
    {"tick-churned", tick, CAST_MOVERS, 50, 1},
    {"churn", churn, CAST_MOVERS, 10, 1},
    {"one-actor", replace_one, CAST_PROPS, 0, 0},
    {"component", find_stats, CAST_MOVERS, 0, 1},
    {"by-tag", visit_marked, CAST_WITH_RARE_ONES, 0, 0.01},
    {"by-class", visit_bosses, CAST_WITH_RARE_ONES, 0, 0.01},
};

// It makes every lookup, so it also builds any index that a side builds on first use.
static uint32_t checksum(Scene *scene) {
    uint32_t sum = bench_mix(stage_checksum(scene->stage), stage_sum_stats(scene->stage, scene->actors, scene->size));
    return bench_mix(bench_mix(sum, stage_sum_marked(scene->stage)), stage_sum_bosses(scene->stage));
}

static void measure_time(BenchArgs args, const struct Timed *workload) {
    Scene scene = scene_create(args, workload->cast);
    scene_fill(&scene);
    scene_churn(&scene, workload->churned_frames);
    workload->pass(&scene);
    uint32_t sum = checksum(&scene);
    double operations = workload->share > 0 ? workload->share * args.size : 1;
    bench_report(bench_round(workload->pass, &scene) / operations, sum, NULL);
}

static double heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static void measure_memory(BenchArgs args) {
    Scene scene = scene_create(args, CAST_WITH_RARE_ONES);
    double empty = heap_bytes();
    scene_fill(&scene);
    uint32_t sum = checksum(&scene);
    bench_report((heap_bytes() - empty) / args.size, sum, NULL);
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
