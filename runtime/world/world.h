#ifndef TR_WORLD_WORLD_H
#define TR_WORLD_WORLD_H

#include "world/actor_index.h"
#include "world/reach.h"
#include "world/timer.h"

#include <troupe/match.h>

typedef enum TrWorldStatus { TR_WORLD_ABSENT, TR_WORLD_OPEN, TR_WORLD_CLOSING } TrWorldStatus;

typedef TR_ARRAY(TrController *) TrControllerArray;

typedef struct TrLevelRequest {
    TrLevel level;  // 0 if there is none
    void *options;  // NULL for the defaults
    uint64_t order; // among the engine's requests
} TrLevelRequest;

// An engine has one of these for life, which each level reuses.
// One actor was frozen or thawed, which made one version of the frozen actors from another.
typedef struct TrFrozenStep {
    uint64_t from, to;
    uint32_t row;
} TrFrozenStep;

enum { TR_FROZEN_STEPS = 1024 };

struct TrWorld {
    TrEngine *engine;
    TrWorldStatus status;
    TrWorldState state;
    uint64_t earlier_ids; // how many actors earlier levels spawned; added to an id, it gives a key that only rises
    TrGameMode *mode;
    TrGameState *game_state;
    TrActorIndex actors;
    uint64_t frozen_sum;                          // of the frozen actors' hashes
    uint64_t frozen_version, last_frozen_version; // no restore takes the second back
    TrFrozenStep frozen_steps[TR_FROZEN_STEPS];   // the latest, by version; no restore moves them
    TrControllerArray controllers;                // as added; a removed one stays until it has ended play
    TrControllerArray participants;               // by index
    TrControllerArray players;                    // the player controllers among those
    size_t removed_controllers;
    TrTimers timers;
    TrLevelRequest request;

    // Of use only within a frame.
    TrReach reach;
    const TrClass *pawn_being_placed; // while spawn_point runs
    bool refuses_births;              // a teardown has run away
    TR_ARRAY(uint32_t) teardown_rows;
};

static inline bool tr_world_is_open(const TrWorld *world) {
    return world && world->status == TR_WORLD_OPEN;
}

void tr_world_init(TrWorld *world, TrEngine *engine, size_t class_count);
void tr_world_free(TrWorld *world);

// Closes the holes among the actors' rows, if there are many. Only between frames.
void tr_world_compact(TrWorld *world);

// Forgets its objects, without touching them.
void tr_world_empty(TrWorld *world);

// All that a snapshot needs but `state`.
void tr_world_tape(TrWorld *world, TrTape *tape);

#endif
