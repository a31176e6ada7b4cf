// Which files an engine has loaded, and for how long.
//
// The schema's assets have the numbers from 1. A path that it does not declare gets the next number when code first
// asks for it, whether or not it loads, and keeps that number for the engine's life.
#ifndef TR_SYSTEMS_ASSETS_ASSETS_H
#define TR_SYSTEMS_ASSETS_ASSETS_H

#include "content/font_data.h"
#include "systems/assets/files.h"
#include "world/system.h"

extern const TrSystem tr_assets_system;

// For a file that is no asset of the game, such as the window's icon.
TrAssetFiles *tr_assets_files(const TrEngine *engine);

// Each is NULL unless the asset is of that kind and is loaded.
const TrImageData *tr_assets_image(const TrEngine *engine, TrAsset asset);
const TrModelData *tr_assets_model(const TrEngine *engine, TrAsset asset);
const TrSoundData *tr_assets_sound(const TrEngine *engine, TrCue cue);

// Those that are loaded of a font and its fallbacks, and then the built-in font. Empty if the program has no decoders.
TrFontChain tr_assets_font_chain(const TrEngine *engine, TrAsset asset);

// Names one loading of an asset, and is 0 while it is not loaded. A cache keeps it to know when to let go.
uint64_t tr_assets_serial(const TrEngine *engine, TrAsset asset);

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

// Before a load: the assets that the saved instance holds are to be loaded only if the save lists them as loaded.
void tr_assets_leave_to_save(TrEngine *engine, TrObject *saved_instance);

// Before a snapshot is restored: what the instance's local fields hold is to stay loaded.
void tr_assets_keep_local(TrEngine *engine);

// Frees the spares, and says whether an asset that is unloaded from now on stays in memory as one. A rollback across a
// change of level then reads no file.
void tr_assets_keep_spares(TrEngine *engine, bool keeps);

// After a load: the path of the n-th file that the save had loaded and that could not be, or NULL.
const char *tr_assets_missing(const TrEngine *engine, size_t n);

#endif
