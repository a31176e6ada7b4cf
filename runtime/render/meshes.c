#include "meshes.h"

#include "attribute.h"
#include "base/random.h"
#include "drawable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CUSTOM = TR_GEOMETRY_CUSTOM, HASH_LANES = 4 };

static TrExtent bounds_of(const TrMeshData *shape) {
    vec3s low = {{0}};
    vec3s high = {{0}};
    for (size_t i = 0; i < shape->indices.count; i++) {
        vec3s position = shape->vertices.items[shape->indices.items[i]].position;
        low = i ? glms_vec3_minv(low, position) : position;
        high = i ? glms_vec3_maxv(high, position) : position;
    }
    return tr_extent_between(low, high);
}

static void upload(TrMesh *mesh, const TrMeshData *shape) {
    mesh->bounds = bounds_of(shape);
    mesh->tiling = 0;
    for (size_t i = 0; i < shape->vertices.count; i++) {
        mesh->tiling |= tr_tiling_to_reach(shape->vertices.items[i].uv);
    }
    tr_mesh_buffers_upload(&mesh->buffers, shape->vertices.items, shape->vertices.count * sizeof(TrVertex),
                           shape->indices.items, shape->indices.count);
    tr_float_attribute(TR_ATTRIBUTE_POSITION, 4, sizeof(TrVertex), offsetof(TrVertex, position));
    tr_float_attribute(TR_ATTRIBUTE_NORMAL, 3, sizeof(TrVertex), offsetof(TrVertex, normal));
    tr_float_attribute(TR_ATTRIBUTE_UV, 2, sizeof(TrVertex), offsetof(TrVertex, uv));
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash ^= word;
    return tr_random_next(&hash);
}

// It keeps several hashes going at once for speed, since it runs over every custom vertex in every frame.
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    uint64_t lanes[HASH_LANES] = {0};
    for (size_t at = 0; at < size; at += sizeof lanes) {
        uint64_t words[HASH_LANES] = {0};
        if (size - at >= sizeof words) {
            memcpy(words, (const char *)bytes + at, sizeof words);
        } else {
            memcpy(words, (const char *)bytes + at, size - at);
        }
        for (int i = 0; i < HASH_LANES; i++) {
            lanes[i] = mix(lanes[i], words[i]);
        }
    }
    for (int i = 0; i < HASH_LANES; i++) {
        hash = mix(hash, lanes[i]);
    }
    return mix(hash, size);
}

#define HASH_LIST(hash, list) hash_bytes(hash, (list).items, (list).count * sizeof *(list).items)

static uint64_t content_of(const TrGeometry *geometry) {
    uint64_t hash = HASH_LIST(0, geometry->custom.positions);
    hash = HASH_LIST(hash, geometry->custom.normals);
    hash = HASH_LIST(hash, geometry->custom.uvs);
    return HASH_LIST(hash, geometry->custom.indices);
}

// The entry that holds this content, or else the empty one where it belongs.
static uint32_t *table_entry(const TrMeshes *meshes, uint64_t content) {
    size_t at = content % meshes->table.count;
    while (meshes->table.items[at] && meshes->all.items[meshes->table.items[at]].content != content) {
        at = (at + 1) % meshes->table.count;
    }
    return &meshes->table.items[at];
}

static bool in_use(const TrMeshes *meshes, const TrMesh *mesh) {
    return mesh->last_frame + 1 >= meshes->frame;
}

static void rebuild_table(TrMeshes *meshes) {
    meshes->table.count = 4 * meshes->all.count;
    TR_RESERVE(meshes->table, meshes->table.count);
    memset(meshes->table.items, 0, meshes->table.count * sizeof *meshes->table.items);
    for (uint32_t i = FIRST_CUSTOM; i < meshes->all.count; i++) {
        if (in_use(meshes, &meshes->all.items[i])) {
            *table_entry(meshes, meshes->all.items[i].content) = i;
        }
    }
}

// Bad geometry is printed rather than made an error, since a game must run the same with no renderer.
static void warn_once(TrMeshes *meshes, const TrMeshComponent *component, const char *fault) {
    if (fault && !meshes->warned) {
        meshes->warned = true;
        (void)fprintf(stderr, "warning: %s %" PRIu64 " has faulty custom geometry: %s\n",
                      tr_class_name(tr_class_of(component->actor)), component->actor->id, fault);
    }
}

static uint32_t take_spare(TrMeshes *meshes) {
    if (meshes->spare.count) {
        return meshes->spare.items[--meshes->spare.count];
    }
    TR_PUSH(meshes->all, (TrMesh){0});
    return (uint32_t)meshes->all.count - 1;
}

uint32_t tr_meshes_find_custom(TrMeshes *meshes, const TrMeshComponent *component) {
    if (2 * meshes->all.count > meshes->table.count) {
        rebuild_table(meshes);
    }
    uint64_t content = content_of(&component->geometry);
    uint32_t *entry = table_entry(meshes, content);
    if (!*entry) {
        *entry = take_spare(meshes);
        warn_once(meshes, component, tr_shape_custom(&meshes->scratch, &component->geometry));
        upload(&meshes->all.items[*entry], &meshes->scratch);
        meshes->all.items[*entry].content = content;
    }
    meshes->all.items[*entry].last_frame = meshes->frame;
    return *entry;
}

void tr_meshes_begin_frame(TrMeshes *meshes) {
    meshes->frame++;
    meshes->spare.count = 0;
    for (uint32_t i = FIRST_CUSTOM; i < meshes->all.count; i++) {
        TrMesh *mesh = &meshes->all.items[i];
        if (!in_use(meshes, mesh)) {
            TR_PUSH(meshes->spare, i);
        }
        // A spare keeps its buffers for one frame, which is when geometry that changes every frame wants them back.
        if (mesh->last_frame + 2 < meshes->frame) {
            tr_mesh_buffers_free(&mesh->buffers);
        }
    }
    rebuild_table(meshes);
}

void tr_meshes_init(TrMeshes *meshes) {
    *meshes = (TrMeshes){0};
    for (int kind = 0; kind < FIRST_CUSTOM; kind++) {
        TrMesh mesh = {0};
        tr_shape_primitive(&meshes->scratch, (TrGeometryKind)kind);
        upload(&mesh, &meshes->scratch);
        if (kind != TR_GEOMETRY_BOX && kind != TR_GEOMETRY_PLANE) {
            mesh.tiling = TR_TILED_ACROSS; // a texture meets itself at the back of a round shape
        }
        TR_PUSH(meshes->all, mesh);
    }
}

void tr_meshes_free(TrMeshes *meshes) {
    for (size_t i = 0; i < meshes->all.count; i++) {
        tr_mesh_buffers_free(&meshes->all.items[i].buffers);
    }
    free(meshes->all.items);
    free(meshes->table.items);
    free(meshes->spare.items);
    tr_shape_free(&meshes->scratch);
}
