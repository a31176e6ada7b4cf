// The frames of a shared game, over one engine: those that are confirmed, and a few more that are only predicted.
// Nothing that a predicted frame does reaches past the engine: no file, error, trace, recording or quit.
//
// Frame 0 is the state that the game was shared in, and frame n is the state after n inputs. Unlike tr_engine_frame,
// the count runs on through a load. Going back is implicit: say what a frame's input is, or is thought to be, and the
// frame runs unless it has already run with just that. One that runs drops those after it. So each turn is:
//
//     for each frame whose input has become known:      tr_frames_confirm
//     for each frame from confirmed + 1 to the present: tr_frames_predict
#ifndef TR_NET_FRAMES_H
#define TR_NET_FRAMES_H

#include "state/replay/format.h"

enum {
    TR_FRAMES_AHEAD = 32,             // that may be predicted past the last confirmed one
    TR_FRAMES_KEPT = 160,             // confirmed ones whose hash and save can still be had
    TR_FRAMES_BUDGET = 256 << 20,     // bytes for what changes in those; past it, the oldest have only a hash
    TR_FRAMES_MAX_ANSWERS = 32 << 20, // bytes for one frame; the game is told that a larger file cannot be read
};

typedef struct TrFrames TrFrames;

// Shares a running game as it stands, as frame 0. This engine's files answer for every peer.
TrFrames *tr_frames_host(TrEngine *engine);

// The last confirmed frame, for a joiner. The caller frees it. NULL, with the cause, if the game cannot be saved.
char *tr_frames_state(TrFrames *frames, size_t *size, TrString *cause);

// Replaces an initialized engine's game with that state, which may be any bytes. NULL, with the cause and the game
// untouched, if they are refused.
TrFrames *tr_frames_join(TrEngine *engine, TrSpan state, TrString *cause);

// The same for a joiner that comes back. False leaves it at its last confirmed frame.
bool tr_frames_rejoin(TrFrames *frames, TrSpan state, TrString *cause);

// Leaves the engine at the last confirmed frame, to go on alone, and gives a joiner its own instance back. So it comes
// after a dump that peers compare, and before tr_engine_destroy.
void tr_frames_end(TrFrames *frames);

uint64_t tr_frames_confirmed(const TrFrames *frames);
uint64_t tr_frames_latest(const TrFrames *frames);    // the one that the engine shows
uint64_t tr_frames_run_again(const TrFrames *frames); // how many runs were not a frame's first

// `frame` is from confirmed + 1 to latest + 1. False, doing nothing, if it is not, if it is more than TR_FRAMES_AHEAD
// past the last confirmed one, or if a confirmed frame has quit.
bool tr_frames_predict(TrFrames *frames, uint64_t frame, const TrFrameInput *input);

// Confirms frame confirmed + 1. A joiner passes what tr_frames_answers gave the host for it, and the host passes none.
// The frame runs now unless its prediction was right and asked for nothing, so `latest` may fall to it.
// False if the frame failed, as tr_engine_error says; it is confirmed all the same. If it quit,
// tr_engine_quit_requested says so from now on, and it is the last.
bool tr_frames_confirm(TrFrames *frames, const TrFrameInput *input, TrSpan answers);

// What the host's files told the frame that was last confirmed: nearly always nothing, a few bytes for a save or a
// look, and the whole file for a load. Good until the next is confirmed.
TrSpan tr_frames_answers(const TrFrames *frames);

// Drops the predicted frames, so that the engine shows the last confirmed one.
void tr_frames_settle(TrFrames *frames);

// Has `watcher` called once for each frame, as it is confirmed, with the engine showing it: for a file of sound or
// video. That costs a rollback for each.
void tr_frames_watch(TrFrames *frames, void (*watcher)(void *user), void *user);

uint64_t tr_frames_oldest(const TrFrames *frames); // that can still be saved

// Each is of a confirmed frame, and false for one that is no longer kept.
bool tr_frames_hash(const TrFrames *frames, uint64_t frame, uint64_t *hash);
bool tr_frames_save(TrFrames *frames, uint64_t frame, const char *path, TrString *cause);

#endif
