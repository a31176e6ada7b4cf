// Playing a recording back: its inputs drive the frames, its files answer the game, and its hashes are the judge.
#include "base/text.h"
#include "engine/runner.h"
#include "state/replay/recording.h"
#include "state/replay/recording_state.h"
#include "state/save/requests.h"
#include "state/save/save.h"
#include "state/settings/settings.h"
#include "state/snapshot/history.h"
#include "world/engine.h"

#include <troupe/save.h>

#include <inttypes.h>

static const char VERB[] = "replay";

// Only the first difference means anything.
TR_PRINTF_(2, 3) static void differ(TrRecording *recording, const char *format, ...) {
    if (!recording->status.replaying) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(&recording->cause, format, arguments);
    va_end(arguments);
    uint64_t frame = recording->status.frame;
    tr_string_format(&recording->cause, "the run differs from %s at frame %" PRIu64 "%s: %s", tr_str(recording->path),
                     frame, frame ? "" : ", its start", tr_str(recording->cause));
    recording->status.differs = true;
    recording->status.replaying = false;
}

// Takes the next record if it is of this access. Another version of the simulation may have made other accesses in
// the frame, which are passed over.
static TrRecord take_access(TrRecording *recording, TrFileAccess access, const char *path) {
    TrReplayReader *reader = &recording->replayer.reader;
    size_t start = reader->position;
    while (tr_replay_peek(reader) == TR_RECORD_ACCESS && (reader->position == start || recording->status.unchecked)) {
        TrRecord record = tr_replay_next(reader);
        if (record.access == access && tr_span_is(record.path, path)) {
            return record;
        }
    }
    reader->position = start;
    return (TrRecord){0};
}

static void answer(void *user, TrFileAccess access, const char *path, TrFileOutcome *outcome) {
    TrRecording *recording = user;
    TrRecord record = take_access(recording, access, path);
    if (record.kind) {
        char *data = tr_duplicate_bytes(record.data.start, record.data.size);
        outcome->status = record.status;
        if (record.status == TR_FILE_OK) {
            outcome->bytes = data;
            outcome->size = record.data.size;
        } else {
            tr_string_set(&outcome->cause, data);
            free(data);
        }
        return;
    }
    // Past the end, as in the instance's shutdown, there is nothing to differ from.
    if (tr_replay_peek(&recording->replayer.reader) != TR_RECORD_END && !recording->status.unchecked) {
        static const char *const VERBS[] = {"reads", "writes", "reads", "lists", "deletes"};
        differ(recording, "the game %s %s, which it did not then", VERBS[access], path);
    }
    if (access != TR_FILE_WRITE) {
        outcome->status = TR_FILE_MISSING;
        tr_string_set(&outcome->cause, "it is not in the recording");
    }
}

static bool load(TrRecording *recording, TrSpan save, TrSaveScope scope) {
    TrEngine *engine = recording->engine;
    TrString cause = {0};
    TrString notes = {0};
    char *text = tr_duplicate_bytes(save.start, save.size);
    // What `restored` read when the save was taken is in the save, not in records of its own.
    bool was_replaying = recording->status.replaying;
    size_t position = recording->replayer.reader.position;
    recording->status.replaying = false;
    engine->busy = true;
    bool loaded = tr_save_read(engine, text, save.size, (TrLoadOptions){.scope = scope}, &cause, &notes);
    engine->busy = false;
    engine->failure.shown = engine->call.failed;
    engine->call.failed = false;
    recording->replayer.reader.position = position;
    recording->status.replaying = was_replaying && loaded;
    if (!loaded) {
        tr_string_format(&cause, "the save in it cannot be loaded: %s", tr_str(cause));
        tr_recording_refuse(recording, VERB, tr_str(cause));
    }
    free(text);
    tr_string_free(&cause);
    tr_string_free(&notes);
    return loaded;
}

// The host came back to this point, and brought with it what a restore leaves as it is.
static void follow_restore(TrRecording *recording, TrRecord record) {
    tr_engine_keep_history(recording->engine, record.history_length);
    tr_history_clear(recording->engine);
    tr_requests_drop_rewind(recording->engine);
    if (record.data.size) {
        load(recording, record.data, TR_SAVE_INSTANCE);
    }
}

static void follow_settings(TrRecording *recording, TrSpan text) {
    TrString cause = {0};
    if (!tr_settings_read(recording->engine, TR_SETTINGS_ALL, text.start, text.size, &cause)) {
        tr_string_format(&cause, "the settings in it cannot be read: %s", tr_str(cause));
        recording->status.replaying = tr_recording_refuse(recording, VERB, tr_str(cause));
    }
    tr_string_free(&cause);
}

