// What recording.c and replay.c share. An engine records or replays, never both.
#ifndef TR_STATE_REPLAY_RECORDING_STATE_H
#define TR_STATE_REPLAY_RECORDING_STATE_H

#include "state/replay/format.h"
#include "state/replay/marks.h"
#include "state/replay/recording.h"

#include <stdio.h>

typedef struct TrRecorder {
    FILE *file; // NULL until the first frame
    TrBytes unwritten;
    uint64_t length, sum; // of what is written
    TrFrameInput *previous;
    bool started; // the file says what the run starts from
    bool awaits_save;

    // What a replay has, once it has played all that is here.
    uint64_t hash, locals; // of the state, and of the instance's local fields
    uint32_t history_length;
    bool history_is_empty;
    uint64_t settings_edition;
    uint64_t settings_changed_at; // the length of the file when they last changed, by a record or by the game
} TrRecorder;

typedef struct TrReplayer {
    char *bytes;
    TrReplayReader reader;
} TrReplayer;

typedef struct TrRecording {
    TrEngine *engine;
    TrReplayStatus status; // but for its cause
    TrString path, cause;
    TrRecorder recorder;
    TrMarks marks; // they outlast a recorder, as snapshots do
    TrReplayer replayer;
    TrBytes *diverted;
} TrRecording;

static inline TrRecording *tr_recording_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_recording_system);
}

// Makes the engine ready for a new recording or replay. NULL, with the cause in the status, if it cannot have one.
TrRecording *tr_recording_begin(TrEngine *engine, const char *verb, const char *path);

// Sets the cause to "cannot VERB PATH: WHY", and gives false.
bool tr_recording_refuse(TrRecording *recording, const char *verb, const char *why);

// Each brings the file up to date, if one is being recorded.
void tr_recording_before_start(TrEngine *engine);
void tr_recording_after_frame(TrEngine *engine);
void tr_recording_after_start(TrEngine *engine);
void tr_recording_after_restore(TrEngine *engine);

// Finishes the file, if one is being recorded.
void tr_recording_close(TrEngine *engine);

#endif
