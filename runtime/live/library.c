#include "live/library.h"

#include "live/guard.h"
#include "systems/assets/system.h"
#include "world/engine.h"

#include <string.h>

static void note_path(void *paths, const char *path) {
    TR_PUSH(*(TrPaths *)paths, tr_duplicate_text(path));
}

static void free_paths(TrPaths *paths) {
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    free((void *)paths->items);
}

static void free_file(TrLibrary *library, TrLibraryFile *file) {
    if (file->kind == TR_FILE_SOUND && file->data && library->app) {
        tr_audio_forget_sound(library->app->audio, file->data);
        tr_audio_forget_sound(library->app->video.mix, file->data);
        tr_audio_forget_sound(library->app->audio_file.mix, file->data);
    }
    tr_asset_files_release(&library->files, file->kind, file->data);
    free_paths(&file->paths);
    tr_string_free(&file->fault);
}

// One that has never loaded stays, as a note that it has been reported.
static void drop_unused(TrLibrary *library) {
    size_t kept = 0;
    for (size_t i = 0; i < library->items.count; i++) {
        TrLibraryFile *file = &library->items.items[i];
        if (file->users || (!file->data && !file->outdated)) {
            library->items.items[kept++] = *file;
        } else {
            free_file(library, file);
        }
    }
    library->items.count = kept;
}

static TrLibraryFile decode(TrLibrary *library, TrFileKind kind, const char *path, TrString *cause) {
    TrLibraryFile file = {.kind = kind, .serial = ++library->last_serial};
    note_path(&file.paths, path);
    library->files.on_read_user = &file.paths;
    library->decodings++;
    tr_guard_excuse(true);
    file.data = tr_asset_files_load(&library->files, kind, path, cause);
    tr_guard_excuse(false);
    library->files.on_read_user = NULL;
    return file;
}

static void blame(const TrLibrary *library, TrLibraryFile *file, const char *cause) {
    tr_string_format(&file->fault, "cannot load %s: %s", file->paths.items[0], cause);
    (void)fprintf(stderr, "%s: error: %s\n", tr_str(library->game_name), tr_str(file->fault));
}

static TrLibraryFile *find(const TrLibrary *library, TrFileKind kind, const char *path) {
    for (size_t i = 0; i < library->items.count; i++) {
        TrLibraryFile *file = &library->items.items[i];
        if (!file->outdated && file->kind == kind && strcmp(file->paths.items[0], path) == 0) {
            return file;
        }
    }
    return NULL;
}

static TrLibraryFile *find_or_decode(TrLibrary *library, TrFileKind kind, const char *path, TrString *cause) {
    TrLibraryFile *known = find(library, kind, path);
    if (known && known->data) {
        return known;
    }
    TrLibraryFile file = decode(library, kind, path, cause);
    if (known && !file.data) {
        free_file(library, &file);
        return known;
    }
    if (known) {
        known->outdated = true;
    } else if (!file.data && library->in_edit) {
        blame(library, &file, tr_str(*cause));
    }
    TR_PUSH(library->items, file);
    return &library->items.items[library->items.count - 1];
}

static void *lend(void *library, TrFileKind kind, const char *path, uint64_t *serial, TrString *cause) {
    char *normalized = tr_asset_path_normalize(path, cause);
    TrLibraryFile *file = normalized ? find_or_decode(library, kind, normalized, cause) : NULL;
    free(normalized);
    if (!file || !file->data) {
        return NULL;
    }
    file->users++;
    *serial = file->serial;
    return file->data;
}

static void take_back(void *user, void *data) {
    TrLibrary *library = user;
    for (size_t i = 0; i < library->items.count; i++) {
        library->items.items[i].users -= library->items.items[i].data == data;
    }
    drop_unused(library);
}

void tr_library_init(TrLibrary *library, TrApp *app) {
    *library = (TrLibrary){.lender = {lend, take_back, library}, .app = app};
    tr_string_set(&library->game_name, app->game->name);
    library->files = (TrAssetFiles){
        .decoders = app->engine->options.tr_decoders, .game_name = tr_str(library->game_name), .on_read = note_path};
    // Now, since a later build may replace the executable that it lies beside.
    library->files.decoders->find_root(library->files.game_name, &library->files.root);
}

void tr_library_free(TrLibrary *library) {
    for (size_t i = 0; i < library->items.count; i++) {
        free_file(library, &library->items.items[i]);
    }
    free(library->items.items);
    tr_string_free(&library->files.root);
    tr_string_free(&library->game_name);
    tr_string_free(&library->faults);
}

static TrAssets *assets_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_assets_system);
}

