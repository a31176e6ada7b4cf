#include "state/replay/recording_state.h"

#include "state/replay/recording.h"
#include "world/engine.h"

bool tr_recording_refuse(TrRecording *recording, const char *verb, const char *why) {
    tr_string_format(&recording->cause, "cannot %s %s: %s", verb, tr_str(recording->path), why);
    return false;
}

TrRecording *tr_recording_begin(TrEngine *engine, const char *verb, const char *path) {
    TrRecording *recording = tr_recording_of(engine);
    if (recording->status.recording || recording->replayer.bytes) {
        tr_string_format(&recording->cause, "cannot %s %s: the engine is taken up with %s", verb, tr_str(path),
                         tr_str(recording->path));
        return NULL;
    }
    recording->status = (TrReplayStatus){0};
    tr_string_set(&recording->path, path);
    tr_string_free(&recording->cause);
    return recording;
}

TrReplayStatus tr_engine_replay_status(const TrEngine *engine) {
    const TrRecording *recording = engine ? tr_recording_of(engine) : NULL;
    TrReplayStatus status = recording ? recording->status : (TrReplayStatus){0};
    status.cause = recording ? tr_str(recording->cause) : "";
    return status;
}

static void create(TrEngine *engine) {
    tr_recording_of(engine)->engine = engine;
}

// After the instance's shutdown, which may write files that a replay must not.
static void destroy(TrEngine *engine) {
    TrRecording *recording = tr_recording_of(engine);
    tr_recording_close(engine);
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){0});
    tr_replay_reader_close(&recording->replayer.reader);
    free(recording->replayer.bytes);
    tr_marks_free(&recording->marks);
    tr_string_free(&recording->path);
    tr_string_free(&recording->cause);
}

const TrSystem tr_recording_system = {
    .name = "recording",
    .size = sizeof(TrRecording),
    .create = create,
    .destroy = destroy,
    .starting = tr_recording_before_start,
    .started = tr_recording_after_start,
    .after_frame = tr_recording_after_frame,
    .tape = tr_marks_tape,
    .replacing = tr_marks_forget_restored,
    .replaced = tr_recording_after_restore,
};
