// None of this is part of a recording, which may have begun after the load.
#include "state/save/copies.h"

#include "state/checksum.h"
#include "state/save/save.h"

#include <string.h>

enum { MAX_COPIES = 1000 };

uint64_t tr_fingerprint(const char *head, size_t size) {
    return tr_checksum(TR_CHECKSUM_START, head, size < TR_FILE_HEAD ? size : TR_FILE_HEAD);
}

static uint64_t *find(const TrFingerprints *set, uint64_t fingerprint) {
    for (size_t i = 0; i < set->count; i++) {
        if (set->items[i] == fingerprint) {
            return &set->items[i];
        }
    }
    return NULL;
}

void tr_fingerprints_add(TrFingerprints *set, uint64_t fingerprint) {
    if (!find(set, fingerprint)) {
        TR_PUSH(*set, fingerprint);
    }
}

static bool refuse(TrString *cause, const char *why) {
    tr_string_format(cause, "the old file could be neither loaded nor copied: %s", why);
    return false;
}

// Under the first name that is free, so that no earlier copy is lost either.
static bool copy(TrEngine *engine, const char *path, const TrFileOutcome *file, TrString *notes, TrString *cause) {
    const char *dot = strrchr(path, '.');
    const char *ending = dot && !strpbrk(dot, "/\\") ? dot : path + strlen(path);
    TrString name = {0};
    bool taken = true;
    for (int i = 1; taken && i <= MAX_COPIES; i++) {
        tr_string_format(&name, "%.*s.unread-%d%s", (int)(ending - path), path, i, ending);
        taken = tr_storage_has(engine->storage, TR_FOR_HOST, tr_str(name));
    }
    TrFileOutcome written = {TR_FILE_FAILED, .cause = tr_string_view("there are too many copies already")};
    if (!taken) {
        written = tr_storage_write(engine->storage, TR_FOR_HOST, tr_str(name), file->bytes, file->size);
    }
    bool copied = written.status == TR_FILE_OK || refuse(cause, tr_str(written.cause));
    if (copied) {
        tr_string_format(notes, "the file that could not be loaded whole is kept as %s\n", tr_str(name));
    }
    tr_file_outcome_free(&written);
    tr_string_free(&name);
    return copied;
}

typedef struct Search {
    TrFingerprints *among;
    uint64_t *found;
} Search;

static bool is_among(void *user, const char *head, size_t size, TrString *cause) {
    (void)cause;
    Search *search = user;
    search->found = find(search->among, tr_fingerprint(head, size));
    return search->found;
}

bool tr_copy_game_if_among(TrEngine *engine, const char *path, TrFingerprints *unread, TrString *notes,
                           TrString *cause) {
    if (!unread->count || !tr_storage_has(engine->storage, TR_FOR_HOST, path)) {
        return true;
    }
    Search search = {unread, NULL};
    TrFileGate gate = {TR_SAVE_MAX_BYTES, is_among, &search};
    TrFileOutcome file = tr_storage_read(engine->storage, TR_FOR_HOST, path, gate);
    bool safe = !search.found || (file.status == TR_FILE_OK ? copy(engine, path, &file, notes, cause)
                                                            : refuse(cause, tr_str(file.cause)));
    if (safe && search.found) {
        *search.found = unread->items[--unread->count];
    }
    tr_file_outcome_free(&file);
    return safe;
}

static bool loads_whole(TrEngine *engine, const TrFileOutcome *file) {
    TrString cause = {0};
    TrLoader *loader =
        tr_loader_create(engine, file->bytes, file->size, (TrLoadOptions){.scope = TR_SAVE_INSTANCE}, &cause);
    bool whole = loader && tr_loader_is_lossless(loader);
    if (loader) {
        tr_loader_destroy(loader);
    }
    tr_string_free(&cause);
    return whole;
}

bool tr_copy_instance_if_unread(TrEngine *engine, const char *path, TrString *notes, TrString *cause) {
    TrFileOutcome file = tr_storage_read(engine->storage, TR_FOR_HOST, path, (TrFileGate){.limit = TR_SAVE_MAX_BYTES});
    bool safe = file.status == TR_FILE_MISSING ||
                (file.status == TR_FILE_OK ? loads_whole(engine, &file) || copy(engine, path, &file, notes, cause)
                                           : refuse(cause, tr_str(file.cause)));
    tr_file_outcome_free(&file);
    return safe;
}
