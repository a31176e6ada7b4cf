// assimp 5.2 trusts a file's offsets and indices, opens the files that it names, and misreads some integer formats. So
// it is given a .glb written afresh from checked data, in which every attribute is floats.
#include "assets/model/assimp_import.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

typedef struct Document {
    json_t *views, *accessors, *primitives;
    size_t buffer_size;
} Document;

static json_int_t append(json_t *list, json_t *item) {
    json_array_append_new(list, item);
    return (json_int_t)json_array_size(list) - 1;
}

static json_int_t add_view(Document *document, size_t count, size_t stride) {
    size_t offset = document->buffer_size, size = count * stride;
    document->buffer_size += size;
    return append(document->views, json_pack("{si sI sI sI}", "buffer", 0, "byteOffset", (json_int_t)offset,
                                             "byteLength", (json_int_t)size, "byteStride", (json_int_t)stride));
}

static json_t *add_accessor(Document *document, json_int_t view, size_t offset, int component, const char *type,
                            uint32_t count) {
    return json_integer(
        append(document->accessors, json_pack("{sI sI si ss sI}", "bufferView", view, "byteOffset", (json_int_t)offset,
                                              "componentType", component, "type", type, "count", (json_int_t)count)));
}

static void add_primitive(Document *document, const TrGltfPrimitive *primitive) {
    // Joints and weights pass as colours, which assimp keeps with their vertices.
    static const struct {
        const char *name, *type;
        size_t offset;
    } layout[] = {
        {"NORMAL", "VEC3", offsetof(TrGltfVertex, normal)},  {"POSITION", "VEC3", offsetof(TrGltfVertex, position)},
        {"TEXCOORD_0", "VEC2", offsetof(TrGltfVertex, uv)},  {"COLOR_0", "VEC4", offsetof(TrGltfVertex, color)},
        {"COLOR_1", "VEC4", offsetof(TrGltfVertex, joints)}, {"COLOR_2", "VEC4", offsetof(TrGltfVertex, weights)},
    };
    json_t *attributes = json_object();
    json_int_t view = add_view(document, primitive->vertex_count, sizeof(TrGltfVertex));
    for (size_t i = primitive->has_normals ? 0 : 1; i < TR_COUNT_OF(layout); i++) {
        json_object_set_new(
            attributes, layout[i].name,
            add_accessor(document, view, layout[i].offset, TR_GLTF_FLOAT, layout[i].type, primitive->vertex_count));
    }
    view = add_view(document, primitive->index_count, sizeof(uint32_t));
    json_t *indices = add_accessor(document, view, 0, TR_GLTF_UNSIGNED_INT, "SCALAR", primitive->index_count);
    append(document->primitives,
           json_pack("{so so si}", "attributes", attributes, "indices", indices, "mode", (int)primitive->mode));
}

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
    memcpy(at, bytes, size);
    return at + size;
}

static uint8_t *write_glb(const TrGltfPrimitive *primitives, uint32_t count, size_t *size) {
    Document document = {json_array(), json_array(), json_array(), 0};
    for (uint32_t i = 0; i < count; i++) {
        add_primitive(&document, &primitives[i]);
    }
    json_t *root = json_pack("{s{ss} si s[{s[i]}] s[{si}] s[{so}] so so s[{sI}]}", "asset", "version", "2.0", "scene",
                             0, "scenes", "nodes", 0, "nodes", "mesh", 0, "meshes", "primitives", document.primitives,
                             "accessors", document.accessors, "bufferViews", document.views, "buffers", "byteLength",
                             (json_int_t)document.buffer_size);
    size_t text_size = (json_dumpb(root, NULL, 0, JSON_COMPACT) + 3) / 4 * 4;
    *size = 7 * sizeof(uint32_t) + text_size + document.buffer_size;
    uint8_t *glb = tr_alloc(*size);
    uint32_t header[] = {TR_GLB_MAGIC, 2, (uint32_t)*size, (uint32_t)text_size, TR_GLB_JSON};
    uint32_t buffer_header[] = {(uint32_t)document.buffer_size, TR_GLB_BINARY};
    uint8_t *at = put(glb, header, sizeof header);
    json_dumpb(root, memset(at, ' ', text_size), text_size, JSON_COMPACT);
    json_decref(root);
    at = put(at + text_size, buffer_header, sizeof buffer_header);
    for (uint32_t i = 0; i < count; i++) {
        at = put(at, primitives[i].vertices, primitives[i].vertex_count * sizeof(TrGltfVertex));
        at = put(at, primitives[i].indices, primitives[i].index_count * sizeof(uint32_t));
    }
    return glb;
}

