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

static TrSharedMesh *add(TrMeshCache *cache, const TrShape *shape, uint64_t hash, size_t source_bytes) {
    TrSharedMesh **bucket = &cache->buckets[hash % TR_MESH_BUCKETS];
    TrSharedMesh *mesh = tr_alloc(sizeof *mesh + source_bytes);
    *mesh = (TrSharedMesh){.next = *bucket, .bad_index = SIZE_MAX, .users = 1, .hash = hash};
    size_t positions = shape->mesh.positions.count, indices = shape->mesh.indices.count;
    if ((indices ? indices : positions) % 3 == 0) {
        mesh->triangles =
            tr_triangle_mesh_create(shape->mesh.positions.items, positions, indices ? shape->mesh.indices.items : NULL,
                                    indices, &mesh->bad_index);
    }
    *bucket = mesh;
    cache->count++;
    return mesh;
}

TrSharedMesh *tr_meshes_acquire(TrMeshCache *cache, const TrShape *shape) {
    Bytes positions = {shape->mesh.positions.items, shape->mesh.positions.count * sizeof(vec3s)};
    Bytes indices = {shape->mesh.indices.items, shape->mesh.indices.count * sizeof(uint32_t)};
    uint64_t hash = hash_words(hash_words(0, positions), indices);
    for (TrSharedMesh *mesh = cache->buckets[hash % TR_MESH_BUCKETS]; mesh; mesh = mesh->next) {
        if (mesh->hash == hash && !mesh->model_serial &&
            equal(positions, (Bytes){mesh->source, mesh->position_bytes}) &&
            equal(indices, (Bytes){mesh->source + mesh->position_bytes, mesh->index_bytes})) {
            mesh->users++;
            return mesh;
        }
    }
    TrSharedMesh *mesh = add(cache, shape, hash, positions.count + indices.count);
    mesh->position_bytes = positions.count;
    mesh->index_bytes = indices.count;
    copy(mesh->source, positions);
    copy(mesh->source + positions.count, indices);
    return mesh;
}

TrSharedMesh *tr_meshes_acquire_model(TrMeshCache *cache, uint64_t serial) {
    for (TrSharedMesh *mesh = cache->buckets[serial % TR_MESH_BUCKETS]; mesh; mesh = mesh->next) {
        if (mesh->model_serial == serial) {
            mesh->users++;
            return mesh;
        }
    }
    return NULL;
}

TrSharedMesh *tr_meshes_add_model(TrMeshCache *cache, uint64_t serial, const TrShape *shape) {
    TrSharedMesh *mesh = add(cache, shape, serial, 0);
    mesh->model_serial = serial;
    return mesh;
}

TrSharedMesh *tr_meshes_share(TrMeshCache *cache, TrSharedMesh *other) {
    if (!other->sharers) {
        other->sharers = tr_alloc(sizeof *other->sharers);
        *other->sharers = 1;
    }
    ++*other->sharers;
    size_t size = sizeof *other + other->position_bytes + other->index_bytes;
    TrSharedMesh *mesh = memcpy(tr_alloc(size), other, size);
    TrSharedMesh **bucket = &cache->buckets[mesh->hash % TR_MESH_BUCKETS];
    mesh->users = 1;
    mesh->next = *bucket;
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
    if (!mesh->sharers || !--*mesh->sharers) {
        tr_triangle_mesh_destroy(mesh->triangles);
        free(mesh->sharers);
    }
    free(mesh);
}
