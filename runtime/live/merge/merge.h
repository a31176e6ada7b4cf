// Brings an edit of the schema into a game that has just been loaded from a save of the version before.
#ifndef TR_LIVE_MERGE_MERGE_H
#define TR_LIVE_MERGE_MERGE_H

#include "live/era.h"
#include "live/hand_changes.h"
#include "live/merge/values.h"
#include "live/merge/written.h"

// An object of the new engine, and the one that it was saved from.
typedef struct TrTwins {
    uint64_t serial;
    TrObject *old, *new;
    uint32_t row; // in the new level, counting from 1; 0 unless it is placed
    bool lacks_actor;
} TrTwins;

// All zeros is empty.
typedef struct TrMerge {
    TrEngine *engines[TR_SIDES];
    const TrLevelInfo *levels[TR_SIDES];
    TrValueMerge values;
    const TrHandChanges *hand_changes;
    TrTag *old_tags; // by new tag; 0 if it is new
    TrWritten baselines[TR_SIDES];
    TrPairing rows;
    TR_ARRAY(TrTwins) twins; // by serial number
    TrActor **added;         // by row of the new level
    bool *moved;             // likewise
    TR_ARRAY(TrActor *) removed;
    size_t added_count, moved_count;
} TrMerge;

// Comes between the load's commit and `restored`, and runs no game code. Objects take the new values.
void tr_merge_begin(TrMerge *merge, const TrEra *source, TrEra *era, const TrHandChanges *hand_changes);

// Comes after `restored`: destroys the actors that have left the level, and spawns those that have come.
void tr_merge_finish(TrMerge *merge);

void tr_merge_free(TrMerge *merge);

// For placing.c: merges again what could not name an actor before it was built.
void tr_merge_link_added(TrMerge *merge);

#endif
