#include "systems/assets/assets.h"

#include "content/model_data.h"
#include "object/value.h"
#include "systems/assets/system.h"
#include "world/engine.h"

#include <troupe/assets.h>

static TrAssets *assets_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_assets_system);
}

TrAssetFiles *tr_assets_files(const TrEngine *engine) {
    return &assets_of(engine)->files;
}

static TrAssetEntry *entry_of(TrAssets *assets, TrAsset asset) {
    return asset >= 1 && (size_t)asset <= assets->entries.count ? &assets->entries.items[asset - 1] : NULL;
}

static void create(TrEngine *engine) {
    const TrGame *game = engine->game;
    TrAssets *assets = assets_of(engine);
    assets->files = (TrAssetFiles){.decoders = engine->options.tr_decoders, .game_name = game->name};
    tr_string_set(&assets->files.root, engine->options.asset_root);
    assets->sound_count = game->cue_count;
    assets->sounds = tr_alloc_zeroed(game->cue_count, sizeof(TrSoundData *));

    TrString cause = {0};
    for (uint32_t i = 0; i < game->asset_count; i++) {
        const TrAssetInfo *info = &game->assets[i];
        char *path = tr_asset_path_normalize(info->path, &cause);
        TrAssetEntry entry = {(TrFileKind)info->kind, path ? path : tr_duplicate_text(info->path), .lasting = true};
        TR_PUSH(assets->entries, entry);
    }
    tr_string_free(&cause);
    for (const TrLevelInfo *level = game->levels; level < game->levels + game->level_count; level++) {
        for (uint32_t i = 0; i < level->asset_count; i++) {
            entry_of(assets, level->assets[i])->lasting = false;
        }
    }
}

static void unload(TrAssets *assets, TrAssetEntry *entry) {
    if (assets->keeps_spares && entry->data) {
        entry->spare = entry->data;
        entry->spare_serial = entry->serial;
    } else {
        tr_asset_files_give_up(&assets->files, entry->kind, entry->data);
    }
    assets->last_serial += entry->data != NULL;
    entry->data = NULL;
    entry->serial = 0;
}

void tr_assets_keep_spares(TrEngine *engine, bool keeps) {
    TrAssets *assets = assets_of(engine);
    assets->keeps_spares = keeps;
    for (size_t i = 0; i < assets->entries.count; i++) {
        tr_asset_files_give_up(&assets->files, assets->entries.items[i].kind, assets->entries.items[i].spare);
        assets->entries.items[i].spare = NULL;
    }
}

static void destroy(TrEngine *engine) {
    TrAssets *assets = assets_of(engine);
    tr_assets_keep_spares(engine, false);
    for (size_t i = 0; i < assets->entries.count; i++) {
        unload(assets, &assets->entries.items[i]);
        free(assets->entries.items[i].path);
    }
    for (uint32_t i = 0; i < assets->sound_count; i++) {
        tr_asset_files_give_up(&assets->files, TR_FILE_SOUND, assets->sounds[i]);
    }
    tr_asset_files_release(&assets->files, TR_FILE_FONT, assets->builtin_font);
    tr_string_free(&assets->files.root);
    free(assets->entries.items);
    free(assets->sounds);
}

// Frees the cause, which for a file that loaded is what was left out of it.
static void announce(TrEngine *engine, const char *path, bool loaded, TrString *cause) {
    // Each peer has its assets in a folder of its own, and all must be told the same.
    TrString root = assets_of(engine)->files.root;
    const char *text = tr_str(*cause), *at = engine->peers.connected ? strstr(text, tr_str(root)) : NULL;
    if (at && *tr_str(root) && at[tr_string_length(root)] == '/') {
        tr_string_format(cause, "%.*s%s", (int)(at - text), text, at + tr_string_length(root) + 1);
    }
    if (loaded) {
        TR_ANNOUNCE(engine, TrAssetLoadedEvent, .path = path, .omitted = tr_str(*cause));
    } else {
        TR_ANNOUNCE(engine, TrAssetFailedEvent, .path = path, .cause = tr_str(*cause));
    }
    tr_string_free(cause);
}

static void read_file(TrAssets *assets, TrAssetEntry *entry, TrString *cause) {
    if (entry->spare) {
        entry->data = entry->spare;
        entry->serial = entry->spare_serial;
        entry->spare = NULL;
        assets->last_serial++;
    } else if (!entry->data) {
        uint64_t serial = assets->last_serial + 1;
        entry->data = tr_asset_files_acquire(&assets->files, entry->kind, entry->path, &serial, cause);
        if (entry->data) {
            entry->serial = serial;
            assets->last_serial = serial > assets->last_serial ? serial : assets->last_serial + 1;
        }
    }
}

