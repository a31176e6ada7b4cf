// The three-way merge of one value. Where play has left a part as its old baseline had it, it takes the new baseline's.
// A baseline is what the schema alone would give: the class's defaults, and over those a level's values.
#ifndef TR_LIVE_MERGE_VALUES_H
#define TR_LIVE_MERGE_VALUES_H

#include "live/merge/pairing.h"
#include "live/merge/played.h"

#include <troupe/object.h>

typedef struct TrValueMerge {
    const TrGame *games[TR_SIDES];
    const TrPlayed *old_played;
    TrPlayed *played;

    // Of the object that is being merged.
    uint64_t serial;
    const char *starts[TR_SIDES];
    const bool *unsettled; // by byte of the old one, or NULL: its baseline does not tell what it started with
    bool by_hand; // the inspector has been at it, so a value that the schema has caught up with is the schema's again
    bool changed; // some value has
} TrValueMerge;

// In the old engine. With no type, the old game had no such thing.
typedef struct TrOldValue {
    const TrType *type;
    const char *value, *baseline;
} TrOldValue;

// In the new engine, as a load has left it.
typedef struct TrNewValue {
    const TrType *type;
    char *value;
    const char *baseline;
} TrNewValue;

// For the object that is being merged: see played.h. The first takes the old game's terms, and the second the new
// one's.
bool tr_merge_was_played(const TrValueMerge *merge, size_t offset, uint32_t item);
void tr_merge_note_played(TrValueMerge *merge, size_t offset, uint32_t item);

void tr_merge_value(TrValueMerge *merge, TrOldValue old, TrNewValue new);

// An object's fields, options and schema components. `old` is NULL for a component that is new.
void tr_merge_object(TrValueMerge *merge, const TrObject *old, const char *old_baseline, TrObject *object,
                     const char *baseline);

#endif
