#include "state/save/access.h"

#include "state/instance.h"
#include "state/save/confine.h"
#include "state/save/requests.h"
#include "systems/storage/prediction.h"

#include <string.h>

// A game may copy a local field into its state, and later back, and no frame can be told from one that means to. The
// write goes ahead even with no copy, since nearly all are sound.
static void keep_doubted_locals(TrEngine *engine, TrFileRequest request) {
    TrStorage *storage = tr_storage_of(engine);
    TrFileOutcome file = tr_storage_read(storage, TR_FOR_HOST, request.path, (TrFileGate){.limit = TR_SAVE_MAX_BYTES});
    bool is_read = file.status == TR_FILE_OK;
    bool is_same = is_read && file.size == request.size && memcmp(file.bytes, request.bytes, file.size) == 0;
    if (is_read && !is_same) {
        TrFileOutcome copy = tr_storage_write(storage, TR_FOR_HOST, TR_INSTANCE_BACKUP_PATH, file.bytes, file.size);
        tr_file_outcome_free(&copy);
    }
    tr_access_of(engine)->doubts_locals = is_same;
    tr_file_outcome_free(&file);
}

static TrFileOutcome write_safely(TrEngine *engine, TrFileOwner owner, TrFileRequest request, TrString *notes) {
    TrStorage *storage = tr_storage_of(engine);
    TrVerdicts *verdicts = &tr_access_of(engine)->verdicts;
    TrSaveScope scope = request.of_instance ? TR_SAVE_INSTANCE : TR_SAVE_GAME;
    TrFileOutcome refusal = {.status = TR_FILE_FAILED};
    if (tr_storage_reaches_files(storage, owner) &&
        !tr_copy_if_unread(engine, request.path, scope, verdicts, notes, &refusal.cause)) {
        tr_storage_report(storage, owner, TR_FILE_WRITE, request.path, &refusal);
        return refusal;
    }
    if (request.of_instance && tr_access_of(engine)->doubts_locals && tr_storage_reaches_files(storage, owner)) {
        keep_doubted_locals(engine, request);
    }
    tr_verdicts_note(verdicts, request.path, tr_save_fingerprint(request.bytes, request.size), true);
    return tr_storage_write(storage, owner, request.path, request.bytes, request.size);
}

static TrFileOutcome perform(TrEngine *engine, TrFileOwner owner, TrFileRequest request, TrString *notes) {
    TrStorage *storage = tr_storage_of(engine);
    switch (request.access) {
    case TR_FILE_READ:
        return tr_storage_read(storage, owner, request.path, request.gate);
    case TR_FILE_WRITE:
        return write_safely(engine, owner, request, notes);
    case TR_FILE_FIND:
        return (TrFileOutcome){.status = tr_storage_has(storage, owner, request.path) ? TR_FILE_OK : TR_FILE_MISSING};
    case TR_FILE_LIST:
        return tr_storage_list(storage, owner, request.path, ".save");
    default:
        return (TrFileOutcome){.status = tr_storage_delete(storage, owner, request.path) ? TR_FILE_OK : TR_FILE_FAILED};
    }
}

static bool is_change(TrFileRequest request) {
    return request.access == TR_FILE_WRITE || request.access == TR_FILE_DELETE;
}

// False, with the cause, if the player's own file could not be kept.
static bool cede(TrEngine *engine, const char *path, TrString *notes, TrString *cause) {
    TrAccess *access = tr_access_of(engine);
    for (size_t i = 0; i < access->ceded.count; i++) {
        if (strcmp(access->ceded.items[i], path) == 0) {
            return true;
        }
    }
    if (!tr_copy_own(engine, path, notes, cause)) {
        return false;
    }
    TR_PUSH(access->ceded, tr_duplicate_text(path));
    return true;
}

// What happened on this machine alone is no business of the game's.
static void tell_player(const TrEngine *engine, const char *path, const char *text) {
    if (*text) {
        (void)fprintf(stderr, "%s: note: %s: %.*s\n", engine->game->name, path, (int)strcspn(text, "\n"), text);
    }
}

// Takes the outcome of reading their file.
static void take_locals(TrEngine *engine, TrFileOutcome *file, TrString *notes) {
    TrLoadOptions options = {.scope = TR_SAVE_INSTANCE, .by_game = true, .only_local = true};
    if (file->status == TR_FILE_MISSING) {
        tr_string_free(&file->cause);
    } else if (file->status == TR_FILE_OK && !tr_access_of(engine)->own_locals) {
        tr_save_read(engine, file->bytes, file->size, options, &file->cause, notes);
    }
}

// Each machine has its own local fields and its own file of them, and may use that when the others do not. So the game
// is told that all went well, and what it reads is those fields as they now are.
static TrFileOutcome use_own_locals(TrEngine *engine, TrFileRequest request) {
    TrString notes = {0};
    request.gate.accepts = NULL; // which would take this file for the one that is then loaded whole
    TrFileOutcome outcome = perform(engine, TR_FOR_HOST, request, &notes);
    if (request.access == TR_FILE_READ) {
        take_locals(engine, &outcome, &notes);
    }
    tell_player(engine, request.path, tr_str(notes));
    tell_player(engine, request.path, tr_str(outcome.cause));
    tr_string_free(&notes);
    tr_file_outcome_free(&outcome);
    if (request.access == TR_FILE_READ) {
        outcome.bytes = tr_save_write(engine, TR_SAVE_INSTANCE, &outcome.size, &outcome.cause);
        outcome.status = outcome.bytes ? TR_FILE_OK : TR_FILE_FAILED;
    }
    return outcome;
}

