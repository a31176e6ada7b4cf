// A document's primitives, as lists of triangles, lines or points.
#include "assets/model/draco_mesh.h"
#include "assets/model/gltf.h"

static const cgltf_accessor *accessor_of(const cgltf_primitive *source, const char *name) {
    const cgltf_attribute *attribute = tr_gltf_find_attribute(source->attributes, source->attributes_count, name);
    return attribute ? attribute->data : NULL;
}

static bool fits(TrGltf *gltf, TrDracoSize size) {
    size_t vertices = gltf->vertices, triangles = gltf->triangles;
    return tr_gltf_spend(gltf, &vertices, size.vertices, TR_GLTF_MAX_VERTICES, "vertices") &&
           tr_gltf_spend(gltf, &triangles, size.triangles, TR_GLTF_MAX_TRIANGLES, "triangles");
}

// Gives the indices.
static TrGltfNumbers open_draco(TrGltf *gltf, TrGltfPrimitive *primitive) {
    TrGltfBytes bytes = tr_gltf_view(gltf, primitive->source->draco_mesh_compression.buffer_view);
    TrDracoSize size = {0};
    if (!gltf->failed && tr_draco_claim(bytes.start, bytes.size, &size) && fits(gltf, size)) {
        primitive->draco = tr_draco_decode(bytes.start, bytes.size, &size);
    }
    if (!primitive->draco || !size.vertices || !size.triangles) {
        tr_gltf_fail(gltf, "its Draco data is damaged, or is not a mesh");
    }
    primitive->source_count = size.vertices;
    TrGltfNumbers indices =
        fits(gltf, size) ? tr_gltf_new_numbers(gltf, 3 * (size_t)size.triangles, 1) : (TrGltfNumbers){0};
    if (indices.count) {
        tr_draco_read_indices(primitive->draco, indices.values);
    }
    return indices;
}

static TrModelMode mode_of(cgltf_primitive_type type) {
    return type == cgltf_primitive_type_points     ? TR_MODEL_POINTS
           : type < cgltf_primitive_type_triangles ? TR_MODEL_LINES
                                                   : TR_MODEL_TRIANGLES;
}

static uint32_t corners_in(TrModelMode mode) {
    return mode == TR_MODEL_TRIANGLES ? 3 : mode == TR_MODEL_LINES ? 2 : 1;
}

size_t tr_gltf_count_faces(const TrModelPrimitive *primitive) {
    return primitive->index_count / corners_in(primitive->mode);
}

// The triangles, lines or points that `count` of the file's indices make.
static uint32_t faces_in(cgltf_primitive_type type, uint32_t count) {
    uint32_t corners = corners_in(mode_of(type));
    if (count < corners) {
        return 0;
    }
    if (type == cgltf_primitive_type_triangles || type == cgltf_primitive_type_lines) {
        return count / corners;
    }
    return type == cgltf_primitive_type_line_loop ? count : count + 1 - corners;
}

// Which of the file's `count` indices is the list's i-th.
static uint32_t listed_corner(cgltf_primitive_type type, uint32_t count, uint32_t i) {
    uint32_t face = i / 3, corner = i % 3;
    switch (type) {
    case cgltf_primitive_type_triangle_strip:
        return face + (face % 2 && corner < 2 ? 1 - corner : corner);
    case cgltf_primitive_type_triangle_fan:
        return corner ? face + corner : 0;
    case cgltf_primitive_type_line_strip:
    case cgltf_primitive_type_line_loop:
        return (i / 2 + i % 2) % count;
    default:
        return i;
    }
}

