// Writing a recording as the game runs. A frame's input is on disk before the frame runs, so a crash is in its own
// recording.
#include "state/replay/recording.h"

#include "os/disk.h"
#include "os/folders.h"
#include "state/hash.h"
#include "state/instance.h"
#include "state/replay/recording_state.h"
#include "state/save/requests.h"
#include "state/save/save.h"
#include "state/settings/settings.h"
#include "state/snapshot/history.h"
#include "systems/input/system.h"
#include "systems/storage/prediction.h"
#include "world/engine.h"

#include <troupe/save.h>

#include <errno.h>
#include <string.h>

static const char VERB[] = "record to";

static TrRecording *active(const TrEngine *engine) {
    TrRecording *recording = tr_recording_of(engine);
    return recording->status.recording && !recording->diverted ? recording : NULL;
}

// What has been committed stays playable.
static void end(TrRecording *recording, const char *fault) {
    TrRecorder *recorder = &recording->recorder;
    if (fault) {
        tr_recording_refuse(recording, VERB, fault);
    }
    if (recorder->file && fclose(recorder->file) != 0 && !fault) {
        tr_recording_refuse(recording, VERB, strerror(errno));
    }
    free(recorder->unwritten.items);
    tr_frame_input_destroy(recorder->previous);
    *recorder = (TrRecorder){0};
    recording->status.recording = false;
    tr_input_of(recording->engine)->on_taken = NULL;
    tr_storage_set_tap(tr_storage_of(recording->engine), (TrStorageTap){0});
}

// The old file gives way to a playable one, or not at all.
static void create_file(TrRecording *recording, const unsigned char *header) {
    TrRecorder *recorder = &recording->recorder;
    const char *path = tr_str(recording->path);
    size_t size = (size_t)recorder->length;
    unsigned char *whole = tr_alloc(size);
    memcpy(whole, header, TR_REPLAY_HEADER_SIZE);
    memcpy(whole + TR_REPLAY_HEADER_SIZE, recorder->unwritten.items, recorder->unwritten.count);
    TrFileOutcome outcome = tr_storage_write(tr_storage_of(recording->engine), TR_FOR_HOST, path, whole, size);
    free(whole);
    TrString on_disk;
    tr_storage_locate(tr_storage_of(recording->engine), path, &on_disk);
    recorder->file = outcome.status == TR_FILE_OK ? tr_disk_open_in_place(tr_str(on_disk)) : NULL;
    if (!recorder->file) {
        end(recording, outcome.status == TR_FILE_OK ? strerror(errno) : tr_str(outcome.cause));
    }
    tr_string_free(&on_disk);
    tr_file_outcome_free(&outcome);
}

static bool write_at(FILE *file, uint64_t offset, const void *bytes, size_t size) {
    return size == 0 ||
           (fseek(file, (long)offset, SEEK_SET) == 0 && fwrite(bytes, 1, size, file) == size && fflush(file) == 0);
}

// The records go first and the header that counts them second, so the file is whole at every instant. Until it
// is closed, frames that were rolled back may lie past its length.
static void commit(TrRecording *recording, bool closed) {
    TrRecorder *recorder = &recording->recorder;
    TrBytes records = recorder->unwritten;
    uint64_t offset = recorder->length;
    if (records.count > TR_REPLAY_MAX_BYTES - offset) {
        end(recording, "it has reached the limit of 1 GiB");
        return;
    }
    recorder->length += records.count;
    recorder->sum = tr_checksum(recorder->sum, records.items, records.count);
    unsigned char header[TR_REPLAY_HEADER_SIZE];
    tr_replay_header(header, TR_REPLAY_VERSION, closed, recorder->length, recorder->sum);
    if (!recorder->file) {
        create_file(recording, header);
    } else if (!write_at(recorder->file, offset, records.items, records.count) ||
               (closed && !tr_disk_truncate(recorder->file, (size_t)recorder->length)) ||
               !write_at(recorder->file, 0, header, sizeof header)) {
        end(recording, strerror(errno));
    }
    recorder->unwritten.count = 0;
}

// A replay has the settings that the engine has now.
static void note_settings(TrRecording *recording) {
    TrRecorder *recorder = &recording->recorder;
    uint64_t edition = tr_storage_settings_edition(recording->engine);
    if (edition != recorder->settings_edition) {
        recorder->settings_edition = edition;
        recorder->settings_changed_at = recorder->length + recorder->unwritten.count;
    }
}

// What game code does to them, a replay does again. Any other change is recorded before that code next runs.
static void put_settings(TrRecording *recording) {
    if (tr_storage_settings_edition(recording->engine) != recording->recorder.settings_edition) {
        char *text = tr_settings_write(recording->engine, TR_SETTINGS_ALL);
        tr_replay_put_settings(&recording->recorder.unwritten, text);
        free(text);
        note_settings(recording);
    }
}