void tr_library_serve(TrLibrary *library, TrEngine *engine, const TrEngine *earlier) {
    const TrAssets *old = assets_of(earlier);
    assets_of(engine)->files.lender = &library->lender;
    assets_of(engine)->last_serial = old->last_serial + 1;
    for (size_t i = earlier->game->asset_count; i < old->entries.count; i++) {
        tr_assets_number(engine, old->entries.items[i].kind, old->entries.items[i].path);
    }
}

// A changed folder stands for all that is in it.
static bool is_made_from(const TrLibraryFile *file, const TrPaths *changed) {
    for (size_t i = 0; i < file->paths.count; i++) {
        for (size_t n = 0; n < changed->count; n++) {
            size_t length = strlen(changed->items[n]);
            const char *path = file->paths.items[i];
            if (strncmp(path, changed->items[n], length) == 0 && (!path[length] || path[length] == '/')) {
                return true;
            }
        }
    }
    return false;
}

static void decode_again(TrLibrary *library, TrLibraryFile *old) {
    TrString cause = {0};
    TrLibraryFile file = decode(library, old->kind, old->paths.items[0], &cause);
    if (file.data) {
        old->outdated = true;
        TR_PUSH(library->items, file);
    } else {
        // The mend may come in a file that only the broken one names.
        TrPaths paths = old->paths;
        old->paths = file.paths;
        free_paths(&paths);
        blame(library, old, tr_str(cause));
    }
    tr_string_free(&cause);
}

// Gives the newest data in place of `data`, which is left for drop_unused.
static void *exchange(TrLibrary *library, void *data, TrFileKind kind, const char *path, uint64_t *serial) {
    TrString cause = {0};
    char *normalized = tr_asset_path_normalize(path, &cause);
    TrLibraryFile *newest = normalized ? find(library, kind, normalized) : NULL;
    tr_string_free(&cause);
    free(normalized);
    if (!newest || !newest->data || newest->data == data) {
        return data;
    }
    for (size_t i = 0; data && i < library->items.count; i++) {
        library->items.items[i].users -= library->items.items[i].data == data;
    }
    newest->users++;
    *serial = newest->serial;
    return newest->data;
}

static bool level_lists(const TrEngine *engine, TrAsset asset) {
    const TrLevelInfo *level = tr_engine_world(engine) ? &engine->game->levels[engine->world.state.level - 1] : NULL;
    for (uint32_t i = 0; level && i < level->asset_count; i++) {
        if (level->assets[i] == asset) {
            return true;
        }
    }
    return false;
}

void tr_library_renew(TrLibrary *library, TrEngine *engine, const TrPaths *changed) {
    for (size_t i = 0, count = library->items.count; i < count; i++) {
        if (!library->items.items[i].outdated && is_made_from(&library->items.items[i], changed)) {
            decode_again(library, &library->items.items[i]);
        }
    }
    TrAssets *assets = assets_of(engine);
    for (size_t i = 0; engine->instance && i < assets->entries.count; i++) {
        TrAssetEntry *entry = &assets->entries.items[i];
        if (entry->data || entry->lasting || level_lists(engine, (TrAsset)i + 1)) {
            entry->data = exchange(library, entry->data, entry->kind, entry->path, &entry->serial);
        }
    }
    for (uint32_t i = 0; engine->instance && i < assets->sound_count; i++) {
        const char *path = engine->game->cues[i].file;
        assets->sounds[i] = path ? exchange(library, assets->sounds[i], TR_FILE_SOUND, path, &(uint64_t){0}) : NULL;
    }
    assets->last_serial = 1 + (library->last_serial > assets->last_serial ? library->last_serial : assets->last_serial);
    drop_unused(library);
}

static bool is_named_by(const TrEngine *engine, const TrLibraryFile *file) {
    const char *path = file->paths.items[0];
    bool named = false;
    for (TrAsset asset = 1; !named && tr_assets_path(engine, asset); asset++) {
        named = strcmp(tr_assets_path(engine, asset), path) == 0;
    }
    for (uint32_t i = 0; !named && i < engine->game->cue_count; i++) {
        named = strcmp(tr_str(engine->game->cues[i].file), path) == 0 ||
                (file->data && tr_assets_sound(engine, (TrCue)i + 1) == file->data);
    }
    return named;
}

const char *tr_library_faults(TrLibrary *library, const TrEngine *engine) {
    tr_string_set(&library->faults, "");
    for (size_t i = 0; i < library->items.count; i++) {
        const TrLibraryFile *file = &library->items.items[i];
        if (!file->outdated && tr_string_length(file->fault) && is_named_by(engine, file)) {
            tr_string_format(&library->faults, "%s%s\n", tr_str(library->faults), tr_str(file->fault));
        }
    }
    return tr_str(library->faults);
}