// With none given, the vertices are in order.
static void list_indices(TrGltf *gltf, const TrGltfPrimitive *primitive, cgltf_primitive_type type,
                         TrGltfNumbers given) {
    TrModelPrimitive *made = primitive->made;
    uint32_t count = given.values ? given.count : primitive->source_count, faces = faces_in(type, count);
    if (made->mode == TR_MODEL_TRIANGLES && (!faces || (type == cgltf_primitive_type_triangles && count % 3))) {
        tr_gltf_fail(gltf, "%lu corners do not make whole triangles", (unsigned long)count);
    }
    if (!tr_gltf_spend(gltf, &gltf->triangles, faces, TR_GLTF_MAX_TRIANGLES,
                       made->mode == TR_MODEL_TRIANGLES ? "triangles" : "lines and points")) {
        return;
    }
    made->index_count = faces * corners_in(made->mode);
    made->indices = tr_alloc_zeroed(made->index_count + 1, sizeof *made->indices);
    for (uint32_t i = 0; i < made->index_count; i++) {
        uint32_t corner = listed_corner(type, count, i);
        float vertex = given.values ? given.values[corner] : (float)corner;
        if (vertex < 0 || vertex >= (float)primitive->source_count) {
            tr_gltf_fail(gltf, "it has the index %.0f, but only %lu vertices", (double)vertex,
                         (unsigned long)primitive->source_count);
            return;
        }
        made->indices[i] = (uint32_t)vertex;
    }
}

// With no normals the faces are flat, so they can share no vertex.
static void separate_corners(TrGltf *gltf, TrGltfPrimitive *primitive, uint32_t given_count) {
    TrModelPrimitive *made = primitive->made;
    size_t added = given_count > made->vertex_count ? given_count - made->vertex_count : 0;
    if (!tr_gltf_spend(gltf, &gltf->vertices, added, TR_GLTF_MAX_VERTICES, "vertices")) {
        return;
    }
    primitive->corners = made->indices;
    made->vertex_count = made->index_count;
    made->indices = tr_alloc_zeroed(made->index_count, sizeof *made->indices);
    for (uint32_t i = 0; i < made->index_count; i++) {
        made->indices[i] = i;
    }
}

static void fill_primitive(TrGltf *gltf, TrGltfPrimitive *primitive) {
    const cgltf_primitive *source = primitive->source;
    TrModelPrimitive *made = primitive->made;
    cgltf_primitive_type type = source->has_draco_mesh_compression ? cgltf_primitive_type_triangles : source->type;
    primitive->source_count = (uint32_t)accessor_of(source, "POSITION")->count;
    TrGltfNumbers indices = source->has_draco_mesh_compression ? open_draco(gltf, primitive)
                            : source->indices                  ? tr_gltf_read(gltf, source->indices, "indices", 1, 1)
                                                               : (TrGltfNumbers){0};
    TrGltfNumbers positions = tr_gltf_read_attribute(gltf, primitive, "POSITION", 3, 3);
    if (!tr_gltf_spend(gltf, &gltf->vertices, positions.count, TR_GLTF_MAX_VERTICES, "vertices")) {
        return;
    }
    made->material = source->material ? (uint32_t)cgltf_material_index(gltf->data, source->material)
                                      : gltf->model->material_count - 1;
    made->mode = mode_of(type);
    made->vertex_count = positions.count;
    list_indices(gltf, primitive, type, indices);
    if (!accessor_of(source, "NORMAL")) {
        made->unlit = made->mode != TR_MODEL_TRIANGLES;
        if (!made->unlit) {
            separate_corners(gltf, primitive, indices.count);
        }
    }
    if (!gltf->failed) {
        tr_gltf_read_vertices(gltf, primitive, positions);
        tr_gltf_read_morphs(gltf, primitive);
    }
}

static void read_primitive(TrGltf *gltf, const cgltf_primitive *source) {
    const cgltf_accessor *positions = accessor_of(source, "POSITION");
    if (source->type == cgltf_primitive_type_invalid) {
        tr_gltf_fail(gltf, "\"mode\" is not one of glTF's");
    } else if (!positions) {
        tr_gltf_omit(gltf, "a primitive that has no POSITION");
    } else if (mode_of(source->type) != TR_MODEL_TRIANGLES &&
               !faces_in(source->type, (uint32_t)(source->indices ? source->indices : positions)->count)) {
        tr_gltf_omit(gltf, "a line or a point that lacks its ends");
    } else {
        TrGltfPrimitive primitive = {source, .made = &gltf->model->primitives[gltf->model->primitive_count++]};
        fill_primitive(gltf, &primitive);
        tr_draco_release(primitive.draco);
        free(primitive.corners);
        tr_gltf_forget_numbers(gltf);
    }
}