static vec4s from_color(struct aiColor4D color) {
    return tr_vec4(color.r, color.g, color.b, color.a);
}

static TrModelVertex take_vertex(const struct aiMesh *mesh, unsigned i) {
    struct aiVector3D position = mesh->mVertices[i], uv = mesh->mTextureCoords[0][i], given = mesh->mNormals[i];
    vec3s normal = tr_vec3(given.x, given.y, given.z);
    normal = glms_vec3_isvalid(normal) ? tr_vec3_normalize(normal) : TR_UP;
    TrModelVertex vertex = {.position = tr_vec3(position.x, position.y, position.z),
                            .normal = glms_vec3_eq(normal, 0) ? TR_UP : normal,
                            .uv = tr_vec2(uv.x, uv.y),
                            .color = from_color(mesh->mColors[0][i])};
    vec4s joints = from_color(mesh->mColors[1][i]), weights = from_color(mesh->mColors[2][i]);
    for (int k = 0; k < 4; k++) {
        vertex.joints[k] = (uint8_t)joints.raw[k];
        vertex.weights[k] = weights.raw[k];
    }
    return vertex;
}

static void take_mesh(const struct aiMesh *mesh, TrModelPrimitive *primitive) {
    primitive->vertex_count = mesh->mNumVertices;
    primitive->vertices = tr_alloc_zeroed(mesh->mNumVertices, sizeof *primitive->vertices);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        primitive->vertices[i] = take_vertex(mesh, i);
        vec3s position = primitive->vertices[i].position;
        primitive->min = i ? glms_vec3_minv(primitive->min, position) : position;
        primitive->max = i ? glms_vec3_maxv(primitive->max, position) : position;
    }
    primitive->indices = tr_alloc_zeroed(mesh->mNumFaces, 3 * sizeof *primitive->indices);
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        for (unsigned k = 0; k < 3 && mesh->mFaces[i].mNumIndices == 3; k++) {
            primitive->indices[primitive->index_count++] = mesh->mFaces[i].mIndices[k];
        }
    }
}

static bool is_whole_mesh(const struct aiMesh *mesh) {
    return mesh->mNumVertices && mesh->mNumFaces && mesh->mNormals && mesh->mTextureCoords[0] && mesh->mColors[0] &&
           mesh->mColors[1] && mesh->mColors[2];
}

void tr_assimp_import(TrGltf *gltf, const TrGltfPrimitive *primitives, uint32_t count) {
    size_t size;
    uint8_t *glb = write_glb(primitives, count, &size);
    // assimp turns texture coordinates upside down, and the flag turns them back.
    const struct aiScene *scene =
        aiImportFileFromMemory((const char *)glb, (unsigned)size, aiProcess_GenNormals | aiProcess_FlipUVs, "glb");
    free(glb);
    TrModelData *model = gltf->model;
    model->primitives = tr_alloc_zeroed(count, sizeof *model->primitives);
    model->primitive_count = count;
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        if (scene && scene->mNumMeshes == count && is_whole_mesh(scene->mMeshes[i])) {
            model->primitives[i] =
                (TrModelPrimitive){.material = primitives[i].material, .skinned = primitives[i].skinned};
            take_mesh(scene->mMeshes[i], &model->primitives[i]);
        } else {
            tr_gltf_fail(gltf, "assimp could not import its meshes: %s",
                         scene ? "one is incomplete" : aiGetErrorString());
        }
    }
    aiReleaseImport(scene);
}