static TrSoundData *read_sound(TrAssets *assets, const char *path, TrString *cause) {
    return tr_asset_files_acquire(&assets->files, TR_FILE_SOUND, path, &(uint64_t){0}, cause);
}

// `path` is as the game spelt it.
static bool load(TrEngine *engine, TrAsset asset, const char *path) {
    TrAssets *assets = assets_of(engine);
    TrAssetEntry *entry = entry_of(assets, asset);
    TrString cause = {0};
    read_file(assets, entry, &cause);
    bool loaded = entry->data != NULL;
    if (loaded && entry->kind == TR_FILE_MODEL) {
        tr_string_set(&cause, ((const TrModelData *)entry->data)->omitted);
    }
    announce(engine, path, loaded, &cause);
    return loaded;
}

static void load_declared(TrEngine *engine, TrAsset asset) {
    if (!entry_of(assets_of(engine), asset)->data) {
        (void)load(engine, asset, engine->game->assets[asset - 1].path);
    }
}

// The assets that no level lists, and then the cues' files.
static void load_global(TrEngine *engine) {
    const TrGame *game = engine->game;
    TrAssets *assets = assets_of(engine);
    for (TrAsset asset = 1; (uint32_t)asset <= game->asset_count; asset++) {
        if (entry_of(assets, asset)->lasting) {
            load_declared(engine, asset);
        }
    }
    for (uint32_t i = 0; i < game->cue_count; i++) {
        const char *path = game->cues[i].file;
        if (path && !assets->sounds[i]) {
            TrString cause = {0};
            assets->sounds[i] = read_sound(assets, path, &cause);
            announce(engine, path, assets->sounds[i] != NULL, &cause);
        }
    }
}

typedef struct Marking {
    TrAssets *assets;
    void (*mark)(TrAssetEntry *entry);
} Marking;

static void mark_value(const TrType *type, void *value, void *context) {
    if (type->kind != TR_KIND_ASSET) {
        tr_value_visit_parts(type, value, TR_EVERY_PART, mark_value, context);
        return;
    }
    const Marking *marking = context;
    TrAssetEntry *entry = entry_of(marking->assets, *(const TrAsset *)value);
    if (entry) {
        marking->mark(entry);
    }
}

// Marks the assets held in those of the object's fields that have all of `flags`.
static void mark_held_by(TrObject *object, uint32_t flags, Marking marking) {
    for (uint32_t depth = 0; depth <= object->tr_class->depth; depth++) {
        const TrClass *type = object->tr_class->ancestors[depth];
        for (uint32_t i = 0; i < type->field_count; i++) {
            if ((type->fields[i].flags & flags) == flags) {
                mark_value(type->fields[i].type, (char *)object + type->fields[i].offset, &marking);
            }
        }
    }
}

// Holding an asset keeps it, and never loads it.
static void keep_if_loaded(TrAssetEntry *entry) {
    entry->used = entry->used || (entry->data && !entry->in_save);
}

static void leave_to_save(TrAssetEntry *entry) {
    entry->in_save = true;
}

void tr_assets_leave_to_save(TrEngine *engine, TrObject *saved_instance) {
    mark_held_by(saved_instance, 0, (Marking){assets_of(engine), leave_to_save});
}

void tr_assets_keep_local(TrEngine *engine) {
    mark_held_by(tr_as(TrObject, engine->instance), TR_FIELD_LOCAL, (Marking){assets_of(engine), keep_if_loaded});
}

static void mark_level(TrEngine *engine, const TrLevelInfo *level) {
    TrAssets *assets = assets_of(engine);
    assets->in_level = level != NULL;
    for (uint32_t i = 0; level && i < level->asset_count; i++) {
        entry_of(assets, level->assets[i])->used = true;
    }
    if (engine->instance) {
        mark_held_by(tr_as(TrObject, engine->instance), 0, (Marking){assets, keep_if_loaded});
    }
}

// Frees what nothing uses any more, and loads what the level lists.
static void enter_level(TrEngine *engine, const TrLevelInfo *level) {
    TrAssets *assets = assets_of(engine);
    mark_level(engine, level);
    // Freeing comes first, so that two levels' files are never in memory together.
    for (size_t i = 0; i < assets->entries.count; i++) {
        TrAssetEntry *entry = &assets->entries.items[i];
        if (!entry->lasting && !entry->used) {
            unload(assets, entry);
        }
        entry->used = false;
    }
    for (uint32_t i = 0; level && i < level->asset_count; i++) {
        load_declared(engine, level->assets[i]);
    }
}

