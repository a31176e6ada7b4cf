// Geometry on the GPU. Each primitive is there once. A game's own vertices are known by their content, so equal ones
// share a mesh and an edit shows in the next picture.
#ifndef TR_RENDER_MESHES_H
#define TR_RENDER_MESHES_H

#include "frustum.h"
#include "mesh_buffers.h"
#include "shapes.h"

typedef struct TrMesh {
    TrMeshBuffers buffers;
    TrExtent bounds;
    uint32_t tiling;  // what its own texture coordinates need
    uint64_t content; // a hash, for custom geometry
    uint64_t last_frame;
} TrMesh;

typedef struct TrMeshes {
    TR_ARRAY(TrMesh) all;     // the primitives come first, by TrGeometryKind
    TR_ARRAY(uint32_t) table; // open addressing from content to a custom mesh; 0 is empty
    TR_ARRAY(uint32_t) spare; // custom meshes that the last frame did not use
    TrMeshData scratch;
    uint64_t frame;
    bool warned;
} TrMeshes;

void tr_meshes_init(TrMeshes *meshes);
void tr_meshes_free(TrMeshes *meshes);

// Recycles the meshes that the last frame did not use.
void tr_meshes_begin_frame(TrMeshes *meshes);

// The index in `all` of a component's custom geometry, which is uploaded if it is new. Good for this frame.
uint32_t tr_meshes_find_custom(TrMeshes *meshes, const TrMeshComponent *component);

// Keeps a custom mesh that the last frame used for this one too.
static inline void tr_meshes_hold(TrMeshes *meshes, uint32_t index) {
    meshes->all.items[index].last_frame = meshes->frame;
}

#endif
