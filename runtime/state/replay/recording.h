// The engine's hooks for a recording or a replay. The calls behind --record and --replay are in troupe/replay.h.
#ifndef TR_STATE_REPLAY_RECORDING_H
#define TR_STATE_REPLAY_RECORDING_H

#include <troupe/replay.h>

// When tr_engine_initialize has succeeded.
void tr_recording_after_start(TrEngine *engine);

// When the host, not game code, has replaced the game from a save or a snapshot.
void tr_recording_after_restore(TrEngine *engine);

// After every frame, failed or not, once its requests are done.
void tr_recording_after_frame(TrEngine *engine);

// After the instance's shutdown, which may write files that a replay must not.
void tr_recording_destroy(TrEngine *engine);

// tr_engine_replay from memory. The bytes are copied, and `name` is for messages.
bool tr_replay_start(TrEngine *engine, const char *name, const void *bytes, size_t size);

// For fuzzers: makes the header's length and checksum fit the bytes, so that the reader gets past them.
void tr_replay_seal(void *bytes, size_t size);

#endif
