// What the benchmarks that are Troupe games share.
#ifndef BENCH_GAME_H
#define BENCH_GAME_H

#include "measure.h"

#include <troupe/troupe.h>

// Ends the program with the engine's error, unless `ok`.
static inline void bench_require(TrEngine *engine, bool ok) {
    if (!ok) {
        bench_fail("the engine failed", tr_engine_error(engine) ? tr_engine_error(engine)->message : "no reason given");
    }
}

static inline TrEngine *bench_start(const TrGame *game) {
    TrEngine *engine = tr_engine_create(game);
    bench_require(engine, tr_engine_initialize(engine));
    return engine;
}

static inline void bench_frame(void *engine) {
    bench_require(engine, tr_engine_advance(engine, 1));
}

static inline vec3s bench_vector(BenchRandom *random, float low, float high) {
    float x = bench_between(random, low, high);
    float y = bench_between(random, low, high);
    return tr_vec3(x, y, bench_between(random, low, high));
}

// Moves within a cube that has a corner at the origin, and bounces off its walls.
static inline void bench_bounce(vec3s *position, vec3s *velocity, float side, float dt) {
    *position = glms_vec3_muladds(*velocity, dt, *position);
    for (int i = 0; i < 3; i++) {
        if (velocity->raw[i] < 0 ? position->raw[i] < 0 : position->raw[i] > side) {
            velocity->raw[i] = -velocity->raw[i];
        }
    }
}

#endif