void tr_recording_before_start(TrEngine *engine) {
    if (active(engine)) {
        put_settings(active(engine));
    }
}

static void put_frame(TrRecording *recording, double delta, const TrInputFrame *frame) {
    put_settings(recording);
    tr_replay_put_frame(&recording->recorder.unwritten, recording->recorder.previous, delta, frame);
    commit(recording, false);
    if (recording->status.recording) {
        recording->status.frame_count = ++recording->status.frame;
        recording->status.seconds += delta;
    }
}

static void record_frame(void *user) {
    TrRecording *recording = user;
    if (!recording->diverted) {
        put_frame(recording, tr_input_of(recording->engine)->delta, tr_input_of(recording->engine)->used);
    }
}

static void record_access(void *user, TrFileAccess access, const char *path, const TrFileOutcome *outcome) {
    TrRecording *recording = user;
    tr_replay_put_access(recording->diverted ? recording->diverted : &recording->recorder.unwritten, access, path,
                         outcome);
    if (recording->recorder.file && !recording->diverted) {
        commit(recording, false);
    }
}

static void put_start(TrRecording *recording, TrLevel level) {
    const TrEngine *engine = recording->engine;
    recording->recorder.unwritten.count = 0;
    recording->recorder.settings_edition = 0;
    tr_replay_put_start(&recording->recorder.unwritten, engine->game, engine->state.seed, level);
}

static uint64_t hash_locals(const TrEngine *engine) {
    const TrClass *type = engine->instance->tr_class;
    uint64_t sum = TR_CHECKSUM_START;
    for (const TrField *field = tr_instance_next_field(type, NULL); field;
         field = tr_instance_next_field(type, field)) {
        if (field->flags & TR_FIELD_LOCAL) {
            uint64_t hash = tr_hash_value(engine, field->type, (const char *)engine->instance + field->offset);
            sum = tr_checksum(sum, &hash, sizeof hash);
        }
    }
    return sum;
}

static void put_hash(TrRecording *recording, bool history_is_empty) {
    TrRecorder *recorder = &recording->recorder;
    recorder->hash = tr_engine_hash(recording->engine);
    recorder->locals = hash_locals(recording->engine);
    recorder->history_length = tr_history_length(recording->engine);
    recorder->history_is_empty = history_is_empty || !recorder->history_length;
    tr_replay_put_hash(&recorder->unwritten, recorder->hash);
}

static void put_save(TrRecording *recording) {
    TrEngine *engine = recording->engine;
    if (!recording->recorder.started) {
        put_start(recording, 0);
    }
    TrString cause = {0};
    size_t size = 0;
    char *text = tr_save_write(engine, TR_SAVE_EVERYTHING, &size, &cause);
    if (text) {
        tr_history_clear(engine); // a replay could not rewind to before the save
        tr_requests_drop_rewind(engine);
        tr_replay_put_save(&recording->recorder.unwritten, (TrSpan){text, size});
        recording->recorder.started = true;
        put_hash(recording, true);
    } else {
        end(recording, tr_str(cause));
    }
    free(text);
    tr_string_free(&cause);
}

void tr_recording_after_frame(TrEngine *engine) {
    if (active(engine)) {
        note_settings(active(engine));
    }
    if (active(engine) && tr_history_was_cut_short(engine)) {
        put_save(active(engine));
    } else if (active(engine)) {
        put_hash(active(engine), false);
    }
}

void tr_recording_after_start(TrEngine *engine) {
    if (active(engine)) {
        tr_recording_of(engine)->recorder.started = true;
        tr_recording_after_frame(engine);
    }
}

void tr_recording_divert(TrEngine *engine, TrBytes *accesses) {
    tr_recording_of(engine)->diverted = accesses;
}

void tr_recording_add_frame(TrEngine *engine, const TrFrameInput *input, TrSpan accesses, uint64_t hash) {
    if (active(engine)) {
        put_frame(active(engine), input->delta, input->frame);
    }
    if (active(engine)) {
        tr_bytes_add(&active(engine)->recorder.unwritten, accesses.start, accesses.size);
        tr_replay_put_hash(&active(engine)->recorder.unwritten, hash);
    }
}

void tr_recording_ask_for_save(TrEngine *engine) {
    tr_recording_of(engine)->recorder.awaits_save = active(engine) != NULL;
}

bool tr_recording_awaits_save(const TrEngine *engine) {
    return tr_recording_of(engine)->recorder.awaits_save;
}

void tr_recording_catch_up(TrEngine *engine) {
    if (tr_recording_awaits_save(engine)) {
        tr_recording_of(engine)->recorder.awaits_save = false;
        put_save(tr_recording_of(engine));
    }
}

