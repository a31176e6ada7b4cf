// What the schema alone would give an object or the camera: its defaults, and over those a level's values.
#ifndef TR_LIVE_MERGE_BASELINE_H
#define TR_LIVE_MERGE_BASELINE_H

#include "live/merge/placements.h"

typedef struct TrLinkedValue {
    const TrType *type;
    void *value;
} TrLinkedValue;

// Room for one at a time. Its strings and lists are borrowed.
typedef struct TrBaseline {
    const TrEngine *engine;
    TrActor *const *unborn; // by row: those that are built and have not joined; or NULL
    TR_ARRAY(char) bytes;
    TR_ARRAY(TrLinkedValue) linked;
    bool lacks_actor; // it names a row that has none
} TrBaseline;

static inline TrLevelSpan tr_row_values(const TrLevelInfo *level, uint32_t row) {
    return (TrLevelSpan){level->actors[row].first_value, level->actors[row].value_count};
}

// Each is good until the next call.
const char *tr_baseline_of_row(TrBaseline *baseline, uint32_t row);
const char *tr_baseline_of_mode(TrBaseline *baseline);
const char *tr_baseline_of_camera(TrBaseline *baseline);

void tr_baseline_free(TrBaseline *baseline);

#endif
