#include "subject.h"

#include "rally.gen.h"

TrEngine *create_subject(uint64_t seed) {
    return tr_engine_create(&rally_game, .seed = seed);
}

void host_turn(TrEngine *engine, uint64_t dice) {
    static const TrAction actions[] = {ACTION_UP, ACTION_DOWN};
    fidget(engine, dice, actions, sizeof actions / sizeof *actions);
}
