#include "session.h"

static void refuse_failed_asset(const TrAssetFailedEvent *event, void *user) {
    (void)user;
    fail_msg("%s: %s", event->path, event->cause);
}

TrEngine *open_arena(TrLevel level, uint64_t seed) {
    TrEngine *engine = tr_engine_create(&arena_game, .level = level, .seed = seed);
    tr_engine_subscribe(engine, TrAssetFailedEvent, refuse_failed_asset, NULL);
    if (!tr_engine_initialize(engine)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
    return engine;
}

void advance(TrEngine *engine, int frames) {
    if (!tr_engine_advance(engine, (uint64_t)frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

TrLevel level_of(const TrEngine *engine) {
    return tr_world_level(tr_engine_world(engine));
}

Career *career_of(const TrEngine *engine) {
    return tr_cast(Career, tr_engine_instance(engine));
}

void wait_for_level(TrEngine *engine, TrLevel level, int seconds) {
    for (int frame = 0; level_of(engine) != level; frame++) {
        assert_in_range(frame, 0, seconds * SECOND);
        advance(engine, 1);
    }
}

void tap(TrEngine *engine, TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    advance(engine, 1);
}
