// Models on the GPU. Each is uploaded when it is first drawn, and deleted when its asset goes.
#ifndef TR_RENDER_MODEL_MODELS_H
#define TR_RENDER_MODEL_MODELS_H

#include "content/model_data.h"
#include "render/drawable.h"
#include "render/image_alpha.h"
#include "render/model/model_shape.h"
#include "render/model/primitive.h"

enum { TR_WRAP_KINDS = TR_MODEL_WRAP_MIRROR + 1, TR_FILTER_KINDS = 4 };

// An image as the colours of materials whose alpha counts.
typedef struct TrHoledTexture {
    int32_t image;
    float cutoff; // 0 for those that blend
    GLuint name;
    TrImageAlpha alpha;
} TrHoledTexture;

typedef TR_ARRAY(TrHoledTexture) TrHoledTextures;

typedef struct TrGpuModel {
    uint64_t serial; // of the asset; 0 for none
    const TrModelData *data;
    TrModelShape shape;
    uint64_t joints_scene; // the last scene that was given its joints at rest,
    size_t first_joint;    // and where they lie there
    TrGpuPrimitive *primitives;
    TrSurface *surfaces; // by material
    GLuint *textures;    // two for each image, as numbers and as colours; 0 where none is needed
    TrHoledTextures holed;
    size_t primitive_count, texture_count;
} TrGpuModel;

// All zeros is empty.
typedef struct TrModels {
    TR_ARRAY(TrGpuModel) loaded; // by asset
    GLuint samplers[TR_WRAP_KINDS][TR_WRAP_KINDS][TR_FILTER_KINDS];
} TrModels;

TrGpuModel *tr_models_load(TrModels *models, const TrEngine *engine, TrAsset asset);

// NULL unless the asset is a loaded model. No asset may have changed since the last sweep. Good until the next call;
// what it points to lasts as long as the asset.
static inline TrGpuModel *tr_models_find(TrModels *models, const TrEngine *engine, TrAsset asset) {
    bool known = (size_t)asset < models->loaded.count && models->loaded.items[asset].serial;
    return known ? &models->loaded.items[asset] : tr_models_load(models, engine, asset);
}

// Deletes the models of assets that have gone.
void tr_models_sweep(TrModels *models, const TrEngine *engine);

void tr_models_free(TrModels *models);

#endif
