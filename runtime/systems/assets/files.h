// From a path under the asset root to decoded data.
#ifndef TR_SYSTEMS_ASSETS_FILES_H
#define TR_SYSTEMS_ASSETS_FILES_H

#include "content/asset_data.h"

enum { TR_ASSET_FILE_LIMIT = 256 << 20 };

// The first three are those of TrAssetKind.
typedef enum TrFileKind { TR_FILE_TEXTURE, TR_FILE_MODEL, TR_FILE_FONT, TR_FILE_SOUND } TrFileKind;

// Keeps decoded files for several engines, for a host that replaces its engine or the files while a game runs.
typedef struct TrAssetLender {
    // `serial` names the data for as long as the lender lasts.
    void *(*lend)(void *user, TrFileKind kind, const char *path, uint64_t *serial, TrString *cause);
    void (*take_back)(void *user, void *data);
    void *user;
} TrAssetLender;

typedef struct TrAssetFiles {
    const TrDecoders *decoders; // NULL in a program that links only the core
    const char *game_name;
    TrString root; // found when it is first needed, unless the host gave it
    const TrAssetLender *lender;
    void (*on_read)(void *user, const char *path); // hears of each file that another names
    void *on_read_user;
} TrAssetFiles;

// "" if it is unknown.
const char *tr_asset_files_root(TrAssetFiles *files);

// The one spelling of a path, for the caller to free. NULL, with the cause, for a path that is refused.
char *tr_asset_path_normalize(const char *path, TrString *cause);

// NULL, with the cause, for a file that will not do.
void *tr_asset_files_load(TrAssetFiles *files, TrFileKind kind, const char *path, TrString *cause);

// The same by way of the lender, if there is one, which then sets `serial`.
void *tr_asset_files_acquire(TrAssetFiles *files, TrFileKind kind, const char *path, uint64_t *serial, TrString *cause);
void tr_asset_files_give_up(const TrAssetFiles *files, TrFileKind kind, void *data);

// NULL in a program that links only the core.
TrFontData *tr_asset_files_load_builtin_font(const TrAssetFiles *files);

// `data` may be NULL.
void tr_asset_files_release(const TrAssetFiles *files, TrFileKind kind, void *data);

#endif
