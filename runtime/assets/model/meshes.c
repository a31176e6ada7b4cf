// Checks a glTF file's meshes, and lays them out for assimp.
#include "assets/model/assimp_import.h"

#include <stdio.h>
#include <string.h>

enum { MODE_TRIANGLES = 4, MODE_FAN = 6 };

typedef struct Meshes {
    TR_ARRAY(TrGltfPrimitive) primitives;
    size_t seen, vertices, triangles;
} Meshes;

// False if the primitive has no such attribute.
static bool read_attribute(TrGltf *gltf, const json_t *attributes, const char *name, uint32_t least_width,
                           uint32_t most_width, TrGltfPrimitive *primitive, size_t offset) {
    const json_t *index = json_object_get(attributes, name);
    if (!index) {
        return false;
    }
    TrGltfNumbers numbers = tr_gltf_read(gltf, index, name, least_width, most_width);
    if (numbers.count != primitive->vertex_count) {
        tr_gltf_fail(gltf, "\"%s\" and \"POSITION\" differ in length", name);
    }
    for (size_t i = 0; i < numbers.count && !gltf->failed; i++) {
        memcpy((char *)&primitive->vertices[i] + offset, numbers.values + i * numbers.width,
               numbers.width * sizeof(float));
    }
    return true;
}

// A vertex has one pair of coordinates: those that the base colour's texture asks for, with its transform applied.
static void read_uvs(TrGltf *gltf, const json_t *attributes, const json_t *material, TrGltfPrimitive *primitive) {
    const json_t *texture = json_object_get(json_object_get(material, "pbrMetallicRoughness"), "baseColorTexture");
    const json_t *transform = tr_gltf_extension(texture, "KHR_texture_transform");
    char name[32];
    snprintf(name, sizeof name, "TEXCOORD_%lu",
             (unsigned long)tr_gltf_whole(gltf, transform, "texCoord", tr_gltf_whole(gltf, texture, "texCoord", 0)));
    read_attribute(gltf, attributes, name, 2, 2, primitive, offsetof(TrGltfVertex, uv));
    float offset[2] = {0, 0}, scale[2] = {1, 1}, angle = 0;
    tr_gltf_floats(gltf, transform, "offset", offset, 2);
    tr_gltf_floats(gltf, transform, "scale", scale, 2);
    tr_gltf_floats(gltf, transform, "rotation", &angle, 1);
    float cosine = cosf(angle), sine = sinf(angle);
    for (uint32_t i = 0; transform && i < primitive->vertex_count; i++) {
        float *uv = primitive->vertices[i].uv, u = uv[0] * scale[0], v = uv[1] * scale[1];
        uv[0] = offset[0] + cosine * u + sine * v;
        uv[1] = offset[1] - sine * u + cosine * v;
        if (!isfinite(uv[0] + uv[1])) {
            tr_gltf_fail(gltf, "its material's texture transform is too large");
        }
    }
}

static void settle_weights(TrGltf *gltf, TrGltfVertex *vertex) {
    double total = 0;
    for (int k = 0; k < 4; k++) {
        if (vertex->weights[k] <= 0) {
            vertex->weights[k] = vertex->joints[k] = 0;
        } else if (vertex->joints[k] < 0 || vertex->joints[k] >= TR_MODEL_MAX_JOINTS) {
            tr_gltf_fail(gltf, "a vertex names the joint %g, and a skin may have only %d", (double)vertex->joints[k],
                         TR_MODEL_MAX_JOINTS);
        }
        total += vertex->weights[k];
    }
    for (int k = 0; k < 4; k++) {
        vertex->weights[k] = total > 0 ? (float)(vertex->weights[k] / total) : k == 0;
    }
}

static void read_vertices(TrGltf *gltf, const json_t *attributes, const json_t *material, TrGltfPrimitive *primitive) {
    primitive->has_normals =
        read_attribute(gltf, attributes, "NORMAL", 3, 3, primitive, offsetof(TrGltfVertex, normal));
    read_attribute(gltf, attributes, "COLOR_0", 3, 4, primitive, offsetof(TrGltfVertex, color));
    read_uvs(gltf, attributes, material, primitive);
    primitive->skinned =
        json_object_get(attributes, "JOINTS_0") &&
        read_attribute(gltf, attributes, "WEIGHTS_0", 4, 4, primitive, offsetof(TrGltfVertex, weights)) &&
        read_attribute(gltf, attributes, "JOINTS_0", 4, 4, primitive, offsetof(TrGltfVertex, joints));
    for (uint32_t i = 0; primitive->skinned && i < primitive->vertex_count; i++) {
        settle_weights(gltf, &primitive->vertices[i]);
    }
}

