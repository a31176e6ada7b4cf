// The snapshots of the last frames, behind tr_engine_request_rewind.
#ifndef TR_STATE_SNAPSHOT_HISTORY_H
#define TR_STATE_SNAPSHOT_HISTORY_H

#include <troupe/snapshot.h>

enum { TR_MAX_HISTORY = 1 << 20 };

// Keeps the frame that has ended, or the start.
void tr_history_remember(TrEngine *engine);

// Goes back to that many frames before the newest. False if none is kept.
bool tr_history_rewind(TrEngine *engine, uint32_t frames);

// Forgets the frames so far, and any request. Whatever starts a run from a given state calls it.
void tr_history_clear(TrEngine *engine);

// As last given to tr_engine_keep_history.
uint32_t tr_history_length(const TrEngine *engine);

// What all the engine's snapshots share, the host's too.
struct TrSnapshots *tr_history_snapshots(TrEngine *engine);

// Also empties the host's snapshots, which can then only be destroyed.
void tr_history_destroy(TrEngine *engine);

#endif
