// A frame is a function of the state and of one input value. Here a host handles such values, one at a time for
// a rollback of its own, or a whole run of them as a recording. Every call belongs between frames.
#ifndef TR_REPLAY_H
#define TR_REPLAY_H

#include <troupe/input.h>

/// One frame's delta, each seat's actions, the mouse, and the rest of what the devices and the window did. It suits
/// any engine of the game that it was made for.
typedef struct TrFrameInput TrFrameInput;

/// One action of one seat: its value and its edges.
typedef struct TrActionInput {
    float value; ///< From 0 to 1.
    bool pressed, released;
} TrActionInput;

/// All seats of a local game share the mouse.
typedef struct TrMouseInput {
    vec2s pointer, motion, wheel;
    uint32_t down, pressed, released; ///< Bit n is the TrMouseButton n.
} TrMouseInput;

/// At rest, with a delta of the schema's step, or else 1/60 s.
TrFrameInput *tr_frame_input_create(const TrGame *game);
void tr_frame_input_destroy(TrFrameInput *input);

/// Each reads one part. A seat or an action that is out of range is at rest.
double tr_frame_input_delta(const TrFrameInput *input);
TrActionInput tr_frame_input_action(const TrFrameInput *input, int seat, TrAction action);
TrMouseInput tr_frame_input_mouse(const TrFrameInput *input);
const char *tr_frame_input_text(const TrFrameInput *input);

/// Each gives false and changes nothing if a number is out of range or not finite, so they can be fed from a network.
bool tr_frame_input_set_delta(TrFrameInput *input, double seconds);
bool tr_frame_input_set_action(TrFrameInput *input, int seat, TrAction action, TrActionInput state);
bool tr_frame_input_set_mouse(TrFrameInput *input, TrMouseInput mouse);

/// False, changing nothing, unless it is UTF-8 of at most TR_MAX_FRAME_TEXT bytes with no control character.
bool tr_frame_input_set_text(TrFrameInput *input, const char *text);

/// Copies out the input value that the last frame used.
bool tr_engine_last_input(TrEngine *engine, TrFrameInput *input);

/// Takes what the devices have done since the last poll, without running a frame. The delta is left as it is.
bool tr_engine_poll_input(TrEngine *engine, TrFrameInput *input);

/// Runs one frame from `input`, in place of the clock and the devices. It draws nothing and makes no sound.
/// It fails as tr_engine_advance does.
bool tr_engine_run_frame(TrEngine *engine, const TrFrameInput *input);

/// How the engine's recording or replay stands.
typedef struct TrReplayStatus {
    bool recording, replaying; ///< A replay is over once its last frame has run, or one has differed.
    uint64_t frame;            ///< Frames recorded or replayed so far. A restore takes it back, but no rewind or load.
    uint64_t frame_count;      ///< In the file.
    double seconds;            ///< The sum of those frames' deltas, for pacing a replay.
    bool differs;              ///< The replay has left the recording, at `frame`; 0 is the start.
    bool unchecked;            ///< Another version of the simulation recorded it, so its inputs play and no more.
    const char *cause; ///< What went wrong, naming the file; "" if nothing has. Good until the next of these calls.
} TrReplayStatus;

/// Records every frame from now on. Before tr_engine_initialize, the file starts from the seed and the level; after it,
/// from a save. An old file is left alone until the first frame runs.
bool tr_engine_record(TrEngine *engine, const char *path);

/// Closes the file, as tr_engine_destroy would. False if any of it could not be written.
bool tr_engine_stop_recording(TrEngine *engine);

/// Takes the place of tr_engine_initialize, and starts as the recording did. False if the file is refused or the start
/// differs, which the status explains, or if the game fails, which tr_engine_error does.
bool tr_engine_replay(TrEngine *engine, const char *path);

/// Runs the recording's next frame. False if there is none, if it differs, or if it fails as in tr_engine_advance.
/// A frame that fails as it did when it was recorded does not end the replay.
bool tr_engine_replay_frame(TrEngine *engine);

/// Says how far a recording or a replay has come, and why it failed.
TrReplayStatus tr_engine_replay_status(const TrEngine *engine);

#endif
