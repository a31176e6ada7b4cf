// Images on the GPU: sRGB with straight alpha, mipmapped and repeating. Sampling gives linear colour; v = 0 is the top.
#ifndef TR_RENDER_TEXTURES_H
#define TR_RENDER_TEXTURES_H

#include "base/memory.h"
#include "gl.h"
#include "image_alpha.h"

typedef struct TrTexture {
    uint64_t serial;
    GLuint name;
    TrImageAlpha alpha;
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

// Whether the driver takes an image of this size. A larger one is thinned.
bool tr_texture_fits(const TrImageData *image);

// A new texture, left bound. `srgb` is false for an image that holds numbers rather than colours.
GLuint tr_texture_upload(const TrImageData *image, bool srgb);

// The same for colours whose alpha counts: those of clear pixels do not spread. With a `cutoff` above 0, from 0 to 1,
// the alpha of each mipmap is the share of its pixels that reach it.
GLuint tr_texture_upload_holed(const TrImageData *image, float cutoff);

#endif
