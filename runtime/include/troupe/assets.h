// Textures, models and fonts. Those that the schema declares load with the levels that list them, or before the
// instance's `initialize` if none does. Paths are relative to the asset root.
#ifndef TR_ASSETS_H
#define TR_ASSETS_H

#include <troupe/maths.h>

// Each loads a file that the schema does not declare, and emits AssetLoaded or AssetFailed; a failure gives 0.
// It lasts as long as the open level or, if none is open, as the engine. A path that is loaded gives the same asset.
TrAsset tr_engine_load_texture(TrEngine *engine, const char *path);
TrAsset tr_engine_load_model(TrEngine *engine, const char *path);
TrAsset tr_engine_load_font(TrEngine *engine, const char *path);

bool tr_engine_asset_loaded(const TrEngine *engine, TrAsset asset);

/// In pixels; zero unless it is a loaded texture.
vec2s tr_engine_texture_size(const TrEngine *engine, TrAsset texture);

#endif
