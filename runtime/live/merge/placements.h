// Which actor each row of the open level gave. It goes back with a snapshot, and is worked out again after a load.
#ifndef TR_LIVE_MERGE_PLACEMENTS_H
#define TR_LIVE_MERGE_PLACEMENTS_H

#include "world/engine.h"

// It outlasts its actor. All zeros is one of which nothing is known.
typedef struct TrPlacement {
    uint64_t id, serial;
} TrPlacement;

typedef struct TrPlacedId {
    uint64_t id;
    uint32_t row;
} TrPlacedId;

typedef struct TrPlacements {
    TR_ARRAY(TrPlacement) rows;
    uint64_t opening; // how many levels had opened with this one
    TrLevel level;
    uint64_t edition;
    TR_ARRAY(TrPlacedId) by_id; // a cache, which is empty until it is needed
    bool given;                 // the next load is a merge's, which knows them
} TrPlacements;

// For an engine's `tr_system` option.
extern const TrSystem tr_placements_system;

static inline TrPlacements *tr_placements_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_placements_system);
}

static inline TrPlacement tr_placement_of(const TrActor *actor) {
    return (TrPlacement){actor->id, tr_handle_serial(actor->tr_handle)};
}

static inline const TrLevelInfo *tr_open_level(const TrEngine *engine) {
    return &engine->game->levels[engine->world.state.level - 1];
}

// NULL unless it is alive.
TrActor *tr_placed_actor(const TrEngine *engine, uint32_t row);

// -1 if play spawned it.
int64_t tr_placed_row(const TrEngine *engine, const TrActor *actor);

#endif
