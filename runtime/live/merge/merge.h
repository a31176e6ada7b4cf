// Brings an edit of the schema into a game that has just been loaded from a save of the version before.
#ifndef TR_LIVE_MERGE_MERGE_H
#define TR_LIVE_MERGE_MERGE_H

#include "live/era.h"
#include "live/hand_changes.h"
#include "live/merge/constructed.h"
#include "live/merge/values.h"
#include "live/merge/written.h"

// An object of the new engine, and the one that it was saved from.
typedef struct TrTwins {
    uint64_t serial;
    TrObject *old, *new;
    uint32_t row;   // in the new level, counting from 1; 0 unless it is placed
    uint32_t trial; // counting from 1; 0 if it has no construct
    bool lacks_actor;
} TrTwins;

static inline bool tr_twins_stay(const TrTwins *twins) {
    return twins->old && twins->new->alive;
}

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
    TR_ARRAY(TrTwins *) trials; // each stands for all that are built as it is
    TrCommons *commons;
    struct TrOutcomes *outcomes;
    TR_ARRAY(char) room;
    TR_ARRAY(bool) unsettled;
} TrMerge;

// Comes between the load's commit and `restored`, and runs no game code in this process. Objects take the new values.
void tr_merge_begin(TrMerge *merge, const TrEra *source, TrEra *era, const TrHandChanges *hand_changes,
                    TrString *notes);

// Comes after `restored`: destroys the actors that have left the level, and spawns those that have come.
void tr_merge_finish(TrMerge *merge);

void tr_merge_free(TrMerge *merge);

// For trials.c. The first gives NULL if there are none.
TrTwins *tr_twins_of(const TrMerge *merge, uint64_t serial);
void tr_merge_twins(TrMerge *merge, TrTwins *twins);

// From trials.c. Both births are NULL if the class's defaults must do.
typedef struct TrBirths {
    const TrConstructed *old, *new;
} TrBirths;

void tr_merge_try_constructs(TrMerge *merge, const TrEra *source, const TrEra *era, TrString *notes);
TrBirths tr_merge_births(const TrMerge *merge, const TrTwins *twins);
void tr_merge_load_assets(const TrMerge *merge); // that the new construct has loaded; handlers hear of it

// For placing.c: merges again what could not name an actor before it was built.
void tr_merge_link_added(TrMerge *merge);

#endif
