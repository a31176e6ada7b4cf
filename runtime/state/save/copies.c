// None of this is part of a recording, which may have begun after the load.
#include "state/save/copies.h"

#include "state/checksum.h"
#include "state/save/schema_mark.h"
#include "state/save/text.h"

#include <string.h>

enum { MAX_COPIES = 1000 };

uint64_t tr_save_fingerprint(const char *head, size_t size) {
    return tr_checksum(TR_CHECKSUM_START, head, size < TR_FILE_HEAD ? size : TR_FILE_HEAD);
}

void tr_verdicts_note(TrVerdicts *verdicts, const char *path, uint64_t fingerprint, bool whole) {
    TrVerdict verdict = {tr_checksum(TR_CHECKSUM_START, path, strlen(path)), fingerprint, whole};
    for (size_t i = 0; i < verdicts->count; i++) {
        if (verdicts->items[i].path == verdict.path) {
            verdicts->items[i] = verdict;
            return;
        }
    }
    TR_PUSH(*verdicts, verdict);
}

static bool refuse(TrString *cause, const char *why) {
    tr_string_format(cause, "the old file could be neither loaded nor copied: %s", why);
    return false;
}

// Under the first name that is free, so that no earlier copy is lost either.
static bool copy(TrEngine *engine, const char *path, const TrFileOutcome *file, const char *what, TrString *notes,
                 TrString *cause) {
    const char *dot = strrchr(path, '.');
    const char *ending = dot && !strpbrk(dot, "/\\") ? dot : path + strlen(path);
    TrString name = {0};
    bool taken = true;
    for (int i = 1; taken && i <= MAX_COPIES; i++) {
        tr_string_format(&name, "%.*s.unread-%d%s", (int)(ending - path), path, i, ending);
        taken = tr_storage_has(tr_storage_of(engine), TR_FOR_HOST, tr_str(name));
    }
    TrFileOutcome written = {TR_FILE_FAILED, .cause = tr_string_view("there are too many copies already")};
    if (!taken) {
        written = tr_storage_write(tr_storage_of(engine), TR_FOR_HOST, tr_str(name), file->bytes, file->size);
    }
    bool copied = written.status == TR_FILE_OK || refuse(cause, tr_str(written.cause));
    if (copied) {
        tr_string_format(notes, "%s is kept as %s\n", what, tr_str(name));
    }
    tr_file_outcome_free(&written);
    tr_string_free(&name);
    return copied;
}

typedef struct Judge {
    const TrVerdicts *verdicts;
    TrSaveScope scope;
    bool may_go;
} Judge;

// What is no save at all is the host's to replace, unless a load was tried on it or it has the instance's own name.
static bool needs_reading(void *user, const char *head, size_t size, TrString *cause) {
    (void)cause;
    Judge *judge = user;
    uint64_t fingerprint = tr_save_fingerprint(head, size);
    judge->may_go = judge->scope != TR_SAVE_INSTANCE && !tr_save_text_names_itself(head, size);
    for (size_t i = 0; i < judge->verdicts->count; i++) {
        const TrVerdict *verdict = &judge->verdicts->items[i];
        judge->may_go = verdict->fingerprint == fingerprint ? verdict->whole : judge->may_go;
    }
    return !judge->may_go;
}

// A game that was saved under this very schema, and has not been touched since, needs no trial.
static bool is_of_this_schema(const TrEngine *engine, const TrFileOutcome *file) {
    TrString cause = {0};
    TrSaveText text;
    TrSchemaMark mark = tr_schema_mark(engine);
    bool same = tr_save_text_open(&text, file->bytes, file->size, false, &cause) && text.sealed &&
                tr_save_text_member_is(text, "schema", mark.digits);
    tr_string_free(&cause);
    return same;
}

static bool loads_whole(TrEngine *engine, TrSaveScope scope, const TrFileOutcome *file) {
    if (scope == TR_SAVE_GAME && is_of_this_schema(engine, file)) {
        return true;
    }
    TrString cause = {0};
    TrLoader *loader = tr_loader_create(engine, file->bytes, file->size, (TrLoadOptions){.scope = scope}, &cause);
    bool whole = loader && tr_loader_is_lossless(loader);
    if (loader) {
        tr_loader_destroy(loader);
    }
    tr_string_free(&cause);
    return whole;
}

bool tr_copy_if_unread(TrEngine *engine, const char *path, TrSaveScope scope, const TrVerdicts *verdicts,
                       TrString *notes, TrString *cause) {
    TrStorage *storage = tr_storage_of(engine);
    if (!tr_storage_has(storage, TR_FOR_HOST, path)) {
        return true;
    }
    Judge judge = {verdicts, scope, false};
    TrFileOutcome file =
        tr_storage_read(storage, TR_FOR_HOST, path, (TrFileGate){TR_SAVE_MAX_BYTES, needs_reading, &judge});
    bool safe =
        judge.may_go || (file.status == TR_FILE_OK
                             ? loads_whole(engine, scope, &file) ||
                                   copy(engine, path, &file, "the file that could not be loaded whole", notes, cause)
                             : refuse(cause, tr_str(file.cause)));
    tr_file_outcome_free(&file);
    return safe;
}

bool tr_copy_own(TrEngine *engine, const char *path, TrString *notes, TrString *cause) {
    TrStorage *storage = tr_storage_of(engine);
    if (!tr_storage_has(storage, TR_FOR_HOST, path)) {
        return true;
    }
    TrFileOutcome file = tr_storage_read(storage, TR_FOR_HOST, path, (TrFileGate){.limit = TR_SAVE_MAX_BYTES});
    bool safe = file.status == TR_FILE_OK ? copy(engine, path, &file, "your own file", notes, cause)
                                          : refuse(cause, tr_str(file.cause));
    tr_file_outcome_free(&file);
    return safe;
}