static void read_indices(TrGltf *gltf, Meshes *meshes, const json_t *index, TrGltfPrimitive *primitive) {
    TrGltfNumbers given = index ? tr_gltf_read(gltf, index, "indices", 1, 1) : (TrGltfNumbers){0};
    uint32_t count = index ? given.count : primitive->vertex_count;
    bool is_list = primitive->mode == MODE_TRIANGLES;
    if (count < 3 || (is_list && count % 3)) {
        tr_gltf_fail(gltf, "%lu corners do not make whole triangles", (unsigned long)count);
    }
    if (!tr_gltf_spend(gltf, &meshes->triangles, is_list ? count / 3 : count - 2, TR_GLTF_MAX_TRIANGLES, "triangles")) {
        return;
    }
    primitive->indices = tr_gltf_scratch(gltf, count, sizeof *primitive->indices);
    primitive->index_count = count;
    for (uint32_t i = 0; i < count; i++) {
        float vertex = index ? given.values[i] : (float)i;
        if (vertex < 0 || vertex >= (float)primitive->vertex_count) {
            tr_gltf_fail(gltf, "it has the index %.0f, but only %lu vertices", (double)vertex,
                         (unsigned long)primitive->vertex_count);
            return;
        }
        primitive->indices[i] = (uint32_t)vertex;
    }
}

// With no normals the faces are flat, so they can share no vertex.
static void separate_corners(TrGltf *gltf, Meshes *meshes, TrGltfPrimitive *primitive) {
    size_t added =
        primitive->index_count > primitive->vertex_count ? primitive->index_count - primitive->vertex_count : 0;
    if (!tr_gltf_spend(gltf, &meshes->vertices, added, TR_GLTF_MAX_VERTICES, "vertices")) {
        return;
    }
    TrGltfVertex *corners = tr_gltf_scratch(gltf, primitive->index_count, sizeof *corners);
    for (uint32_t i = 0; i < primitive->index_count; i++) {
        corners[i] = primitive->vertices[primitive->indices[i]];
        primitive->indices[i] = i;
    }
    primitive->vertices = corners;
    primitive->vertex_count = primitive->index_count;
}

static void read_primitive(TrGltf *gltf, Meshes *meshes, const json_t *source) {
    TrGltfPrimitive primitive = {.mode = tr_gltf_whole(gltf, source, "mode", MODE_TRIANGLES)};
    if (primitive.mode > MODE_FAN) {
        tr_gltf_fail(gltf, "\"mode\" is not one of glTF's");
    }
    if (!tr_gltf_spend(gltf, &meshes->seen, 1, TR_GLTF_MAX_ITEMS, "primitives") || primitive.mode < MODE_TRIANGLES) {
        return; // points and lines are not drawn
    }
    const json_t *attributes = json_object_get(source, "attributes");
    int32_t material = tr_gltf_index(gltf, json_object_get(source, "material"), "materials");
    TrGltfNumbers positions = tr_gltf_read(gltf, json_object_get(attributes, "POSITION"), "POSITION", 3, 3);
    if (!tr_gltf_spend(gltf, &meshes->vertices, positions.count, TR_GLTF_MAX_VERTICES, "vertices")) {
        return;
    }
    primitive.material = material == TR_MODEL_NONE ? gltf->model->material_count - 1 : (uint32_t)material;
    primitive.vertex_count = positions.count;
    primitive.vertices = tr_gltf_scratch(gltf, positions.count, sizeof *primitive.vertices);
    for (size_t i = 0; i < positions.count; i++) {
        const float *p = positions.values + i * 3;
        primitive.vertices[i] = (TrGltfVertex){.position = {p[0], p[1], p[2]}, .color = {1, 1, 1, 1}};
    }
    read_vertices(gltf, attributes, tr_gltf_item(gltf, "materials", material), &primitive);
    read_indices(gltf, meshes, json_object_get(source, "indices"), &primitive);
    if (!primitive.has_normals) {
        separate_corners(gltf, meshes, &primitive);
    }
    TR_PUSH(meshes->primitives, primitive);
}

void tr_gltf_read_meshes(TrGltf *gltf) {
    Meshes meshes = {0};
    uint32_t count = tr_gltf_count(gltf, "meshes");
    gltf->mesh_starts = tr_gltf_scratch(gltf, count + 1, sizeof *gltf->mesh_starts);
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        const json_t *primitives = tr_gltf_list(gltf, tr_gltf_enter(gltf, "meshes", i), "primitives");
        for (size_t p = 0; p < json_array_size(primitives) && !gltf->failed; p++) {
            read_primitive(gltf, &meshes, json_array_get(primitives, p));
        }
        gltf->mesh_starts[i + 1] = (uint32_t)meshes.primitives.count;
    }
    gltf->section = NULL;
    if (meshes.primitives.count && !gltf->failed) {
        tr_assimp_import(gltf, meshes.primitives.items, (uint32_t)meshes.primitives.count);
    }
    free(meshes.primitives.items);
}
