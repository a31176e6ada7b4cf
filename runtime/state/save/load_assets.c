// Assets that code asked for by path. A new path is promised a number, which it gets when the load is committed.
#include "state/save/load.h"

#include "state/names.h"

#include <string.h>

static TrString key_for(TrFileKind kind, const char *path) {
    TrString key = {0};
    tr_string_format(&key, "%d%s", (int)kind, path);
    return key;
}

static TrAsset number_of(const TrLoader *loader, TrFileKind kind, const char *path) {
    TrString key = key_for(kind, path);
    json_int_t number = json_integer_value(json_object_get(loader->asset_numbers, tr_str(key)));
    tr_string_free(&key);
    return (TrAsset)number;
}

static void remember(TrLoader *loader, TrFileKind kind, const char *path, TrAsset asset) {
    TrString key = key_for(kind, path);
    if (json_object_set_new_nocheck(loader->asset_numbers, tr_str(key), json_integer(asset))) {
        tr_load_refuse(loader, NULL, "there is not enough memory");
    }
    tr_string_free(&key);
}

static void remember_existing(TrLoader *loader) {
    loader->asset_numbers = json_object();
    TrAsset asset = 1;
    for (TrAssetState file; (file = tr_assets_state(loader->engine, asset)).path != NULL; asset++) {
        if (!number_of(loader, file.kind, file.path)) {
            remember(loader, file.kind, file.path, asset);
        }
    }
    loader->first_new_asset = asset;
}

// NULL for one that would lead out of the game's assets.
static char *read_path(const json_t *json) {
    TrString given = {0};
    TrString cause = {0};
    char *path = tr_load_string(json, &given) ? tr_asset_path_normalize(tr_str(given), &cause) : NULL;
    tr_string_free(&given);
    tr_string_free(&cause);
    return path;
}

bool tr_load_asset_file(TrLoader *loader, const TrPlace *place, const json_t *json, TrAsset *asset) {
    int32_t kind = tr_name_find(loader->game, &tr_type_asset_kind, json_string_value(json_object_get(json, "kind")));
    char *path = kind < 0 ? NULL : read_path(json_object_get(json, "path"));
    if (!path) {
        tr_load_refuse(loader, place, "a kind of asset and a path among the game's assets are expected");
        return false;
    }
    if (!loader->asset_numbers) {
        remember_existing(loader);
    }
    *asset = number_of(loader, (TrFileKind)kind, path);
    if (*asset) {
        free(path);
        return true;
    }
    *asset = loader->first_new_asset + (TrAsset)loader->new_paths.count;
    remember(loader, (TrFileKind)kind, path, *asset);
    TR_PUSH(loader->new_paths, (TrLoadedPath){(TrFileKind)kind, path});
    TrRuleRoom room;
    tr_load_hold(loader, NULL, tr_rule_limits(0, loader->new_paths.count, &room));
    return true;
}
