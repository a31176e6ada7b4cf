// What the files of the assets system share.
#ifndef TR_SYSTEMS_ASSETS_SYSTEM_H
#define TR_SYSTEMS_ASSETS_SYSTEM_H

#include "systems/assets/assets.h"

typedef struct TrAssetEntry {
    TrFileKind kind;
    char *path;      // normalized
    void *data;      // NULL while it is not loaded
    uint64_t serial; // 0 while it is not loaded
    void *spare;     // what `data` and `serial` last were, while spares are kept
    uint64_t spare_serial;
    bool lasting; // it stays as long as the engine
    bool used;    // it stays through the change of level in progress
    bool in_save; // the instance of the save being loaded holds it, so the save says whether it is loaded
} TrAssetEntry;

typedef struct TrAssets {
    TrAssetsState state; // gathered from the entries
    TrAssetFiles files;
    TR_ARRAY(TrAssetEntry) entries; // by number, less 1. Any event handler may add to them.
    TrSoundData **sounds;           // by cue, less 1
    uint32_t sound_count;
    TrFontData *builtin_font;
    uint64_t last_serial; // rises at each load and each free
    bool in_level;
    bool keeps_spares;
} TrAssets;

void tr_assets_validate(const TrEngine *engine);

#endif
