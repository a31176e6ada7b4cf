// Images on the GPU: sRGB with straight alpha, mipmapped and repeating. Sampling gives linear colour; v = 0 is the top.
#ifndef TR_RENDER_TEXTURES_H
#define TR_RENDER_TEXTURES_H

#include "base/memory.h"
#include "sim/asset_data.h"

#include <glad/gl.h>

typedef struct TrTexture {
    uint64_t serial;
    GLuint name;
    bool translucent; // some pixel is not opaque
} TrTexture;

// All zeros is empty.
typedef struct TrTextures {
    TR_ARRAY(TrTexture) loaded; // by asset
} TrTextures;

// The texture of an asset, uploaded at its first use, which binds it. Its name is 0 unless the asset is a loaded image.
TrTexture tr_textures_find(TrTextures *textures, const TrEngine *engine, TrAsset asset);

// Deletes the textures of assets that have gone.
void tr_textures_sweep(TrTextures *textures, const TrEngine *engine);

void tr_textures_free(TrTextures *textures);

// A new texture, left bound. `srgb` is false for an image that holds numbers rather than colours.
GLuint tr_texture_upload(const TrImageData *image, bool srgb);

#endif
