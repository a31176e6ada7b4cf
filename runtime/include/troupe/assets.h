// Textures, models and fonts. Those that the schema declares load with the levels that list them, or before the
// instance's `initialize` if none does. Paths are relative to the asset root.
#ifndef TR_ASSETS_H
#define TR_ASSETS_H

#include <troupe/maths.h>

/// Each loads a file and emits AssetLoaded, or emits AssetFailed and gives 0. One path always gives the same asset.
/// It lasts as long as the level that is open or loading, or longer if a field of the instance holds it. With no
/// level, it lasts as long as the engine.
TrAsset tr_engine_load_texture(TrEngine *engine, const char *path);
TrAsset tr_engine_load_model(TrEngine *engine, const char *path);
TrAsset tr_engine_load_font(TrEngine *engine, const char *path);

/// False for one that failed, that has been freed, or that waits for its level.
bool tr_engine_asset_loaded(const TrEngine *engine, TrAsset asset);

/// In pixels; zero unless it is a loaded texture.
vec2s tr_engine_texture_size(const TrEngine *engine, TrAsset texture);

#endif
