// The hash, a rollback and the history, each with the baseline that it is held to. A checksum is the world's hash.
#include "game.h"
#include "rollback.gen.h"

#include <troupe/replay.h>
#include <troupe/save.h>
#include <troupe/snapshot.h>

enum { WINDOW = 8, MOVERS_AMONG_ROCKS = 100, HISTORY_FRAMES = 300 };

static struct {
    float side;
    TrFrameInput *input;
    TrSnapshot *before[WINDOW];
    uint64_t hash;
} game;

void unit_tick_impl(Unit *self, float dt) {
    bench_bounce(&self->transform.position, &self->velocity, game.side, dt);
}

static void fill(TrEngine *engine, int rocks, int units, float speed) {
    BenchRandom random = {2463534242U};
    game.side = cbrtf(20.0F * (float)(rocks + units));
    for (int i = 0; i < rocks; i++) {
        tr_world_spawn(tr_engine_world(engine), Rock)->transform.position = bench_vector(&random, 0, game.side);
    }
    for (int i = 0; i < units; i++) {
        Unit *unit = tr_world_spawn(tr_engine_world(engine), Unit);
        unit->transform.position = bench_vector(&random, 0, game.side);
        unit->velocity = speed > 0 ? bench_vector(&random, -speed, speed) : tr_vec3(0, 0, 0);
    }
    bench_require(engine, tr_engine_advance(engine, 3));
}

static void hash(void *engine) {
    game.hash = tr_engine_hash(engine);
}

static void take(void *engine) {
    bench_require(engine, tr_snapshot_take(game.before[0]));
}

static void measure_after_frames(TrEngine *engine, int units, void (*pass)(void *)) {
    fill(engine, 0, units, 3);
    uint64_t checksum = tr_engine_hash(engine);
    pass(engine);
    bench_report(bench_round_after(bench_frame, pass, engine) / 1e6, checksum, NULL);
}

static void run_frames(void *engine) {
    for (int i = 0; i < WINDOW; i++) {
        bench_require(engine, tr_engine_run_frame(engine, game.input));
    }
}

static void run_frames_with_snapshots(void *engine) {
    for (int i = 0; i < WINDOW; i++) {
        bench_require(engine, tr_snapshot_take(game.before[i]) && tr_engine_run_frame(engine, game.input));
    }
}

// A correction as in docs/rollback.md, and the hash that peers compare.
static void roll_back(void *engine) {
    bench_require(engine, tr_snapshot_restore(game.before[0]));
    run_frames_with_snapshots(engine);
    if (tr_engine_hash(engine) != game.hash) {
        bench_fail("the rollback went wrong", "the same frames gave another hash");
    }
}

static void measure_among_rocks(TrEngine *engine, int rocks, void (*first)(void *), void (*pass)(void *)) {
    fill(engine, rocks, MOVERS_AMONG_ROCKS, 3);
    first(engine);
    hash(engine);
    pass(engine);
    bench_report(bench_round(pass, engine) / 1e6, game.hash, NULL);
}

static void keep_history(void *engine) {
    tr_engine_keep_history(engine, HISTORY_FRAMES);
    bench_require(engine, tr_engine_advance(engine, HISTORY_FRAMES));
}

static void measure_memory(TrEngine *engine, int units, void (*keep)(void *)) {
    fill(engine, 0, units, 0);
    uint64_t checksum = tr_engine_hash(engine);
    double before = bench_heap_bytes();
    keep(engine);
    bench_report((bench_heap_bytes() - before) / (1 << 20), checksum, NULL);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    TrEngine *engine = bench_start(&rollback_game);
    game.input = tr_frame_input_create(&rollback_game);
    for (int i = 0; i < WINDOW; i++) {
        game.before[i] = tr_snapshot_create(engine);
    }
    if (bench_is(args, "hash") || bench_is(args, "take")) {
        measure_after_frames(engine, args.size, bench_is(args, "hash") ? hash : take);
    } else if (bench_is(args, "rollback")) {
        measure_among_rocks(engine, args.size, run_frames_with_snapshots, roll_back);
    } else if (bench_is(args, "frames")) {
        measure_among_rocks(engine, args.size, run_frames, run_frames);
    } else if (bench_is(args, "history") || bench_is(args, "one-snapshot")) {
        measure_memory(engine, args.size, bench_is(args, "history") ? keep_history : take);
    } else {
        bench_fail("unknown workload", args.workload);
    }
    return 0;
}
