// From a path under the asset root to decoded data.
#ifndef TR_SYSTEMS_ASSETS_FILES_H
#define TR_SYSTEMS_ASSETS_FILES_H

#include "content/asset_data.h"

enum { TR_ASSET_FILE_LIMIT = 256 << 20 };

// The first three are those of TrAssetKind.
typedef enum TrFileKind { TR_FILE_TEXTURE, TR_FILE_MODEL, TR_FILE_FONT, TR_FILE_SOUND } TrFileKind;

typedef struct TrAssetFiles {
    const TrDecoders *decoders; // NULL in a program that links only the core
    const char *game_name;
    TrString root; // found when it is first needed, unless the host gave it
} TrAssetFiles;

// "" if it is unknown.
const char *tr_asset_files_root(TrAssetFiles *files);

// The one spelling of a path, for the caller to free. NULL, with the cause, for a path that is refused.
char *tr_asset_path_normalize(const char *path, TrString *cause);

// NULL, with the cause, for a file that will not do.
void *tr_asset_files_load(TrAssetFiles *files, TrFileKind kind, const char *path, TrString *cause);

// NULL in a program that links only the core.
TrFontData *tr_asset_files_load_builtin_font(const TrAssetFiles *files);

// `data` may be NULL.
void tr_asset_files_release(const TrAssetFiles *files, TrFileKind kind, void *data);

#endif
