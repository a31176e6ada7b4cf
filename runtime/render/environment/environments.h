// Panoramas on the GPU, as a sky and as light. Each is made at its first use, and deleted when its asset goes.
#ifndef TR_RENDER_ENVIRONMENT_ENVIRONMENTS_H
#define TR_RENDER_ENVIRONMENT_ENVIRONMENTS_H

#include "base/memory.h"
#include "render/gl.h"

#include <troupe/object.h>

// Its textures carry their own sampling.
typedef struct TrEnvironment {
    uint64_t serial; // of the asset; 0 for none
    GLuint sky;
    GLuint mirrored, scattered; // as shaders/environment.glsl reads them
    int last_level;             // of `mirrored`
} TrEnvironment;

typedef TR_ARRAY(TrEnvironment) TrEnvironments; // by asset

// All zeros unless the asset is a loaded image.
TrEnvironment tr_environments_find(TrEnvironments *environments, const TrEngine *engine, TrAsset asset);

// Deletes those of assets that have gone.
void tr_environments_sweep(TrEnvironments *environments, const TrEngine *engine);

void tr_environments_free(TrEnvironments *environments);

#endif
