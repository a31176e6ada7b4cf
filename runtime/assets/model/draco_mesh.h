// Draco's decoder, for C.
#ifndef TR_ASSETS_MODEL_DRACO_MESH_H
#define TR_ASSETS_MODEL_DRACO_MESH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TrDracoMesh TrDracoMesh;

typedef struct TrDracoSize {
    uint32_t vertices, triangles;
} TrDracoSize;

// What the data says that it holds, without decoding it; it may come to more vertices. False if it is no mesh.
bool tr_draco_claim(const uint8_t *bytes, size_t size, TrDracoSize *claimed);

// NULL if the data is damaged.
TrDracoMesh *tr_draco_decode(const uint8_t *bytes, size_t size, TrDracoSize *found);

// Fills three numbers for each triangle.
void tr_draco_read_indices(const TrDracoMesh *mesh, float *indices);

// Fills `width` numbers for each vertex. False if there is no such attribute, or its numbers are not finite.
bool tr_draco_read_attribute(TrDracoMesh *mesh, uint32_t id, bool normalized, uint32_t width, float *values);

// Takes NULL too.
void tr_draco_release(TrDracoMesh *mesh);

#ifdef __cplusplus
}
#endif

#endif
