// An engine of the gauges game, with its start level open.
#ifndef FIXTURE_H
#define FIXTURE_H

#include "gauges.gen.h"

#include <troupe/diagnostics.h>

#include "support/test.h"

static inline int open_yard(void **state) {
    *state = tr_engine_create(&gauges_game);
    return !tr_engine_initialize(*state);
}

static inline int close_yard(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(yard, open_yard, close_yard);

static inline Crate *crate_of(TrEngine *engine) {
    return tr_world_find(tr_engine_world(engine), Crate);
}

#endif
