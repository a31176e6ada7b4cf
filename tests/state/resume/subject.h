// What resume.c needs of the game that it plays.
#ifndef RESUME_SUBJECT_H
#define RESUME_SUBJECT_H

#include <troupe/troupe.h>

// An engine that has not been initialized.
TrEngine *create_subject(uint64_t seed);

// What the host does between two frames. It depends on the engine's state and on `dice` alone.
void host_turn(TrEngine *engine, uint64_t dice);

// Now and then changes one of the actions. They are held for long, so that a save has to carry them.
static inline void fidget(TrEngine *engine, uint64_t dice, const TrAction *actions, size_t count) {
    if (dice % 8 == 0) {
        tr_engine_inject_action(engine, 0, actions[(dice >> 8) % count], (float)((dice >> 24) % 3) / 2);
    }
}

#endif
