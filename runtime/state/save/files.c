#include "state/save/files.h"

#include "engine/clock.h"
#include "engine/runner.h"
#include "state/instance.h"
#include "state/restore.h"
#include "state/save/access.h"
#include "state/save/save.h"
#include "state/save/text.h"
#include "state/settings/settings.h"
#include "systems/storage/prediction.h"
#include "world/engine.h"

// One save or load. It becomes the result only when it is over, since game code that it runs may start another.
typedef struct Attempt {
    TrFileAccess access;
    TrFileOwner owner;
    TrSaveScope scope;
    TrFileStatus status;
    TrString path, cause, notes;
    bool after_game;
    uint64_t fingerprint; // of the file read, or 0
} Attempt;

typedef struct TrFiles {
    Attempt last;
    TrSaveListener listener;
    bool instance_tried; // its file has been looked for
} TrFiles;

static TrFiles *files_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_files_system);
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
    if (!tr_engine_defer(engine) && files->listener &&
        (attempt.scope == TR_SAVE_GAME || attempt.status != TR_FILE_MISSING)) {
        files->listener(engine, attempt.access, tr_engine_save_result(engine));
    }
    return attempt.status == TR_FILE_OK;
}

static TrFileRequest request_for(const Attempt *attempt) {
    return (TrFileRequest){attempt->access, tr_str(attempt->path), .of_instance = attempt->scope == TR_SAVE_INSTANCE};
}

static void write_file(TrEngine *engine, Attempt *attempt) {
    if (tr_engine_defer(engine)) {
        return;
    }
    TrFileRequest request = request_for(attempt);
    char *text = tr_save_write(engine, attempt->scope, &request.size, &attempt->cause);
    request.bytes = text;
    if (text) {
        TrFileOutcome outcome = tr_files_access(engine, attempt->owner, request, &attempt->notes);
        take_outcome(attempt, &outcome);
    } else {
        attempt->status = TR_FILE_FAILED;
    }
    free(text);
}

static bool accepts_head(void *attempt, const char *head, size_t size, TrString *cause) {
    ((Attempt *)attempt)->fingerprint = size ? tr_save_fingerprint(head, size) : 0;
    return tr_save_text_accepts_head(head, size, cause);
}

// Reads the file and builds what it holds aside; or gives NULL.
static TrLoader *read_file(TrEngine *engine, Attempt *attempt) {
    const char *path = tr_str(attempt->path);
    TrFileRequest request = request_for(attempt);
    request.gate = (TrFileGate){TR_SAVE_MAX_BYTES, accepts_head, attempt};
    TrFileOutcome file = tr_files_access(engine, attempt->owner, request, NULL);
    TrLoader *loader = NULL;
    if (file.status == TR_FILE_OK) {
        TrLoadOptions options = {
            .scope = attempt->scope, .by_game = attempt->owner == TR_FOR_GAME, .after_game = attempt->after_game};
        loader = tr_loader_create(engine, file.bytes, file.size, options, &file.cause);
        file.status = loader ? TR_FILE_OK : TR_FILE_FAILED;
    }
    tr_storage_report(tr_storage_of(engine), attempt->owner, TR_FILE_READ, path, &file);
    take_outcome(attempt, &file);
    if (attempt->fingerprint) {
        tr_verdicts_note(&tr_access_of(engine)->verdicts, path, attempt->fingerprint,
                         loader && tr_loader_is_lossless(loader));
    }
    return loader;
}

static void load_instance(TrEngine *engine, Attempt *attempt) {
    files_of(engine)->instance_tried = true;
    TrLoader *loader = read_file(engine, attempt);
    if (loader) {
        tr_loader_commit(loader, true, &attempt->notes);
    }
}

// A load runs no `initialize`, where a game would read the instance's own file.
static void load_instance_too(TrEngine *engine, Attempt *game) {
    Attempt attempt = begin(TR_FILE_READ, game->owner, TR_SAVE_INSTANCE, TR_INSTANCE_PATH);
    attempt.after_game = true;
    load_instance(engine, &attempt);
    if (attempt.status == TR_FILE_FAILED) {
        tr_string_format(&attempt.notes, "cannot load " TR_INSTANCE_PATH ": %s\n", tr_str(attempt.cause));
    }
    tr_string_format(&game->notes, "%s%s", tr_str(game->notes), tr_str(attempt.notes));
    free_attempt(&attempt);
}

