// Which files an engine has loaded, and for how long. content/asset_data.h gives their contents.
//
// The schema's assets have the numbers from 1. A path that it does not declare gets the next number when code first
// asks for it, whether or not it loads, and keeps that number for the engine's life.
#ifndef TR_SYSTEMS_ASSETS_ASSETS_H
#define TR_SYSTEMS_ASSETS_ASSETS_H

#include "object/tape.h"
#include "systems/assets/files.h"

typedef struct TrAssets TrAssets;

TrAssets *tr_assets_create(TrEngine *engine);
void tr_assets_destroy(TrAssets *assets);

// Loads the assets that no level lists, and then the cues' files.
void tr_assets_load_global(TrEngine *engine);

// Frees what nothing uses any more, and loads what the level lists. NULL is for no level.
void tr_assets_enter_level(TrEngine *engine, const TrLevelInfo *level);

// The path that a number stands for, loaded or not; NULL if it stands for none.
const char *tr_assets_path(const TrEngine *engine, TrAsset asset);

typedef struct TrAssetState {
    TrFileKind kind;
    const char *path; // NULL past the last number
    bool loaded, lasting;
} TrAssetState;

TrAssetState tr_assets_state(const TrEngine *engine, TrAsset asset);

// Rises whenever an asset is loaded or freed.
uint64_t tr_assets_changes(const TrEngine *engine);

// The number of a path, without loading it; 0 for a path that is refused.
TrAsset tr_assets_number(TrEngine *engine, TrFileKind kind, const char *path);

// Marks an asset as one that tr_assets_restore is to load.
void tr_assets_keep(TrEngine *engine, TrAsset asset, bool lasting);

// For the next tr_assets_restore: what this instance holds is to be loaded only if the save says that it was.
void tr_assets_leave_to_save(TrEngine *engine, TrObject *saved_instance);

// Leaves loaded the global assets, the level's and those marked, and frees the rest, except what the instance holds
// apart from the save. It emits nothing.
void tr_assets_restore(TrEngine *engine, const TrLevelInfo *level);

// Which are loaded. Reading it back loads and frees files, and emits nothing.
void tr_assets_tape(TrEngine *engine, TrTape *tape);

#endif
