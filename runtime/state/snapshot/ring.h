// The history's own struct, which keeps its snapshots in a ring.
#ifndef TR_STATE_SNAPSHOT_RING_H
#define TR_STATE_SNAPSHOT_RING_H

#include "state/snapshot/snapshot.h"

typedef struct TrKeptFrame {
    TrSnapshot *snapshot; // NULL where none has been needed yet
    size_t cost;          // the bytes that it does not share with the frame before
} TrKeptFrame;

typedef TR_ARRAY(TrKeptFrame) TrKeptFrames;

typedef struct TrHistory {
    TrHistoryState state; // gathered from `length`, which no restore moves
    TrSnapshots snapshots;
    uint32_t length; // the ring follows it when a frame ends, since restored() may set it during a rewind
    size_t budget;
    bool widened; // the budget counts four times, in a replay
    TrKeptFrames ring;
    size_t oldest, count;
    size_t cost;    // of every frame but the oldest
    bool trimmed;   // the budget has dropped a frame since the ring was last full or empty
    bool cut_short; // and a rewind has stopped at the oldest
    bool skips_frame;
    uint64_t jumps;
} TrHistory;

// `position` counts from the oldest.
static inline TrKeptFrame *tr_history_frame(const TrHistory *history, size_t position) {
    return &history->ring.items[(history->oldest + position) % history->ring.count];
}

void tr_history_validate(const TrEngine *engine);

#endif
