// The snapshots of the last frames, behind tr_engine_request_rewind.
#ifndef TR_STATE_HISTORY_H
#define TR_STATE_HISTORY_H

#include <troupe/snapshot.h>

enum { TR_MAX_HISTORY = 1 << 20 };

// Rewinds if that was requested, and otherwise remembers the frame that has ended, or the start.
void tr_history_after_frame(TrEngine *engine);

// Forgets the frames so far, and any request. Whatever starts a run from a given state calls it.
void tr_history_clear(TrEngine *engine);

// As last given to tr_engine_keep_history.
uint32_t tr_history_length(const TrEngine *engine);

// What all the engine's snapshots share, the host's too.
struct TrSnapshots *tr_history_snapshots(TrEngine *engine);

// Also empties the host's snapshots, which can then only be destroyed.
void tr_history_destroy(TrEngine *engine);

#endif
