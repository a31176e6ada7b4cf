// One engine, and the build that it runs. An edit ends an era, which then lasts as long as the timeline holds any of
// its snapshots, and runs no more game code.
#ifndef TR_LIVE_ERA_H
#define TR_LIVE_ERA_H

#include "live/library.h"
#include "live/merge/played.h"
#include "live/module.h"
#include "systems/collision/meshes.h"

#include <troupe/snapshot.h>

typedef struct TrEra {
    TrEngine *engine;
    TrLiveModule *module;
    uint64_t number;
    size_t users;
    bool has_transients;             // its objects have yet to release them
    bool has_crashed;                // so it is fit to be shown and saved, but not to run
    TR_ARRAY(TrSharedMesh *) meshes; // of the era before, held until the colliders have asked for them
    TrPlayed played;
    TrSnapshot *spare; // an empty one
    size_t largest_snapshot;
    uint64_t shelved; // the bytes that all its snapshots had taken, at the last
} TrEra;

// Each gives an era with one user. The second has a new engine, with the options and the meshes of `earlier`.
TrEra *tr_era_first(TrEngine *engine, TrLiveModule *module);
TrEra *tr_era_after(const TrEra *earlier, TrLiveModule *module, TrLibrary *library);

void tr_era_drop_meshes(TrEra *era);

// Takes NULL too. It runs no game code.
void tr_era_release(TrEra *era);

// After game code was broken off: the engine is at rest again, and has forgotten its world without touching it.
void tr_era_mend(TrEra *era);

#endif
