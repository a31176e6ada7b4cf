// The history's own struct, which keeps its snapshots in a ring.
#ifndef TR_STATE_SNAPSHOT_RING_H
#define TR_STATE_SNAPSHOT_RING_H

#include "state/snapshot/snapshot.h"

typedef TR_ARRAY(TrSnapshot *) TrSnapshotArray;

typedef struct TrHistory {
    TrHistoryState state; // gathered from `length`, which no restore moves
    TrSnapshots snapshots;
    uint32_t length;      // the ring follows it when a frame ends, since restored() may set it during a rewind
    TrSnapshotArray ring; // NULL where none has been needed yet
    size_t oldest, count;
    bool skips_frame;
} TrHistory;

// `position` counts from the oldest.
static inline TrSnapshot **tr_history_place(const TrHistory *history, size_t position) {
    return &history->ring.items[(history->oldest + position) % history->ring.count];
}

void tr_history_validate(const TrEngine *engine);

#endif
