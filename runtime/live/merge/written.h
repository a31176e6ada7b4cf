// What the schema alone would give an object or the camera: its defaults, and over those a level's values.
#ifndef TR_LIVE_MERGE_WRITTEN_H
#define TR_LIVE_MERGE_WRITTEN_H

#include "live/merge/placements.h"

typedef struct TrLinkedValue {
    const TrType *type;
    void *value;
} TrLinkedValue;

// Room for one at a time. Its strings and lists are borrowed.
typedef struct TrWritten {
    const TrEngine *engine;
    TrActor *const *unborn; // by row: those that are built and have not joined; or NULL
    TR_ARRAY(char) bytes;
    TR_ARRAY(TrLinkedValue) linked;
    bool lacks_actor; // it names a row that has none
} TrWritten;

static inline TrLevelSpan tr_row_values(const TrLevelInfo *level, uint32_t row) {
    return (TrLevelSpan){level->actors[row].first_value, level->actors[row].value_count};
}

// Each is good until the next call. `start` is what the level's values go over, such as the class's defaults.
const char *tr_written_row(TrWritten *baseline, uint32_t row, const void *start);
const char *tr_written_mode(TrWritten *baseline, const void *start);
const char *tr_written_camera(TrWritten *baseline);

void tr_written_free(TrWritten *baseline);

// The tags that the schema gives an actor: its class's, and its row's.
typedef struct TrWrittenTags {
    const TrClass *type;
    const TrLevelInfo *level;
    uint32_t row;            // counting from 1, or 0
    const bool *constructed; // by tag, in place of the class's; or NULL
} TrWrittenTags;

bool tr_written_has_tag(TrWrittenTags tags, TrTag tag);

#endif