// The asset's number, which is new if the path is. It owns `path` from now on, which must be normalized.
static TrAsset number_for(TrAssets *assets, TrFileKind kind, char *path) {
    for (size_t i = 0; i < assets->entries.count; i++) {
        const TrAssetEntry *entry = &assets->entries.items[i];
        if (entry->kind == kind && strcmp(entry->path, path) == 0) {
            free(path);
            return (TrAsset)i + 1;
        }
    }
    TR_PUSH(assets->entries, (TrAssetEntry){.kind = kind, .path = path});
    return (TrAsset)assets->entries.count;
}

TrAssetState tr_assets_state(const TrEngine *engine, TrAsset asset) {
    const TrAssetEntry *entry = entry_of(assets_of(engine), asset);
    return entry ? (TrAssetState){entry->kind, entry->path, entry->data != NULL, entry->lasting} : (TrAssetState){0};
}

TrAsset tr_assets_number(TrEngine *engine, TrFileKind kind, const char *path) {
    TrString cause = {0};
    char *normalized = tr_asset_path_normalize(path, &cause);
    tr_string_free(&cause);
    return normalized ? number_for(assets_of(engine), kind, normalized) : 0;
}

static TrAsset number_in(const TrLoadedAsset *loaded) {
    return loaded->texture ? loaded->texture : loaded->model ? loaded->model : loaded->font;
}

static void keep(TrEngine *engine, TrAsset asset, bool lasting) {
    TrAssetEntry *entry = entry_of(assets_of(engine), asset);
    if (entry) {
        entry->used = true;
        entry->lasting = lasting || (entry->lasting && (uint32_t)asset <= engine->game->asset_count);
    }
}

// Makes the loaded ones exactly those that are used.
static void load_used_quietly(TrAssets *assets) {
    for (size_t i = 0; i < assets->entries.count; i++) {
        if (!assets->entries.items[i].used) {
            unload(assets, &assets->entries.items[i]);
        }
    }
    TrString cause = {0};
    for (size_t i = 0; i < assets->entries.count; i++) {
        TrAssetEntry *entry = &assets->entries.items[i];
        if (entry->used) {
            read_file(assets, entry, &cause);
        }
        entry->used = false;
    }
    tr_string_free(&cause);
}

static void gather(TrEngine *engine) {
    TrAssets *assets = assets_of(engine);
    tr_list_clear(&assets->state.loaded);
    for (TrAsset asset = 1; (size_t)asset <= assets->entries.count; asset++) {
        const TrAssetEntry *entry = entry_of(assets, asset);
        if (entry->data) {
            tr_list_push(&assets->state.loaded, (TrLoadedAsset){.texture = entry->kind == TR_FILE_TEXTURE ? asset : 0,
                                                                .model = entry->kind == TR_FILE_MODEL ? asset : 0,
                                                                .font = entry->kind == TR_FILE_FONT ? asset : 0,
                                                                .lasting = entry->lasting});
        }
    }
}

const char *tr_assets_missing(const TrEngine *engine, size_t n) {
    TrAssets *assets = assets_of(engine);
    for (size_t i = 0; i < assets->state.loaded.count; i++) {
        const TrAssetEntry *entry = entry_of(assets, number_in(&assets->state.loaded.items[i]));
        if (entry && !entry->data && n-- == 0) {
            return entry->path;
        }
    }
    return NULL;
}

// Leaves loaded the global assets, the level's and those that the save lists, and frees the rest.
static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    const TrGame *game = engine->game;
    const TrLevelInfo *level = &game->levels[engine->world.state.level - 1];
    TrAssets *assets = assets_of(engine);
    for (size_t i = 0; i < assets->state.loaded.count; i++) {
        keep(engine, number_in(&assets->state.loaded.items[i]), assets->state.loaded.items[i].lasting);
    }
    mark_level(engine, level);
    for (size_t i = 0; i < assets->entries.count; i++) {
        TrAssetEntry *entry = &assets->entries.items[i];
        entry->lasting = entry->lasting && (i < game->asset_count || entry->used);
        entry->used = entry->used || entry->lasting;
        entry->in_save = false;
    }
    load_used_quietly(assets);
    TrString cause = {0};
    for (uint32_t i = 0; i < game->cue_count; i++) {
        if (game->cues[i].file && !assets->sounds[i]) {
            assets->sounds[i] = read_sound(assets, game->cues[i].file, &cause);
        }
    }
    tr_string_free(&cause);
}

// A snapshot holds which assets are loaded. Reading it back loads and frees files.
static void tape_entries(TrEngine *engine, TrTape *tape) {
    TrAssets *assets = assets_of(engine);
    size_t count = assets->entries.count;
    TR_TAPE(tape, count);
    TR_TAPE(tape, assets->in_level);
    for (size_t i = 0; i < assets->entries.count; i++) {
        TrAssetEntry *entry = &assets->entries.items[i];
        bool loaded = i < count && entry->data;
        entry->lasting = i < count && entry->lasting;
        if (i < count) {
            TR_TAPE(tape, loaded);
            TR_TAPE(tape, entry->lasting);
        }
        entry->used = tape->reading && (loaded || entry->used);
    }
    if (tape->reading) {
        load_used_quietly(assets);
    }
}

