// Which of a level's actors are which in another version of the level.
#ifndef TR_LIVE_MERGE_ROWS_H
#define TR_LIVE_MERGE_ROWS_H

#include "live/merge/pairing.h"

#include <troupe/object.h>

// By name, then by all that is written of them, and last by what is most alike. Partners are of one class.
TrPairing tr_rows_match(const TrGame *const games[TR_SIDES], const TrLevelInfo *const levels[TR_SIDES]);

// `transform`, with the parts that the level writes for the row.
TrTransform tr_row_transform(const TrLevelInfo *level, uint32_t row, TrTransform transform);

// The class that a save's `type` would load as, or NULL.
const TrClass *tr_class_in(const TrGame *game, const TrClass *type);

#endif