static void swap_sizes(size_t *a, size_t *b) {
    size_t first = *a;
    *a = *b;
    *b = first;
}

static void swap_budgets(TrGltf *gltf) {
    swap_sizes(&gltf->numbers, &gltf->line_numbers);
    swap_sizes(&gltf->vertices, &gltf->line_vertices);
    swap_sizes(&gltf->triangles, &gltf->lines);
}

// Lines and points are often a modeller's leavings, and not worth the model.
static void read_loose_primitive(TrGltf *gltf, const cgltf_primitive *source) {
    TrModelData *model = gltf->model;
    uint32_t place = model->primitive_count;
    swap_budgets(gltf);
    read_primitive(gltf, source);
    swap_budgets(gltf);
    if (gltf->failed) {
        tr_gltf_release_primitive(&model->primitives[place]);
        model->primitives[place] = (TrModelPrimitive){0};
        model->primitive_count = place;
        tr_gltf_forgive(gltf, "lines or points");
    }
}

static bool is_loose(const cgltf_primitive *source) {
    return source->type != cgltf_primitive_type_invalid && mode_of(source->type) != TR_MODEL_TRIANGLES;
}

// Triangles come first, so that a node can leave out the rest.
static void read_mesh(TrGltf *gltf, const cgltf_mesh *mesh) {
    for (size_t p = 0; p < mesh->primitives_count && !gltf->failed; p++) {
        if (!is_loose(&mesh->primitives[p])) {
            read_primitive(gltf, &mesh->primitives[p]);
        }
    }
    for (size_t p = 0; p < mesh->primitives_count && !gltf->failed; p++) {
        if (is_loose(&mesh->primitives[p])) {
            read_loose_primitive(gltf, &mesh->primitives[p]);
        }
    }
}

// By mesh, the fewest joints of any skin that it is used with.
static const uint32_t *count_skin_joints(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    uint32_t *fewest = tr_gltf_scratch(gltf, data->meshes_count, sizeof *fewest);
    for (size_t i = 0; i < data->meshes_count; i++) {
        fewest[i] = TR_MODEL_MAX_JOINTS;
    }
    for (size_t i = 0; i < data->nodes_count; i++) {
        const cgltf_node *node = &data->nodes[i];
        if (node->mesh && node->skin && node->skin->joints_count < fewest[cgltf_mesh_index(data, node->mesh)]) {
            fewest[cgltf_mesh_index(data, node->mesh)] = (uint32_t)node->skin->joints_count;
        }
    }
    return fewest;
}

void tr_gltf_read_meshes(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    const uint32_t *skin_joints = count_skin_joints(gltf);
    size_t count = 0;
    for (size_t i = 0; i < data->meshes_count; i++) {
        tr_gltf_enter(gltf, "meshes", i);
        tr_gltf_spend(gltf, &count, data->meshes[i].primitives_count, TR_GLTF_MAX_ITEMS, "primitives");
    }
    gltf->model->primitives = tr_alloc_zeroed(count + 1, sizeof *gltf->model->primitives);
    gltf->mesh_starts = tr_gltf_scratch(gltf, data->meshes_count + 1, sizeof *gltf->mesh_starts);
    for (size_t i = 0; i < data->meshes_count; i++) {
        tr_gltf_enter(gltf, "meshes", i);
        gltf->skin_joints = skin_joints[i];
        read_mesh(gltf, &data->meshes[i]);
        gltf->mesh_starts[i + 1] = gltf->model->primitive_count;
    }
}