const TrSystem tr_assets_system = {
    .name = "assets",
    .size = sizeof(TrAssets),
    .state = &tr_type_TrAssetsState,
    .of_host = true,
    .create = create,
    .destroy = destroy,
    .starting = load_global,
    .level_opening = enter_level,
    .rebuild = rebuild,
    .gather = gather,
    .tape = tape_entries,
    .validate = tr_assets_validate,
};

static TrAsset load_by_path(TrEngine *engine, TrFileKind kind, const char *given) {
    if (!engine) {
        return 0;
    }
    // A handler may change the string that the path came from.
    char *path = tr_duplicate_text(tr_str(given));
    TrString cause = {0};
    char *normalized = tr_asset_path_normalize(path, &cause);
    TrAsset asset = normalized ? number_for(assets_of(engine), kind, normalized) : 0;
    if (!asset) {
        announce(engine, path, false, &cause);
    } else if (!load(engine, asset, path)) {
        asset = 0;
    } else if (!assets_of(engine)->in_level) {
        entry_of(assets_of(engine), asset)->lasting = true;
    }
    free(path);
    return asset;
}

TrAsset tr_engine_load_texture(TrEngine *engine, const char *path) {
    return load_by_path(engine, TR_FILE_TEXTURE, path);
}

TrAsset tr_engine_load_model(TrEngine *engine, const char *path) {
    return load_by_path(engine, TR_FILE_MODEL, path);
}

TrAsset tr_engine_load_font(TrEngine *engine, const char *path) {
    return load_by_path(engine, TR_FILE_FONT, path);
}

static const TrAssetEntry *find(const TrEngine *engine, TrAsset asset) {
    return engine ? entry_of(assets_of(engine), asset) : NULL;
}

static const void *data_of(const TrEngine *engine, TrAsset asset, TrFileKind kind) {
    const TrAssetEntry *entry = find(engine, asset);
    return entry && entry->kind == kind ? entry->data : NULL;
}

const TrImageData *tr_assets_image(const TrEngine *engine, TrAsset asset) {
    return data_of(engine, asset, TR_FILE_TEXTURE);
}

const TrModelData *tr_assets_model(const TrEngine *engine, TrAsset asset) {
    return data_of(engine, asset, TR_FILE_MODEL);
}

static void add_font(TrFontChain *chain, const TrFontData *font) {
    if (font) {
        chain->fonts[chain->count++] = font;
    }
}

TrFontChain tr_assets_font_chain(const TrEngine *engine, TrAsset asset) {
    TrFontChain chain = {0};
    if (!engine) {
        return chain;
    }
    add_font(&chain, data_of(engine, asset, TR_FILE_FONT));
    if (asset >= 1 && (uint32_t)asset <= engine->game->asset_count) {
        const TrAssetInfo *info = &engine->game->assets[asset - 1];
        for (uint32_t i = 0; i < info->fallback_count && chain.count < TR_MAX_FONTS_IN_CHAIN - 1; i++) {
            add_font(&chain, data_of(engine, info->fallbacks[i], TR_FILE_FONT));
        }
    }
    TrAssets *assets = assets_of(engine);
    if (!assets->builtin_font) {
        assets->builtin_font = tr_asset_files_load_builtin_font(&assets->files);
    }
    add_font(&chain, assets->builtin_font);
    return chain;
}

const TrSoundData *tr_assets_sound(const TrEngine *engine, TrCue cue) {
    return engine && cue >= 1 && (uint32_t)cue <= assets_of(engine)->sound_count ? assets_of(engine)->sounds[cue - 1]
                                                                                 : NULL;
}

uint64_t tr_assets_serial(const TrEngine *engine, TrAsset asset) {
    const TrAssetEntry *entry = find(engine, asset);
    return entry ? entry->serial : 0;
}

uint64_t tr_assets_changes(const TrEngine *engine) {
    return assets_of(engine)->last_serial;
}

const char *tr_assets_path(const TrEngine *engine, TrAsset asset) {
    const TrAssetEntry *entry = find(engine, asset);
    return entry ? entry->path : NULL;
}

bool tr_engine_asset_loaded(const TrEngine *engine, TrAsset asset) {
    return tr_assets_serial(engine, asset) != 0;
}

vec2s tr_engine_texture_size(const TrEngine *engine, TrAsset texture) {
    const TrImageData *image = tr_assets_image(engine, texture);
    return image ? (vec2s){{(float)image->width, (float)image->height}} : (vec2s){{0, 0}};
}
