#ifndef BENCH_TROUPE_STAGE_H
#define BENCH_TROUPE_STAGE_H

#include "crowd.gen.h"
#include "stage.h"

struct Stage {
    TrEngine *engine;
    TrWorld *world;
};

#endif
