#include "state/save/slots.h"

#include "state/save/access.h"
#include "systems/storage/prediction.h"

#include <troupe/save.h>

#include <string.h>

typedef struct TrSaveSlots {
    TR_ARRAY(char *) paths; // of the last list
    uint64_t run_until;     // the furthest frame that the host has come back from
} TrSaveSlots;

static TrSaveSlots *slots_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_slots_system);
}

// Drawing happens between frames, and not at all in a headless replay, so what it asks is not recorded.
static TrFileOwner owner_now(const TrEngine *engine) {
    return engine->busy ? TR_FOR_GAME : TR_FOR_HOST;
}

bool tr_engine_save_exists(TrEngine *engine, const char *path) {
    return engine && tr_files_ask(engine, owner_now(engine), (TrFileRequest){TR_FILE_FIND, .path = tr_str(path)});
}

static void forget_list(TrSaveSlots *slots) {
    while (slots->paths.count) {
        free(slots->paths.items[--slots->paths.count]);
    }
}

static bool is_slot(const char *path, const char *name) {
    return strcmp(path, TR_INSTANCE_PATH) != 0 && strcmp(path, TR_INSTANCE_BACKUP_PATH) != 0 &&
           !strstr(name, ".unread-");
}

TrSaveList tr_engine_list_saves(TrEngine *engine, const char *folder) {
    if (!engine || !folder) {
        return (TrSaveList){0};
    }
    // A copy, since the folder may be a part of the last list.
    TrString prefix = {0}, path = {0};
    size_t length = strlen(folder);
    tr_string_format(&prefix, "%s%s", folder, length && folder[length - 1] != '/' ? "/" : "");
    TrFileOutcome names =
        tr_files_access(engine, owner_now(engine), (TrFileRequest){TR_FILE_LIST, .path = tr_str(prefix)}, NULL);
    TrSaveSlots *slots = slots_of(engine);
    forget_list(slots);
    for (size_t at = 0; at < names.size; at += strlen(names.bytes + at) + 1) {
        tr_string_format(&path, "%s%s", tr_str(prefix), names.bytes + at);
        if (is_slot(tr_str(path), names.bytes + at)) {
            TR_PUSH(slots->paths, tr_duplicate_text(tr_str(path)));
        }
    }
    tr_string_free(&prefix);
    tr_string_free(&path);
    tr_file_outcome_free(&names);
    return (TrSaveList){(const char *const *)slots->paths.items, slots->paths.count};
}

bool tr_engine_delete_save(TrEngine *engine, const char *path) {
    if (!engine) {
        return false;
    }
    TrStorage *storage = tr_storage_of(engine);
    bool runs_again =
        engine->in_frame && !tr_prediction_of(engine)->shared && engine->state.frame <= slots_of(engine)->run_until;
    // The file may by now be a later save.
    if (runs_again && slots_of(engine)->run_until && tr_storage_reaches_files(storage, TR_FOR_GAME)) {
        tr_storage_report(storage, TR_FOR_GAME, TR_FILE_DELETE, tr_str(path), &(TrFileOutcome){0});
        return true;
    }
    return tr_files_ask(engine, owner_now(engine), (TrFileRequest){TR_FILE_DELETE, .path = tr_str(path)});
}

static void replacing(TrEngine *engine) {
    TrSaveSlots *slots = slots_of(engine);
    slots->run_until = engine->state.frame > slots->run_until ? engine->state.frame : slots->run_until;
}

// What follows a load is new play.
static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    slots_of(engine)->run_until = 0;
}

static void destroy(TrEngine *engine) {
    forget_list(slots_of(engine));
    free((void *)slots_of(engine)->paths.items);
}

const TrSystem tr_slots_system = {
    .name = "slots",
    .size = sizeof(TrSaveSlots),
    .destroy = destroy,
    .rebuild = rebuild,
    .replacing = replacing,
};
