// Snapshots beside a plain copy. A frame moves every actor before each, so that nothing can be shared or skipped.
#include "game.h"
#include "scene.h"
#include "troupe_stage.h"

#include <troupe/snapshot.h>

typedef struct Copies {
    Stage *stage;
    TrSnapshot *snapshot;
    char *halves;
    size_t half_bytes;
} Copies;

static void run_frame(void *state) {
    stage_frame(((Copies *)state)->stage);
}

static void take(void *state) {
    Copies *copies = state;
    bench_require(copies->stage->engine, tr_snapshot_take(copies->snapshot));
}

static void restore(void *state) {
    Copies *copies = state;
    bench_require(copies->stage->engine, tr_snapshot_restore(copies->snapshot));
}

static void copy_half(void *state) {
    Copies *copies = state;
    memcpy(copies->halves, copies->halves + copies->half_bytes, copies->half_bytes);
    bench_keep(copies->halves);
}

static double time_copy(Copies *copies, size_t bytes) {
    copies->half_bytes = bytes;
    copies->halves = malloc(2 * bytes);
    if (!copies->halves) {
        bench_fail("out of memory", "the bytes to copy");
        return 0;
    }
    memset(copies->halves, 1, 2 * bytes);
    double ns = bench_round(copy_half, copies);
    free(copies->halves);
    return ns;
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    Scene scene = scene_create(args);
    scene_fill(&scene);
    Copies copies = {.stage = scene.stage, .snapshot = tr_snapshot_create(scene.stage->engine)};
    take(&copies);
    run_frame(&copies);
    restore(&copies);
    uint32_t checksum = stage_checksum(scene.stage);
    double ns = 0;
    if (bench_is(args, "memcpy")) {
        ns = time_copy(&copies, sizeof(Kind0) * (size_t)args.size);
    } else if (bench_is(args, "snapshot") || bench_is(args, "restore")) {
        ns = bench_round_after(run_frame, bench_is(args, "snapshot") ? take : restore, &copies);
    } else {
        bench_fail("unknown workload", args.workload);
    }
    bench_report(ns / args.size, checksum, NULL);
    tr_snapshot_destroy(copies.snapshot);
    return 0;
}
