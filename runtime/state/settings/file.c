// The file of settings, which is the host's: a recording holds what was in it, and a replay leaves it alone.
#include "state/settings/settings.h"

#include "systems/input/lent.h"
#include "systems/storage/storage.h"

#include <troupe/internal/reflect.h>

#include <stdio.h>
#include <string.h>

#define PATH TR_USER_PREFIX "settings.json"
#define UNREAD_PATH TR_USER_PREFIX "settings.unread.json"

// A slider that is being dragged changes a setting in every frame, so writing waits for this many quiet ones.
enum { QUIET_FRAMES = 20, MAX_BYTES = 16 << 20, MAX_COPIED_BYTES = 256 << 20 };

typedef struct TrSettingsFile {
    char *text;             // what writing them gave when the file was last read or written; NULL if none is kept
    TrFileOutcome unread;   // a file that was refused, to copy before it is written over
    uint64_t written, seen; // editions
    int quiet;
} TrSettingsFile;

static TrSettingsFile *file_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_settings_system);
}

static void report(const TrEngine *engine, const char *verb, TrString cause) {
    (void)fprintf(stderr, "%s: note: cannot %s " PATH ": %s\n", engine->game->name, verb, tr_str(cause));
}

static char *write_own(const TrEngine *engine) {
    tr_settings_swap_lent(engine);
    char *text = tr_settings_write(engine, TR_SETTINGS_KEPT);
    tr_settings_swap_lent(engine);
    return text;
}

void tr_settings_load(TrEngine *engine) {
    TrSettingsFile *file = file_of(engine);
    if (engine->game->forgets_settings || file->text) {
        return;
    }
    TrStorage *storage = tr_storage_of(engine);
    if (tr_storage_has(storage, TR_FOR_HOST, PATH)) {
        file->unread = tr_storage_read(storage, TR_FOR_HOST, PATH, (TrFileGate){.limit = MAX_BYTES});
        TrFileOutcome *read = &file->unread;
        if (read->status == TR_FILE_OK &&
            tr_settings_read(engine, TR_SETTINGS_KEPT, read->bytes, read->size, &read->cause)) {
            tr_file_outcome_free(read);
            *read = (TrFileOutcome){0};
        } else {
            report(engine, "read", read->cause);
        }
    }
    file->text = write_own(engine);
    file->written = file->seen = tr_storage_settings_edition(engine);
}

static TrFileOutcome write_file(TrEngine *engine, const char *text) {
    TrStorage *storage = tr_storage_of(engine);
    TrFileOutcome *unread = &file_of(engine)->unread;
    if (unread->status == TR_FILE_FAILED) {
        tr_file_outcome_free(unread);
        *unread = tr_storage_read(storage, TR_FOR_HOST, PATH, (TrFileGate){.limit = MAX_COPIED_BYTES});
    }
    if (unread->status == TR_FILE_FAILED) {
        return tr_file_failure(TR_FILE_FAILED, "the old file could be neither read nor copied: %s",
                               tr_str(unread->cause));
    }
    TrFileOutcome copy = {0};
    if (unread->bytes) {
        copy = tr_storage_write(storage, TR_FOR_HOST, UNREAD_PATH, unread->bytes, unread->size);
    }
    return copy.status == TR_FILE_OK ? tr_storage_write(storage, TR_FOR_HOST, PATH, text, strlen(text)) : copy;
}

void tr_settings_flush(TrEngine *engine) {
    TrSettingsFile *file = file_of(engine);
    uint64_t edition = tr_storage_settings_edition(engine);
    if (!file->text || file->written == edition || !tr_storage_reaches_files(tr_storage_of(engine), TR_FOR_GAME)) {
        return;
    }
    file->written = edition;
    char *text = write_own(engine);
    TrFileOutcome outcome = strcmp(text, file->text) != 0 ? write_file(engine, text) : (TrFileOutcome){0};
    if (outcome.status == TR_FILE_OK) {
        free(file->text);
        file->text = text;
    } else {
        report(engine, "write", outcome.cause);
        free(text);
    }
    tr_file_outcome_free(&outcome);
}

static void create(TrEngine *engine) {
    if (engine->options.user_folder) {
        tr_settings_load(engine);
    }
}

static void after_frame(TrEngine *engine) {
    TrSettingsFile *file = file_of(engine);
    uint64_t edition = tr_storage_settings_edition(engine);
    if (edition != file->written && file->text) {
        file->quiet = edition == file->seen ? file->quiet + 1 : 0;
        file->seen = edition;
        if (file->quiet >= QUIET_FRAMES) {
            tr_settings_flush(engine);
        }
    }
}

static void destroy(TrEngine *engine) {
    free(file_of(engine)->text);
    tr_file_outcome_free(&file_of(engine)->unread);
}

const TrSystem tr_settings_system = {
    .name = "settings",
    .size = sizeof(TrSettingsFile),
    .create = create,
    .destroy = destroy,
    .after_frame = after_frame,
    .stopped = tr_settings_flush,
};
