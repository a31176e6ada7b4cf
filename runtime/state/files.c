#include "state/files.h"

#include "sim/clock.h"
#include "sim/engine.h"
#include "state/recording.h"
#include "state/save.h"
#include "state/save_text.h"

#define INSTANCE_PATH TR_USER_PREFIX "instance.save"

enum { MAX_KEPT_INSTANCES = 100 };

// One save or load. It becomes the result only when it is over, since game code that it runs may start another.
typedef struct Attempt {
    TrFileAccess access;
    TrFileOwner owner;
    TrSaveScope scope;
    TrFileStatus status;
    TrString path, cause, notes;
} Attempt;

typedef struct TrFiles {
    Attempt last;
    TrSaveListener listener;
    bool instance_unread; // there is a file that could not be loaded, and no copy of it yet
} TrFiles;

static TrFiles *files_of(TrEngine *engine) {
    if (!engine->files) {
        engine->files = tr_alloc_zeroed(1, sizeof(TrFiles));
    }
    return engine->files;
}

static Attempt begin(TrFileAccess access, TrFileOwner owner, TrSaveScope scope, const char *path) {
    Attempt attempt = {.access = access, .owner = owner, .scope = scope};
    tr_string_set(&attempt.path, path);
    return attempt;
}

static void free_attempt(Attempt *attempt) {
    tr_string_free(&attempt->path);
    tr_string_free(&attempt->cause);
    tr_string_free(&attempt->notes);
}

static void fail(Attempt *attempt, const char *cause) {
    attempt->status = TR_FILE_FAILED;
    tr_string_set(&attempt->cause, cause);
}

// Frees the outcome.
static void take_outcome(Attempt *attempt, TrFileOutcome *outcome) {
    attempt->status = outcome->status;
    tr_string_set(&attempt->cause, tr_str(outcome->cause));
    tr_file_outcome_free(outcome);
}

static bool finish(TrEngine *engine, Attempt attempt) {
    TrFiles *files = files_of(engine);
    if (attempt.status != TR_FILE_OK) {
        tr_string_format(&attempt.cause, "cannot %s %s: %s", attempt.access == TR_FILE_READ ? "load" : "save",
                         tr_str(attempt.path), tr_str(attempt.cause));
    }
    free_attempt(&files->last);
    files->last = attempt;
    if (files->listener && (attempt.scope == TR_SAVE_GAME || attempt.status != TR_FILE_MISSING)) {
        files->listener(engine, attempt.access, tr_engine_save_result(engine));
    }
    return attempt.status == TR_FILE_OK;
}

static void write_file(TrEngine *engine, Attempt *attempt) {
    size_t size = 0;
    char *text = tr_save_write(engine, attempt->scope, &size, &attempt->cause);
    if (!text) {
        attempt->status = TR_FILE_FAILED;
        return;
    }
    TrFileOutcome outcome = tr_storage_write(engine->storage, attempt->owner, tr_str(attempt->path), text, size);
    take_outcome(attempt, &outcome);
    free(text);
}

static void read_file(TrEngine *engine, Attempt *attempt) {
    TrFileOutcome file = tr_storage_read(engine->storage, attempt->owner, tr_str(attempt->path), TR_SAVE_MAX_BYTES);
    if (file.status != TR_FILE_OK) {
        take_outcome(attempt, &file);
        return;
    }
    TrLoadOptions options = {.scope = attempt->scope, .keep_input = attempt->owner == TR_FOR_GAME};
    if (!tr_save_read(engine, file.bytes, file.size, options, &attempt->cause, &attempt->notes)) {
        attempt->status = TR_FILE_FAILED;
    }
    tr_file_outcome_free(&file);
}

bool tr_files_save_game(TrEngine *engine, TrFileOwner owner, const char *path) {
    Attempt attempt = begin(TR_FILE_WRITE, owner, TR_SAVE_GAME, path);
    write_file(engine, &attempt);
    return finish(engine, attempt);
}

bool tr_files_load_game(TrEngine *engine, TrFileOwner owner, const char *path) {
    Attempt attempt = begin(TR_FILE_READ, owner, TR_SAVE_GAME, path);
    read_file(engine, &attempt);
    return finish(engine, attempt);
}

bool tr_files_refuse(TrEngine *engine, TrFileAccess access, const char *path, const char *cause) {
    Attempt attempt = begin(access, TR_FOR_HOST, TR_SAVE_GAME, path);
    fail(&attempt, cause);
    return finish(engine, attempt);
}

bool tr_engine_save(TrEngine *engine, const char *path) {
    if (!engine) {
        return false;
    }
    return tr_engine_is_idle(engine, "tr_engine_save")
               ? tr_files_save_game(engine, TR_FOR_HOST, path)
               : tr_files_refuse(engine, TR_FILE_WRITE, path, "from a callback, use tr_engine_request_save");
}