// Goes on to the next frame's record. False if the replay cannot.
static bool settle(TrRecording *recording) {
    TrReplayReader *reader = &recording->replayer.reader;
    bool access_missed = false;
    while (recording->status.replaying && tr_replay_peek(reader) != TR_RECORD_FRAME) {
        if (tr_replay_peek(reader) == TR_RECORD_END) {
            recording->status.replaying = false;
            return true;
        }
        TrRecord record = tr_replay_next(reader);
        if (record.kind == TR_RECORD_SAVE) {
            access_missed = false;
            load(recording, record.data, TR_SAVE_EVERYTHING);
        } else if (record.kind == TR_RECORD_RESTORE) {
            follow_restore(recording, record);
        } else if (record.kind == TR_RECORD_SETTINGS) {
            follow_settings(recording, record.data);
        } else if (recording->status.unchecked) {
            continue;
        } else if (record.kind == TR_RECORD_ACCESS) {
            access_missed = true;
        } else if (access_missed) {
            differ(recording, "the game has left alone a file that it read or wrote then");
        } else {
            uint64_t hash = tr_engine_hash(recording->engine);
            if (hash != record.hash) {
                differ(recording, "the state's hash is %016" PRIx64 ", and was %016" PRIx64, hash, record.hash);
            }
        }
    }
    return recording->status.replaying;
}

// Takes the bytes, which it frees.
static bool start(TrRecording *recording, char *bytes, size_t size) {
    TrEngine *engine = recording->engine;
    TrReplayReader *reader = &recording->replayer.reader;
    if (!tr_replay_reader_open(reader, engine->game, bytes, size)) {
        tr_recording_refuse(recording, VERB, tr_str(reader->cause));
        tr_replay_reader_close(reader);
        free(bytes);
        return false;
    }
    recording->replayer.bytes = bytes;
    tr_history_widen_budget(engine);
    recording->status = (TrReplayStatus){.replaying = true,
                                         .frame_count = reader->frame_count,
                                         .unchecked = reader->simulation != TR_SIMULATION_VERSION};
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){.answer = answer, .user = recording});
    engine->state.seed = reader->seed;
    engine->options.level = reader->level;
    tr_settings_reset(engine);
    if (tr_replay_peek(reader) == TR_RECORD_SETTINGS) {
        follow_settings(recording, tr_replay_next(reader).data);
    }
    if (reader->level && !tr_engine_initialize(engine)) {
        differ(recording, "the game failed: %s", tr_engine_error(engine)->message);
        return false;
    }
    return settle(recording) && !tr_engine_error(engine);
}

static TrRecording *begin(TrEngine *engine, const char *path) {
    bool idle = engine && tr_engine_is_idle(engine, "tr_engine_replay");
    TrRecording *recording = idle ? tr_recording_begin(engine, VERB, path) : NULL;
    if (recording && engine->instance) {
        tr_recording_refuse(recording, VERB, "the engine has been initialized already");
        return NULL;
    }
    return recording;
}

bool tr_replay_start(TrEngine *engine, const char *name, const void *bytes, size_t size) {
    TrRecording *recording = begin(engine, name);
    return recording && start(recording, tr_duplicate_bytes(bytes, size), size);
}

bool tr_engine_replay(TrEngine *engine, const char *path) {
    TrRecording *recording = begin(engine, path);
    if (!recording) {
        return false;
    }
    TrFileGate gate = {.limit = TR_REPLAY_MAX_BYTES, .accepts = tr_replay_accepts_head};
    TrFileOutcome file = tr_storage_read(tr_storage_of(engine), TR_FOR_HOST, tr_str(path), gate);
    if (file.status == TR_FILE_OK) {
        return start(recording, file.bytes, file.size);
    }
    tr_recording_refuse(recording, VERB, tr_str(file.cause));
    tr_file_outcome_free(&file);
    return false;
}

bool tr_engine_replay_frame(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, __func__) || !tr_engine_replay_status(engine).replaying) {
        return false;
    }
    TrRecording *recording = tr_recording_of(engine);
    TrReplayReader *reader = &recording->replayer.reader;
    tr_replay_next(reader);
    recording->status.frame++;
    recording->status.seconds += reader->input->delta;

    uint64_t frames_before = tr_runner_of(engine)->elapsed.frames;
    tr_runner_of(engine)->quit_honoured = true; // the recording went on, so its host did
    bool ran = tr_engine_run_frame(engine, reader->input);
    if (tr_runner_of(engine)->elapsed.frames == frames_before) {
        differ(recording, "the frame could not run: %s", tr_engine_error(engine)->message);
    }
    return !recording->status.differs && settle(recording) && ran;
}
