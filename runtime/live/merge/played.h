// The values that play had changed, and that an edit has since made the schema's own. Nothing else tells them from
// those that play has left alone, so the next edit would take them along.
#ifndef TR_LIVE_MERGE_PLAYED_H
#define TR_LIVE_MERGE_PLAYED_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct TrPlayedValue {
    uint64_t serial; // of the object; 0 for the camera
    size_t offset;   // in that
    uint32_t item;   // a channel among responses, or a tag; else 0
} TrPlayedValue;

// An actor's tags are in no field.
#define TR_TAGS_OFFSET (SIZE_MAX - 1)

typedef TR_ARRAY(TrPlayedValue) TrPlayed;

// The other calls need it sorted.
void tr_played_sort(TrPlayed *played);

bool tr_played_has(const TrPlayed *played, TrPlayedValue value);
bool tr_played_has_any(const TrPlayed *played, uint64_t serial, size_t offset, size_t size);

#endif
