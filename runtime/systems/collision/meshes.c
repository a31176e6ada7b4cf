#include "systems/collision/meshes.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

typedef struct Bytes {
    const void *start;
    size_t count;
} Bytes;

static uint64_t hash_words(uint64_t hash, Bytes bytes) {
    for (size_t at = 0; at < bytes.count; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes.start + at, sizeof word);
        hash ^= word;
        hash = tr_random_next(&hash);
    }
    return hash;
}

static bool equal(Bytes a, Bytes b) {
    return a.count == b.count && (!a.count || memcmp(a.start, b.start, a.count) == 0);
}

static void copy(void *target, Bytes bytes) {
    if (bytes.count) {
        memcpy(target, bytes.start, bytes.count);
    }
}

TrSharedMesh *tr_meshes_acquire(TrMeshCache *cache, const TrShape *shape) {
    Bytes positions = {shape->mesh.positions.items, shape->mesh.positions.count * sizeof(vec3s)};
    Bytes indices = {shape->mesh.indices.items, shape->mesh.indices.count * sizeof(uint32_t)};
    uint64_t hash = hash_words(hash_words(0, positions), indices);
    TrSharedMesh **bucket = &cache->buckets[hash % TR_MESH_BUCKETS];
    for (TrSharedMesh *mesh = *bucket; mesh; mesh = mesh->next) {
        if (mesh->hash == hash && equal(positions, (Bytes){mesh->source, mesh->position_bytes}) &&
            equal(indices, (Bytes){mesh->source + mesh->position_bytes, mesh->index_bytes})) {
            mesh->users++;
            return mesh;
        }
    }
    TrSharedMesh *mesh = tr_alloc(sizeof *mesh + positions.count + indices.count);
    *mesh = (TrSharedMesh){*bucket, NULL, SIZE_MAX, 1, hash, positions.count, indices.count};
    if ((indices.count ? shape->mesh.indices.count : shape->mesh.positions.count) % 3 == 0) {
        mesh->triangles =
            tr_triangle_mesh_create(positions.start, shape->mesh.positions.count, indices.count ? indices.start : NULL,
                                    shape->mesh.indices.count, &mesh->bad_index);
    }
    copy(mesh->source, positions);
    copy(mesh->source + positions.count, indices);
    *bucket = mesh;
    cache->count++;
    return mesh;
}

static bool slices_equal(const void *a, const void *b, size_t size, size_t slice, size_t slices) {
    size_t first = (size_t)((uint64_t)size * slice / slices), end = (size_t)((uint64_t)size * (slice + 1) / slices);
    return first == end || memcmp((const char *)a + first, (const char *)b + first, end - first) == 0;
}

bool tr_mesh_slice_matches(const TrSharedMesh *mesh, const TrShape *shape, size_t slice, size_t slices) {
    return slices_equal(mesh->source, shape->mesh.positions.items, mesh->position_bytes, slice, slices) &&
           slices_equal(mesh->source + mesh->position_bytes, shape->mesh.indices.items, mesh->index_bytes, slice,
                        slices);
}

void tr_meshes_release(TrMeshCache *cache, TrSharedMesh *mesh) {
    if (!mesh || --mesh->users) {
        return;
    }
    TrSharedMesh **link = &cache->buckets[mesh->hash % TR_MESH_BUCKETS];
    while (*link != mesh) {
        link = &(*link)->next;
    }
    *link = mesh->next;
    cache->count--;
    tr_triangle_mesh_destroy(mesh->triangles);
    free(mesh);
}
