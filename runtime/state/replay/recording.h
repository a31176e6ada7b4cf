// Recording and replaying. The calls behind --record and --replay are in troupe/replay.h.
#ifndef TR_STATE_REPLAY_RECORDING_H
#define TR_STATE_REPLAY_RECORDING_H

#include "world/system.h"

#include <troupe/replay.h>

extern const TrSystem tr_recording_system;

// tr_engine_replay from memory. The bytes are copied, and `name` is for messages.
bool tr_replay_start(TrEngine *engine, const char *name, const void *bytes, size_t size);

// For fuzzers: makes the header's length and checksum fit the bytes, so that the reader gets past them.
void tr_replay_seal(void *bytes, size_t size);

#endif
