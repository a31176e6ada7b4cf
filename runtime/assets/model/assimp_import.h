// All use of assimp. It turns lists, strips and fans into triangles, and makes the normals that a file lacks.
#ifndef TR_ASSETS_MODEL_ASSIMP_IMPORT_H
#define TR_ASSETS_MODEL_ASSIMP_IMPORT_H

#include "assets/model/gltf.h"

typedef struct TrGltfVertex {
    float position[3], normal[3], uv[2], color[4], joints[4], weights[4];
} TrGltfVertex;

// A primitive that has been checked: it has at least one whole triangle, and its indices are in range.
typedef struct TrGltfPrimitive {
    TrGltfVertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count, index_count;
    uint32_t mode, material;
    bool has_normals, skinned;
} TrGltfPrimitive;

// Fills the model's primitives, one for each of these.
void tr_assimp_import(TrGltf *gltf, const TrGltfPrimitive *primitives, uint32_t count);

#endif