// The header gives the frames up before anything is written over them.
static void go_back(TrRecording *recording, const TrMark *mark) {
    TrRecorder *recorder = &recording->recorder;
    const TrFrameInput *input = recording->marks.input;
    tr_marks_cut(&recording->marks, mark->length);
    recording->status.frame_count = recording->status.frame = mark->frame;
    recording->status.seconds = mark->seconds;
    if (recorder->settings_changed_at > mark->length) {
        recorder->settings_edition = 0; // they do not go back, so the file must tell of them again
    }
    recorder->previous->delta = input->delta;
    memcpy(recorder->previous->frame, input->frame, tr_input_frame_size(input->game));
    if (mark->length >= recorder->length) {
        recorder->unwritten.count = (size_t)(mark->length - recorder->length);
        return;
    }
    recorder->unwritten.count = 0;
    recorder->length = mark->length;
    recorder->sum = mark->sum;
    commit(recording, false);
}

// Tells a replay what is not as it was at the mark: the history is empty, and its length and the local fields stay.
static void put_restore(TrRecording *recording, const TrMark *mark) {
    TrRecorder *recorder = &recording->recorder;
    recorder->hash = mark->hash;
    recorder->locals = hash_locals(recording->engine);
    recorder->history_length = tr_history_length(recording->engine);
    recorder->history_is_empty = true;
    bool same_locals = recorder->locals == mark->locals;
    if (same_locals && mark->history_is_empty && recorder->history_length == mark->history_length) {
        return;
    }
    TrString cause = {0};
    size_t size = 0;
    char *text = same_locals ? NULL : tr_save_write(recording->engine, TR_SAVE_INSTANCE, &size, &cause);
    if (same_locals || text) {
        tr_replay_put_restore(&recorder->unwritten, recorder->history_length, (TrSpan){text, size});
    } else {
        end(recording, tr_str(cause));
    }
    free(text);
    tr_string_free(&cause);
}

void tr_recording_after_restore(TrEngine *engine) {
    TrRecording *recording = tr_recording_of(engine);
    TrMark mark = recording->marks.restored;
    bool stands = active(engine) && tr_mark_stands(&recording->marks, &mark);
    if (stands) {
        go_back(recording, &mark);
    }
    if (!active(engine)) {
        return;
    }
    // The hash differs if the host changed the game before it took the snapshot.
    if (stands && tr_engine_hash(engine) == mark.hash) {
        put_restore(recording, &mark);
    } else {
        put_save(recording);
    }
}

// Found out now, and without touching an old file, so that a run is not wasted.
static const char *path_fault(const TrStorage *storage, const char *path) {
    TrString on_disk;
    const char *fault = tr_storage_locate(storage, path, &on_disk);
    if (!fault && strncmp(path, TR_USER_PREFIX, strlen(TR_USER_PREFIX)) == 0) {
        tr_disk_make_folders(tr_str(on_disk));
    }
    fault = fault ? fault : tr_disk_in_place_fault(tr_str(on_disk));
    tr_string_free(&on_disk);
    return fault;
}

bool tr_engine_record(TrEngine *engine, const char *path) {
    TrRecording *recording =
        engine && tr_engine_is_idle(engine, __func__) ? tr_recording_begin(engine, VERB, path) : NULL;
    if (!recording) {
        return false;
    }
    const char *fault = path_fault(tr_storage_of(engine), tr_str(path));
    if (fault) {
        return tr_recording_refuse(recording, VERB, fault);
    }
    recording->recorder = (TrRecorder){
        .length = TR_REPLAY_HEADER_SIZE, .sum = TR_CHECKSUM_START, .previous = tr_replay_first_input(engine->game)};
    recording->status.recording = true;
    tr_marks_cut(&recording->marks, 0);
    tr_input_of(engine)->on_taken = record_frame;
    tr_input_of(engine)->on_taken_user = recording;
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){.observe = record_access, .user = recording});

    TrLevel level = engine->options.level ? engine->options.level : engine->game->start_level;
    if (tr_prediction_of(engine)->shared) {
        tr_recording_ask_for_save(engine);
    } else if (engine->instance) {
        put_save(recording);
    } else if (level >= 1 && (uint32_t)level <= engine->game->level_count) {
        put_start(recording, level); // any other level fails tr_engine_initialize
    }
    return recording->status.recording;
}

void tr_recording_close(TrEngine *engine) {
    if (active(engine) && tr_recording_of(engine)->recorder.started) {
        commit(tr_recording_of(engine), true);
    }
    if (active(engine)) {
        end(tr_recording_of(engine),
            tr_recording_of(engine)->recorder.length > TR_REPLAY_HEADER_SIZE ? NULL : "the game never started");
    }
}

bool tr_engine_stop_recording(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, __func__)) {
        return false;
    }
    if (active(engine)) {
        tr_string_free(&tr_recording_of(engine)->cause); // of a call that was turned away
        tr_recording_close(engine);
    }
    return tr_recording_of(engine)->replayer.bytes || !*tr_str(tr_recording_of(engine)->cause);
}
