// The workloads that no peer runs: snapshots beside a plain copy, and allocations.
#include "scene.h"
#include "troupe_stage.h"

#include <troupe/snapshot.h>

static size_t allocations;

// The linker sends Troupe's calls here.
#define COUNT_CALLS(name, parameters, arguments) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters {             \
        allocations++;                           \
        return __real_##name arguments;          \
    }
COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *block, size_t size), (block, size))
COUNT_CALLS(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static void measure_allocations(Scene *scene) {
    enum { FRAMES = 100 };
    scene_churn(scene, FRAMES);
    size_t warm = allocations;
    if (warm == 0) {
        bench_fail("cannot count allocations", "the runtime must be linked statically");
    }
    scene_churn(scene, FRAMES);
    bench_report((double)(allocations - warm) / FRAMES, stage_checksum(scene->stage), NULL);
}

static void take(void *snapshot) {
    tr_snapshot_take(snapshot);
}

static void restore(void *snapshot) {
    tr_snapshot_restore(snapshot);
}

// The checksum is that of a world that has moved on and been restored.
static void measure_snapshot(Scene *scene, void (*pass)(void *)) {
    TrSnapshot *snapshot = tr_snapshot_create(scene->stage->engine);
    stage_require(scene->stage, tr_snapshot_take(snapshot));
    double time = bench_round(pass, snapshot);
    stage_frame(scene->stage);
    stage_require(scene->stage, tr_snapshot_restore(snapshot));
    bench_report(time / scene->size, stage_checksum(scene->stage), NULL);
    tr_snapshot_destroy(snapshot);
}

typedef struct Copy {
    char *halves;
    size_t bytes;
} Copy;

static void copy_half(void *state) {
    Copy *copy = state;
    memcpy(copy->halves, copy->halves + copy->bytes, copy->bytes);
    bench_keep(copy->halves);
}

static void measure_copy(Scene *scene) {
    size_t bytes = sizeof(Kind0) * (size_t)scene->size;
    Copy copy = {malloc(2 * bytes), bytes};
    if (!copy.halves) {
        bench_fail("out of memory", "the bytes to copy");
        return;
    }
    memset(copy.halves, 1, 2 * bytes);
    bench_report(bench_round(copy_half, &copy) / scene->size, stage_checksum(scene->stage), NULL);
    free(copy.halves);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    Scene scene = scene_create(args, CAST_MOVERS);
    scene_fill(&scene);
    if (bench_is(args, "allocations")) {
        measure_allocations(&scene);
    } else if (bench_is(args, "snapshot")) {
        measure_snapshot(&scene, take);
    } else if (bench_is(args, "restore")) {
        measure_snapshot(&scene, restore);
    } else if (bench_is(args, "memcpy")) {
        measure_copy(&scene);
    } else {
        bench_fail("unknown workload", args.workload);
    }
    return 0;
}