bool tr_files_save_game(TrEngine *engine, TrFileOwner owner, const char *path) {
    Attempt attempt = begin(TR_FILE_WRITE, owner, TR_SAVE_GAME, path);
    write_file(engine, &attempt);
    return finish(engine, attempt);
}

bool tr_files_load_game(TrEngine *engine, TrFileOwner owner, const char *path) {
    Attempt attempt = begin(TR_FILE_READ, owner, TR_SAVE_GAME, path);
    TrLoader *loader = read_file(engine, &attempt);
    if (loader) {
        bool is_fresh = !engine->instance;
        bool has_instance_file =
            tr_files_ask(engine, owner, (TrFileRequest){TR_FILE_FIND, TR_INSTANCE_PATH, .of_instance = true});
        tr_loader_commit(loader, has_instance_file, &attempt.notes);
        if (is_fresh && has_instance_file) {
            load_instance_too(engine, &attempt);
        }
        tr_restore_end(engine);
        if (!tr_prediction_of(engine)->shared) {
            tr_access_set_foreign(engine, false);
        }
    }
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
    const char *clock_fault = tr_clock_fault(&tr_runner_of(engine)->clock);
    if (clock_fault) {
        return tr_files_refuse(engine, TR_FILE_READ, path, clock_fault);
    }
    engine->busy = true;
    char *own_path = tr_duplicate_text(tr_str(path)); // it may be the last result's, which a save replaces
    TR_TELL_SYSTEMS(engine, replacing, engine);
    bool loaded = tr_files_load_game(engine, TR_FOR_HOST, own_path);
    free(own_path);
    engine->busy = false;
    if (loaded) {
        engine->failure.shown = engine->call.failed;
        TR_TELL_SYSTEMS(engine, replaced, engine);
    }
    return loaded;
}

static Attempt begin_instance(const TrEngine *engine, TrFileAccess access) {
    TrFileOwner owner = engine->busy || engine->nesting ? TR_FOR_GAME : TR_FOR_HOST;
    Attempt attempt = begin(access, owner, TR_SAVE_INSTANCE, TR_INSTANCE_PATH);
    if (!engine->instance) {
        fail(&attempt, "there is no instance before tr_engine_initialize");
    }
    return attempt;
}

bool tr_engine_save_instance(TrEngine *engine) {
    if (!engine) {
        return false;
    }
    tr_settings_flush(engine);
    Attempt attempt = begin_instance(engine, TR_FILE_WRITE);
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
        load_instance(engine, &attempt);
    }
    return finish(engine, attempt);
}

TrSaveResult tr_engine_save_result(const TrEngine *engine) {
    Attempt last = engine ? files_of(engine)->last : (Attempt){0};
    return (TrSaveResult){.ok = last.status == TR_FILE_OK && tr_string_length(last.path) > 0,
                          .path = tr_str(last.path),
                          .cause = tr_str(last.cause),
                          .notes = tr_str(last.notes)};
}

void tr_files_set_result(TrEngine *engine, TrSaveResult result) {
    Attempt *last = &files_of(engine)->last;
    last->status = result.ok ? TR_FILE_OK : TR_FILE_FAILED;
    tr_string_set(&last->path, result.path);
    tr_string_set(&last->cause, result.cause);
    tr_string_set(&last->notes, result.notes);
}

void tr_files_listen(TrEngine *engine, TrSaveListener listener) {
    files_of(engine)->listener = listener;
}

// Or the first menu to change one local field would write the defaults of the others over the player's own.
static void read_locals(TrEngine *engine, const TrLevelInfo *level) {
    if (!level || !engine->starting || files_of(engine)->instance_tried ||
        !tr_instance_has_locals(engine->instance->tr_class)) {
        return;
    }
    Attempt attempt = begin_instance(engine, TR_FILE_READ);
    load_instance(engine, &attempt);
    if (attempt.status == TR_FILE_MISSING) {
        free_attempt(&attempt);
    } else {
        finish(engine, attempt);
    }
}

static void destroy(TrEngine *engine) {
    free_attempt(&files_of(engine)->last);
}

const TrSystem tr_files_system = {
    .name = "files", .size = sizeof(TrFiles), .destroy = destroy, .level_opening = read_locals};