static TrFileOutcome perform_for_all(TrEngine *engine, TrFileRequest request) {
    TrAccess *access = tr_access_of(engine);
    if (access->agree && request.of_instance && request.access != TR_FILE_FIND &&
        tr_instance_has_locals(engine->instance->tr_class)) {
        return use_own_locals(engine, request);
    }
    TrFileOutcome outcome = {0};
    TrString notes = {0};
    if (is_change(request) && access->foreign && !request.of_instance &&
        !cede(engine, request.path, &notes, &outcome.cause)) {
        outcome.status = TR_FILE_FAILED;
    } else if (is_change(request) || !access->joined || !access->agree) {
        outcome = perform(engine, TR_FOR_HOST, request, &notes);
    }
    tell_player(engine, request.path, tr_str(notes));
    tr_string_free(&notes);
    if (access->agree) {
        tell_player(engine, request.path, access->joined ? tr_str(outcome.cause) : "");
        access->agree(access->user, &request, &outcome);
    }
    return outcome;
}

static bool is_of_another(const TrEngine *engine, TrFileRequest request) {
    return request.of_instance && request.access == TR_FILE_WRITE && tr_access_of(engine)->joined &&
           !tr_instance_has_locals(engine->instance->tr_class);
}

TrFileOutcome tr_files_access(TrEngine *engine, TrFileOwner owner, TrFileRequest request, TrString *notes) {
    TrAccess *access = tr_access_of(engine);
    if (access->own_locals && request.of_instance && request.access == TR_FILE_WRITE) {
        request.bytes = access->own_locals;
        request.size = access->own_locals_size;
    }
    bool by_game = owner == TR_FOR_GAME || engine->nesting;
    if (!access->was_shared || (!by_game && !is_of_another(engine, request))) {
        return perform(engine, owner, request, notes);
    }
    bool is_free = request.of_instance || !access->confined;
    const char *fault = is_free ? NULL : tr_confined_path_fault(request.path, request.access == TR_FILE_LIST);
    TrFileOutcome outcome = {0};
    if (request.access != TR_FILE_FIND && request.access != TR_FILE_LIST && tr_engine_defer(engine)) {
        outcome.status = request.access == TR_FILE_READ ? TR_FILE_MISSING : TR_FILE_OK;
    } else if (fault) {
        outcome = tr_file_failure(TR_FILE_FAILED, "%s", fault);
    } else if (!is_of_another(engine, request)) {
        outcome = perform_for_all(engine, request);
    } else if (access->agree) {
        access->agree(access->user, &request, &outcome);
    }
    if (request.access != TR_FILE_READ) {
        tr_storage_report(tr_storage_of(engine), owner, request.access, request.path, &outcome);
    }
    return outcome;
}

bool tr_files_ask(TrEngine *engine, TrFileOwner owner, TrFileRequest request) {
    TrFileOutcome outcome = tr_files_access(engine, owner, request, NULL);
    bool yes = outcome.status == TR_FILE_OK;
    tr_file_outcome_free(&outcome);
    return yes;
}

void tr_access_set_foreign(TrEngine *engine, bool foreign) {
    TrAccess *access = tr_access_of(engine);
    access->foreign = foreign;
    while (access->ceded.count) {
        free(access->ceded.items[--access->ceded.count]);
    }
}

void tr_access_confine(TrEngine *engine) {
    TrAccess *access = tr_access_of(engine);
    if (!access->confined) {
        free(access->own_text);
        access->own_text = tr_instance_text(engine->instance);
    }
    access->was_shared = access->confined = true;
}

static void before_travel(TrEngine *engine) {
    tr_access_of(engine)->travels_empty = !engine->world.request.options && !tr_requests_are_waiting(engine);
}

// Of the old level, nothing is left by now.
static void level_opening(TrEngine *engine, const TrLevelInfo *level) {
    (void)level;
    TrAccess *access = tr_access_of(engine);
    if (access->confined && access->travels_empty && !tr_engine_is_shared(engine) && !tr_requests_are_waiting(engine)) {
        char *text = tr_instance_text(engine->instance);
        access->confined = strcmp(text, access->own_text) != 0;
        free(text);
    }
    access->travels_empty = false;
}

static void destroy(TrEngine *engine) {
    tr_access_set_foreign(engine, false);
    free((void *)tr_access_of(engine)->ceded.items);
    free(tr_access_of(engine)->verdicts.items);
    free(tr_access_of(engine)->own_text);
    free(tr_access_of(engine)->own_locals);
}

const TrSystem tr_access_system = {
    .name = "access",
    .size = sizeof(TrAccess),
    .destroy = destroy,
    .before_travel = before_travel,
    .level_opening = level_opening,
};
