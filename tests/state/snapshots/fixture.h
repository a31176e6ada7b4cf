#ifndef SNAPSHOTS_FIXTURE_H
#define SNAPSHOTS_FIXTURE_H

#include "hive.gen.h"

#include <troupe/save.h>
#include <troupe/snapshot.h>

#include <string.h>

#include "support/test.h"

static inline int start(void **state) {
    *state = tr_engine_create(&hive_game, .seed = 7);
    return !tr_engine_initialize(*state) || !tr_engine_advance(*state, 40);
}

static inline int start_still(void **state) {
    *state = tr_engine_create(&hive_game, .level = LEVEL_STILL);
    return !tr_engine_initialize(*state);
}

static inline int stop(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(meadow, start, stop);
FIXTURE(still, start_still, stop);

static inline TrSnapshot *take(TrEngine *engine) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    return snapshot;
}

// Gives the hash after the frames.
static inline uint64_t advance(TrEngine *engine, uint64_t frames) {
    assert_true(tr_engine_advance(engine, frames));
    return tr_engine_hash(engine);
}

static inline void spawn_motes(TrEngine *engine, int count) {
    for (int i = 0; i < count; i++) {
        tr_world_spawn(tr_engine_world(engine), Mote)->weight = i;
    }
}

#endif
