#include "subject.h"

#include "arena.gen.h"

TrEngine *create_subject(uint64_t seed) {
    return tr_engine_create(&arena_game, .seed = seed, .level = LEVEL_MATCH);
}

void host_turn(TrEngine *engine, uint64_t dice) {
    static const TrAction actions[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_LOOK_RIGHT, ACTION_JUMP, ACTION_FIRE};
    fidget(engine, dice, actions, sizeof actions / sizeof *actions);
    // The game reads its career from a file, which no save or snapshot holds. This makes it the same in every run.
    tr_engine_save_instance(engine);
}
