// One primitive of a model on the GPU.
#ifndef TR_RENDER_MODEL_PRIMITIVE_H
#define TR_RENDER_MODEL_PRIMITIVE_H

#include "content/model_data.h"
#include "render/drawable.h"
#include "render/mesh_buffers.h"

typedef struct TrGpuPrimitive {
    const TrModelPrimitive *data;
    const TrSurface *surface;
    TrMeshBuffers buffers;
    GLuint tangent_buffer, uv_buffer; // each 0 if it has none, as is this:
    GLuint extras;                    // the texture of vertex_extras.h
} TrGpuPrimitive;

TrGpuPrimitive tr_primitive_upload(const TrModelPrimitive *data, const TrSurface *surface, const char *path);
void tr_primitive_free(TrGpuPrimitive *primitive);

#endif
