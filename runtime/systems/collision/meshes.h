// Colliders with the same triangles share one tree, which lasts as long as one of them uses it.
#ifndef TR_SYSTEMS_COLLISION_MESHES_H
#define TR_SYSTEMS_COLLISION_MESHES_H

#include "geometry/solid.h"

#include <troupe/collision.h>

enum { TR_MESH_BUCKETS = 256 };

typedef struct TrSharedMesh {
    struct TrSharedMesh *next; // in its bucket
    TrTriangleMesh *triangles; // NULL if it is malformed
    size_t bad_index;          // where an index is out of range; SIZE_MAX if none is
    size_t users;
    size_t *sharers; // how many caches have the triangles; NULL if no other ever had
    uint64_t hash;
    uint64_t model_serial; // if it is not 0, this loading of a model stands for the source, which is not kept
    size_t position_bytes, index_bytes;
    unsigned char source[]; // the positions and then the indices, to tell a match from a clash of hashes
} TrSharedMesh;

// All zeros is empty.
typedef struct TrMeshCache {
    TrSharedMesh *buckets[TR_MESH_BUCKETS];
    size_t count;
} TrMeshCache;

// For a mesh shape.
TrSharedMesh *tr_meshes_acquire(TrMeshCache *cache, const TrShape *shape);

// The mesh of one loading of a model, whose serial number is not 0. NULL if nobody uses it.
TrSharedMesh *tr_meshes_acquire_model(TrMeshCache *cache, uint64_t serial);

// Makes that mesh, from a mesh shape.
TrSharedMesh *tr_meshes_add_model(TrMeshCache *cache, uint64_t serial, const TrShape *shape);

// Puts a mesh of another engine's cache in this one too, with one user. They share their triangles.
TrSharedMesh *tr_meshes_share(TrMeshCache *cache, TrSharedMesh *other);

// Compares one of `slices` equal parts of a mesh shape with what the mesh was made from. Their counts must agree.
bool tr_mesh_slice_matches(const TrSharedMesh *mesh, const TrShape *shape, size_t slice, size_t slices);

// NULL is none.
void tr_meshes_release(TrMeshCache *cache, TrSharedMesh *mesh);

#endif
