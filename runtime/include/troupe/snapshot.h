// The whole game in memory, quickly enough for every frame. A snapshot belongs to the engine that it was made for.
#ifndef TR_SNAPSHOT_H
#define TR_SNAPSHOT_H

#include <troupe/types.h>

/// Room for one state of the game.
typedef struct TrSnapshot TrSnapshot;

/// An empty snapshot. An engine's snapshots share what is the same in them, and take memory only for more change than
/// they have held before. Destroy it before or after its engine.
TrSnapshot *tr_snapshot_create(TrEngine *engine);
void tr_snapshot_destroy(TrSnapshot *snapshot);

/// Between frames. False, with the engine's error, on misuse.
bool tr_snapshot_take(TrSnapshot *snapshot);

/// Between frames, as often as you like, and across levels. It empties the history.
/// False, with the engine's error, on misuse, or if release_transients or restored fails; then it has still happened.
bool tr_snapshot_restore(const TrSnapshot *snapshot);

/// Keeps a snapshot of each of the last `frames` frames, for tr_engine_request_rewind. 0 keeps none, as at first.
/// The limit is 1,048,576.
void tr_engine_keep_history(TrEngine *engine, uint32_t frames);

/// The memory that the history's frames may take for what changes between them; past it the oldest go.
#define TR_DEFAULT_HISTORY_BUDGET ((size_t)256 << 20)
void tr_engine_set_history_budget(TrEngine *engine, size_t bytes);

/// For game code: when this frame has ended, goes back `frames` frames from its start, or as far as the history goes.
void tr_engine_request_rewind(TrEngine *engine, uint32_t frames);

#endif
