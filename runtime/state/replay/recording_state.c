#include "state/replay/recording_state.h"

#include "state/replay/recording.h"
#include "world/engine.h"

bool tr_recording_refuse(TrRecording *recording, const char *verb, const char *why) {
    tr_string_format(&recording->cause, "cannot %s %s: %s", verb, tr_str(recording->path), why);
    return false;
}

TrRecording *tr_recording_begin(TrEngine *engine, const char *verb, const char *path) {
    if (!engine->recording) {
        engine->recording = tr_alloc_zeroed(1, sizeof(TrRecording));
        engine->recording->engine = engine;
    }
    TrRecording *recording = engine->recording;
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
    const TrRecording *recording = engine ? engine->recording : NULL;
    TrReplayStatus status = recording ? recording->status : (TrReplayStatus){0};
    status.cause = recording ? tr_str(recording->cause) : "";
    return status;
}

void tr_recording_destroy(TrEngine *engine) {
    TrRecording *recording = engine->recording;
    if (recording) {
        tr_recording_close(engine);
        tr_storage_set_tap(engine->storage, (TrStorageTap){0});
        tr_replay_reader_close(&recording->replayer.reader);
        free(recording->replayer.bytes);
        tr_string_free(&recording->path);
        tr_string_free(&recording->cause);
        free(recording);
        engine->recording = NULL;
    }
}