bool tr_engine_load(TrEngine *engine, const char *path) {
    if (!engine) {
        return false;
    }
    if (!tr_engine_is_idle(engine, "tr_engine_load")) {
        return tr_files_refuse(engine, TR_FILE_READ, path, "from a callback, use tr_engine_request_load");
    }
    // This is the check of the options that tr_engine_initialize would have made.
    const char *clock_fault = tr_clock_fault(&engine->clock);
    if (clock_fault) {
        return tr_files_refuse(engine, TR_FILE_READ, path, clock_fault);
    }
    engine->busy = true;
    bool loaded = tr_files_load_game(engine, TR_FOR_HOST, path);
    engine->busy = false;
    if (loaded) {
        engine->has_error = engine->call.failed;
        tr_recording_after_restore(engine);
    }
    return loaded;
}

static Attempt begin_instance(const TrEngine *engine, TrFileAccess access) {
    TrFileOwner owner = engine->busy || engine->nesting ? TR_FOR_GAME : TR_FOR_HOST;
    Attempt attempt = begin(access, owner, TR_SAVE_INSTANCE, INSTANCE_PATH);
    if (!engine->instance) {
        fail(&attempt, "there is no instance before tr_engine_initialize");
    }
    return attempt;
}

// Under the first name that is free, so that no earlier copy is lost either.
static void keep_copy(TrEngine *engine, Attempt *attempt, const TrFileOutcome *file) {
    TrString path = {0};
    bool taken = true;
    for (int i = 1; taken && i <= MAX_KEPT_INSTANCES; i++) {
        tr_string_format(&path, TR_USER_PREFIX "instance.unread-%d.save", i);
        TrFileOutcome other = tr_storage_read(engine->storage, TR_FOR_HOST, tr_str(path), 0);
        taken = other.status != TR_FILE_MISSING;
        tr_file_outcome_free(&other);
    }
    if (taken) {
        fail(attempt, "there are too many copies already");
    } else {
        TrFileOutcome copy = tr_storage_write(engine->storage, TR_FOR_HOST, tr_str(path), file->bytes, file->size);
        take_outcome(attempt, &copy);
    }
    if (attempt->status == TR_FILE_OK) {
        tr_string_format(&attempt->notes, "the file that could not be loaded is kept as %s\n", tr_str(path));
    }
    tr_string_free(&path);
}

static bool is_whole(const TrFileOutcome *file) {
    TrString cause = {0};
    json_t *root = tr_save_text_parse(file->bytes, file->size, false, &cause);
    bool whole = root != NULL;
    json_decref(root);
    tr_string_free(&cause);
    return whole;
}

// A file that is damaged, or from a newer version, may hold all that a player has achieved. It is looked at even if
// the game never loaded it. This is no part of a recording, which may have begun after the load.
static void keep_unread_instance(TrEngine *engine, Attempt *attempt) {
    TrFiles *files = files_of(engine);
    TrFileOutcome file = tr_storage_read(engine->storage, TR_FOR_HOST, INSTANCE_PATH, TR_SAVE_MAX_BYTES);
    if (file.status == TR_FILE_FAILED) {
        fail(attempt, tr_str(file.cause));
    } else if (file.status == TR_FILE_OK && (files->instance_unread || !is_whole(&file))) {
        keep_copy(engine, attempt, &file);
    }
    tr_file_outcome_free(&file);
    if (attempt->status == TR_FILE_OK) {
        files->instance_unread = false;
    } else {
        tr_string_format(&attempt->cause, "the old file could be neither loaded nor copied: %s",
                         tr_str(attempt->cause));
    }
}

bool tr_engine_save_instance(TrEngine *engine) {
    if (!engine) {
        return false;
    }
    Attempt attempt = begin_instance(engine, TR_FILE_WRITE);
    if (attempt.status == TR_FILE_OK && tr_storage_reaches_files(engine->storage, attempt.owner)) {
        keep_unread_instance(engine, &attempt);
    }
    if (attempt.status == TR_FILE_OK) {
        write_file(engine, &attempt);
    }
    return finish(engine, attempt);
}

bool tr_engine_load_instance(TrEngine *engine) {
    if (!engine) {
        return false;
    }
    Attempt attempt = begin_instance(engine, TR_FILE_READ);
    if (attempt.status == TR_FILE_OK) {
        read_file(engine, &attempt);
        files_of(engine)->instance_unread = attempt.status == TR_FILE_FAILED;
    }
    return finish(engine, attempt);
}

TrSaveResult tr_engine_save_result(const TrEngine *engine) {
    Attempt last = engine && engine->files ? engine->files->last : (Attempt){0};
    return (TrSaveResult){.ok = last.status == TR_FILE_OK && tr_string_length(last.path) > 0,
                          .path = tr_str(last.path),
                          .cause = tr_str(last.cause),
                          .notes = tr_str(last.notes)};
}

void tr_files_listen(TrEngine *engine, TrSaveListener listener) {
    files_of(engine)->listener = listener;
}

void tr_files_destroy(TrEngine *engine) {
    if (engine->files) {
        free_attempt(&engine->files->last);
        free(engine->files);
    }
}
