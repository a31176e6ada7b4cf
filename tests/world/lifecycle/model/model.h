// A plain model of the lifecycle rules. It watches the chaos game, changes nothing, and fails the test at the first
// callback or answer that the rules do not allow.
#ifndef MODEL_H
#define MODEL_H

#include "../game/chaos.h"

// What the game did, over any number of engines.
typedef struct Tally {
    uint64_t deeds, calls, frames, worlds, failed_frames, failed_openings, overlaps_begun, overlaps_ended;

    uint64_t tried[SITE_COUNT][OP_COUNT];
    uint64_t took_effect[SITE_COUNT][OP_COUNT];
} Tally;

typedef struct Model Model;

Model *model_create(uint64_t seed, Tally *tally);
void model_destroy(Model *model);

// To pass as the engine's `user`.
ChaosObserver *model_observer(Model *model);

// These do as the engine's functions do, and check all that follows. False once there is no world.
bool model_initialize(Model *model, TrEngine *engine);
bool model_advance(Model *model);
void model_destroy_engine(Model *model);

const char *site_name(ChaosSite site);
const char *op_name(ChaosOp op);

#endif
