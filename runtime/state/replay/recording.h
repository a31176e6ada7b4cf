// Recording and replaying. The calls behind --record and --replay are in troupe/replay.h.
#ifndef TR_STATE_REPLAY_RECORDING_H
#define TR_STATE_REPLAY_RECORDING_H

#include "state/replay/format.h"

extern const TrSystem tr_recording_system;

// tr_engine_replay from memory. The bytes are copied, and `name` is for messages.
bool tr_replay_start(TrEngine *engine, const char *name, const void *bytes, size_t size);

// For fuzzers: makes the header's length and checksum fit the bytes, so that the reader gets past them.
void tr_replay_seal(void *bytes, size_t size);

// For a shared game, whose recording holds only confirmed frames. While `accesses` is not NULL nothing is recorded, and
// the records of what is asked of files go there. Should such a frame stand, the second call adds it.
void tr_recording_divert(TrEngine *engine, TrBytes *accesses);
void tr_recording_add_frame(TrEngine *engine, const TrFrameInput *input, TrSpan accesses, uint64_t hash);

// A save that the recording needs waits until the engine shows a confirmed frame, and the third is called.
void tr_recording_ask_for_save(TrEngine *engine);
bool tr_recording_awaits_save(const TrEngine *engine);
void tr_recording_catch_up(TrEngine *engine);

#endif
