#include "subject.h"

#include "../../world/lifecycle/game/chaos.h"

// The game fails on purpose, and goes on.
static void ignore_error(const TrError *error, void *user) {
    (void)error, (void)user;
}

TrEngine *create_subject(uint64_t seed) {
    TrEngine *engine = tr_engine_create(&chaos_game, .seed = seed, .on_error = ignore_error);
    chaos_subscribe(engine);
    return engine;
}

void host_turn(TrEngine *engine, uint64_t dice) {
    (void)dice;
    // Left alone it travels every few frames, and a run ends at the first level that fails to open.
    tr_cast(ChaosMode, tr_world_mode(tr_engine_world(engine)))->options.stay = 2;
    chaos_host_turn(engine);
}
