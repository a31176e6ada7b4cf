#ifndef BENCH_TROUPE_STAGE_H
#define BENCH_TROUPE_STAGE_H

#include "crowd.gen.h"
#include "stage.h"

struct Stage {
    TrEngine *engine;
    TrWorld *world;
};

// Ends the program if the engine has an error.
void stage_require(const Stage *stage, bool ok);

#endif
