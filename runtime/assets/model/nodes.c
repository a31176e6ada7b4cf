// A document's nodes and skins.
#include "assets/model/gltf.h"

#include <string.h>

static uint32_t place_of(const TrGltf *gltf, const cgltf_node *node) {
    return gltf->node_places[cgltf_node_index(gltf->data, node)];
}

// Gives the nodes with each parent before its children, and fills node_places. cgltf_validate would find a cycle too,
// but in a time that grows with the square of the depth.
static const cgltf_node **order_nodes(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    const cgltf_node **order = tr_gltf_scratch(gltf, data->nodes_count, sizeof *order);
    uint32_t placed = 0;
    gltf->node_places = tr_gltf_scratch(gltf, data->nodes_count, sizeof *gltf->node_places);
    for (size_t i = 0; i < data->nodes_count; i++) {
        if (!data->nodes[i].parent) {
            order[placed++] = &data->nodes[i];
        }
    }
    for (uint32_t at = 0; at < placed; at++) {
        gltf->node_places[cgltf_node_index(data, order[at])] = at;
        for (size_t c = 0; c < order[at]->children_count; c++) {
            order[placed++] = order[at]->children[c];
        }
    }
    if (placed < data->nodes_count) {
        tr_gltf_enter(gltf, NULL, 0);
        tr_gltf_fail(gltf, "its nodes form a cycle");
    }
    return order;
}

static TrTransform decompose(TrGltf *gltf, mat4s matrix) {
    TrTransform pose = {.position = glms_vec3(matrix.col[3])};
    mat3s axes = glms_mat4_pick3(matrix);
    bool mirrored = glms_mat3_det(axes) < 0;
    for (int i = 0; i < 3; i++) {
        float sign = i == 0 && mirrored ? -1 : 1;
        pose.scale.raw[i] = sign * glms_vec3_norm(axes.col[i]);
        axes.col[i] = glms_vec3_scale(tr_vec3_normalize(axes.col[i]), sign);
    }
    for (int i = 0; i < 3; i++) {
        if (fabsf(glms_vec3_dot(axes.col[i], axes.col[(i + 1) % 3])) > 0.01F) {
            tr_gltf_omit(gltf, "the shear in a node's matrix");
        }
    }
    glm_mat3_quat(axes.raw, pose.rotation.raw);
    return pose;
}

void tr_gltf_settle_pose(TrGltf *gltf, TrTransform *pose) {
    if (!glms_vec3_isvalid(pose->scale) || !isfinite(glms_quat_norm(pose->rotation))) {
        tr_gltf_fail(gltf, "its transform is too large");
    }
    pose->rotation = glms_quat_normalize(pose->rotation);
}

static TrTransform read_rest(TrGltf *gltf, const cgltf_node *source) {
    TrTransform pose = TR_TRANSFORM_IDENTITY;
    if (source->has_matrix) {
        mat4s matrix;
        memcpy(&matrix, source->matrix, sizeof matrix);
        pose = decompose(gltf, matrix);
    }
    if (source->has_translation) {
        memcpy(&pose.position, source->translation, sizeof pose.position);
    }
    if (source->has_rotation) {
        memcpy(&pose.rotation, source->rotation, sizeof pose.rotation);
    }
    if (source->has_scale) {
        memcpy(&pose.scale, source->scale, sizeof pose.scale);
    }
    tr_gltf_settle_pose(gltf, &pose);
    return pose;
}

static void read_skin(TrGltf *gltf, const cgltf_skin *source, TrModelSkin *skin) {
    const cgltf_accessor *given = source->inverse_bind_matrices;
    size_t count = source->joints_count;
    TrGltfNumbers binds = given ? tr_gltf_read(gltf, given, "inverseBindMatrices", 16, 16) : (TrGltfNumbers){0};
    if (!count || count > TR_MODEL_MAX_JOINTS) {
        tr_gltf_fail(gltf, "it has %zu joints, and may have from 1 to %d", count, TR_MODEL_MAX_JOINTS);
    } else if (given && binds.count < count) {
        tr_gltf_fail(gltf, "it has more joints than inverse bind matrices");
    }
    if (!tr_gltf_spend(gltf, &gltf->numbers, count * 16, TR_GLTF_MAX_NUMBERS, "numbers in its accessors")) {
        return;
    }
    *skin = (TrModelSkin){(uint32_t)count, tr_alloc_zeroed(count, sizeof *skin->joints),
                          tr_alloc_zeroed(count, sizeof(mat4s))};
    for (size_t i = 0; i < count; i++) {
        skin->joints[i] = place_of(gltf, source->joints[i]);
        skin->inverse_binds[i] = glms_mat4_identity();
        if (binds.values) {
            memcpy(&skin->inverse_binds[i], binds.values + i * 16, sizeof(mat4s));
        }
    }
}

