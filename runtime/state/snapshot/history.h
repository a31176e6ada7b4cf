// The snapshots of the last frames, behind tr_engine_request_rewind.
#ifndef TR_STATE_SNAPSHOT_HISTORY_H
#define TR_STATE_SNAPSHOT_HISTORY_H

#include "world/system.h"

#include <troupe/snapshot.h>

enum { TR_MAX_HISTORY = 1 << 20 }; // frames

// It keeps the start, and each frame that did not end in a load or a rewind. Destroying it also empties the host's
// snapshots, which can then only be destroyed.
extern const TrSystem tr_history_system;

// Goes back to that many frames before the newest. False if none is kept.
bool tr_history_rewind(TrEngine *engine, uint32_t frames);

// The frame under way has gone on from a load or a rewind, and is to be kept after all.
void tr_history_resume(TrEngine *engine);

// Forgets the frames so far. Whatever starts a run from a given state calls it.
void tr_history_clear(TrEngine *engine);

// What frames cost depends on addresses, and so differs between runs. A recording must therefore hold the outcome of
// a rewind that the budget cut short, and a replay needs a wider budget so as to cut short no other.
bool tr_history_was_cut_short(const TrEngine *engine);
void tr_history_widen_budget(TrEngine *engine);

// How many rewinds there have been, and loads that were not the game's own.
uint64_t tr_history_jumps(const TrEngine *engine);

// As last given to tr_engine_keep_history.
uint32_t tr_history_length(const TrEngine *engine);

// False if it has no length, and in a networked game, where a late joiner would have less of it than the others.
bool tr_history_is_kept(const TrEngine *engine);

// What all the engine's snapshots share, the host's too.
struct TrSnapshots *tr_history_snapshots(TrEngine *engine);

#endif