static void read_skins(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    model->skin_count = (uint32_t)gltf->data->skins_count;
    model->skins = tr_alloc_zeroed(model->skin_count + 1, sizeof *model->skins);
    for (uint32_t i = 0; i < model->skin_count && !gltf->failed; i++) {
        tr_gltf_enter(gltf, "skins", i);
        read_skin(gltf, &gltf->data->skins[i], &model->skins[i]);
        tr_gltf_forget_numbers(gltf);
    }
}

static uint8_t highest_of(const uint8_t *four, uint8_t highest) {
    for (int i = 0; i < 4; i++) {
        highest = four[i] > highest ? four[i] : highest;
    }
    return highest;
}

// The highest joint number that each primitive uses.
static uint8_t *find_highest_joints(TrGltf *gltf) {
    const TrModelData *model = gltf->model;
    uint8_t *highest = tr_gltf_scratch(gltf, model->primitive_count, 1);
    for (uint32_t p = 0; p < model->primitive_count; p++) {
        const TrModelPrimitive *primitive = &model->primitives[p];
        for (uint32_t i = 0; primitive->skinned && i < primitive->vertex_count; i++) {
            highest[p] = highest_of(primitive->vertices[i].joints, highest[p]);
        }
        for (size_t i = 0; i < (size_t)primitive->vertex_count * primitive->more_joint_sets; i++) {
            highest[p] = highest_of(primitive->more_joints[i].joints, highest[p]);
        }
    }
    return highest;
}

static void place_mesh(TrGltf *gltf, TrModelNode *node, size_t mesh, const uint8_t *highest_joints) {
    const TrModelData *model = gltf->model;
    node->first_primitive = gltf->mesh_starts[mesh];
    node->primitive_count = gltf->mesh_starts[mesh + 1] - node->first_primitive;
    for (uint32_t p = node->first_primitive; p < gltf->mesh_starts[mesh + 1] && !gltf->failed; p++) {
        bool loose = model->primitives[p].mode != TR_MODEL_TRIANGLES;
        tr_gltf_spend(gltf, loose ? &gltf->placed_lines : &gltf->placed_triangles,
                      tr_gltf_count_faces(&model->primitives[p]), TR_GLTF_MAX_TRIANGLES,
                      loose ? "lines and points" : "triangles");
        if (node->skin != TR_MODEL_NONE && highest_joints[p] >= model->skins[node->skin].joint_count) {
            tr_gltf_fail(gltf, "its mesh names the joint %d, which its skin lacks", highest_joints[p]);
        }
        if (loose && gltf->failed) {
            tr_gltf_forgive(gltf, "lines or points");
            node->primitive_count = p - node->first_primitive;
            return;
        }
    }
}

void tr_gltf_read_nodes(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    TrModelData *model = gltf->model;
    const cgltf_node **order = order_nodes(gltf);
    bool *shown = tr_gltf_scratch(gltf, data->nodes_count, sizeof *shown);
    read_skins(gltf);
    const uint8_t *highest_joints = find_highest_joints(gltf);
    model->node_count = (uint32_t)data->nodes_count;
    model->nodes = tr_alloc_zeroed(model->node_count + 1, sizeof *model->nodes);
    for (uint32_t i = 0; i < model->node_count && !gltf->failed; i++) {
        const cgltf_node *source = order[i];
        TrModelNode *node = &model->nodes[i];
        tr_gltf_enter(gltf, "nodes", cgltf_node_index(data, source));
        node->name = tr_duplicate_text(tr_gltf_text(gltf, source->name));
        node->parent = source->parent ? (int32_t)place_of(gltf, source->parent) : TR_MODEL_NONE;
        node->skin = source->skin ? (int32_t)cgltf_skin_index(data, source->skin) : TR_MODEL_NONE;
        node->rest = read_rest(gltf, source);
        // With no scene, all of them are shown.
        shown[i] = !data->scenes_count || gltf->listed[cgltf_node_index(data, source)] ||
                   (source->parent && shown[node->parent]);
        if (source->mesh && shown[i]) {
            place_mesh(gltf, node, cgltf_mesh_index(data, source->mesh), highest_joints);
        } else if (source->mesh && data->scenes_count == 1) {
            tr_gltf_omit(gltf, "meshes of nodes that are not in its scene");
        }
    }
}
