// A glTF file's nodes and skins. assimp knows nodes only by name, and glTF's may lack one or share one.
#include "assets/model/gltf.h"

#include <string.h>

static int32_t *find_parents(TrGltf *gltf, uint32_t count) {
    int32_t *parents = tr_gltf_scratch(gltf, count, sizeof *parents);
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = TR_MODEL_NONE;
    }
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        const json_t *children = tr_gltf_list(gltf, tr_gltf_enter(gltf, "nodes", i), "children");
        for (size_t c = 0; c < json_array_size(children); c++) {
            int32_t child = tr_gltf_index(gltf, json_array_get(children, c), "nodes");
            if (child != TR_MODEL_NONE && parents[child] != TR_MODEL_NONE) {
                tr_gltf_fail(gltf, "its child, nodes[%d], has a parent already", (int)child);
            } else if (child != TR_MODEL_NONE) {
                parents[child] = (int32_t)i;
            }
        }
    }
    return parents;
}

// Gives the document's node numbers, with each parent before its children. It also fills node_places, the inverse.
static uint32_t *order_nodes(TrGltf *gltf, const int32_t *parents, uint32_t count) {
    uint32_t *order = tr_gltf_scratch(gltf, count, sizeof *order), placed = 0;
    gltf->node_places = tr_gltf_scratch(gltf, count, sizeof *gltf->node_places);
    for (uint32_t i = 0; i < count; i++) {
        if (parents[i] == TR_MODEL_NONE) {
            order[placed++] = i;
        }
    }
    for (uint32_t at = 0; at < placed && !gltf->failed; at++) {
        gltf->node_places[order[at]] = at;
        const json_t *children = json_object_get(tr_gltf_item(gltf, "nodes", order[at]), "children");
        for (size_t c = 0; c < json_array_size(children); c++) {
            order[placed++] = (uint32_t)json_number_value(json_array_get(children, c));
        }
    }
    gltf->section = NULL;
    if (placed < count) {
        tr_gltf_fail(gltf, "its nodes form a cycle");
    }
    return order;
}

// Whether each node is in the scene, indexed as the model's nodes are. With no scene, all of them are.
static bool *find_shown(TrGltf *gltf, uint32_t count) {
    bool *shown = tr_gltf_scratch(gltf, count, sizeof *shown);
    int32_t chosen = tr_gltf_index(gltf, json_object_get(gltf->root, "scene"), "scenes");
    const json_t *scene = tr_gltf_item(gltf, "scenes", chosen == TR_MODEL_NONE ? 0 : chosen);
    const json_t *roots = tr_gltf_list(gltf, scene, "nodes");
    for (uint32_t i = 0; i < count; i++) {
        shown[i] = !scene;
    }
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int32_t root = tr_gltf_index(gltf, json_array_get(roots, i), "nodes");
        if (root != TR_MODEL_NONE) {
            shown[gltf->node_places[root]] = true;
        }
    }
    return shown;
}

static TrTransform decompose(mat4s matrix) {
    TrTransform pose = {.position = glms_vec3(matrix.col[3])};
    mat3s axes = glms_mat4_pick3(matrix);
    bool mirrored = glms_mat3_det(axes) < 0;
    for (int i = 0; i < 3; i++) {
        float sign = i == 0 && mirrored ? -1 : 1;
        pose.scale.raw[i] = sign * glms_vec3_norm(axes.col[i]);
        axes.col[i] = glms_vec3_scale(tr_vec3_normalize(axes.col[i]), sign);
    }
    glm_mat3_quat(axes.raw, pose.rotation.raw);
    return pose;
}

static TrTransform read_rest(TrGltf *gltf, const json_t *source) {
    TrTransform pose = TR_TRANSFORM_IDENTITY;
    if (json_object_get(source, "matrix")) {
        float numbers[16] = {0};
        mat4s matrix;
        tr_gltf_floats(gltf, source, "matrix", numbers, 16);
        memcpy(&matrix, numbers, sizeof matrix);
        pose = decompose(matrix);
    }
    tr_gltf_floats(gltf, source, "translation", pose.position.raw, 3);
    tr_gltf_floats(gltf, source, "rotation", pose.rotation.raw, 4);
    tr_gltf_floats(gltf, source, "scale", pose.scale.raw, 3);
    if (!glms_vec3_isvalid(pose.scale) || !isfinite(glms_quat_norm(pose.rotation))) {
        tr_gltf_fail(gltf, "its transform is too large");
    }
    pose.rotation = glms_quat_normalize(pose.rotation);
    return pose;
}

static void read_skin(TrGltf *gltf, const json_t *source, TrModelSkin *skin) {
    const json_t *joints = tr_gltf_list(gltf, source, "joints"),
                 *index = json_object_get(source, "inverseBindMatrices");
    size_t count = json_array_size(joints);
    TrGltfNumbers binds = index ? tr_gltf_read(gltf, index, "inverseBindMatrices", 16, 16) : (TrGltfNumbers){0};
    if (!count || count > TR_MODEL_MAX_JOINTS) {
        tr_gltf_fail(gltf, "it has %zu joints, and may have from 1 to %d", count, TR_MODEL_MAX_JOINTS);
    } else if (index && binds.count < count) {
        tr_gltf_fail(gltf, "it has more joints than inverse bind matrices");
    }
    if (!tr_gltf_spend(gltf, &gltf->numbers, count * 16, TR_GLTF_MAX_NUMBERS, "numbers in its accessors")) {
        return;
    }
    *skin = (TrModelSkin){(uint32_t)count, tr_alloc_zeroed(count, sizeof *skin->joints),
                          tr_alloc_zeroed(count, sizeof(mat4s))};
    for (size_t i = 0; i < count; i++) {
        int32_t node = tr_gltf_index(gltf, json_array_get(joints, i), "nodes");
        skin->joints[i] = node == TR_MODEL_NONE ? 0 : gltf->node_places[node];
        skin->inverse_binds[i] = glms_mat4_identity();
        if (index) {
            memcpy(&skin->inverse_binds[i], binds.values + i * 16, sizeof(mat4s));
        }
    }
}

static void read_skins(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    model->skin_count = tr_gltf_count(gltf, "skins");
    model->skins = tr_alloc_zeroed(model->skin_count + 1, sizeof *model->skins);
    for (uint32_t i = 0; i < model->skin_count && !gltf->failed; i++) {
        read_skin(gltf, tr_gltf_enter(gltf, "skins", i), &model->skins[i]);
    }
}

// The highest joint number that each primitive uses.
static uint8_t *find_highest_joints(TrGltf *gltf) {
    const TrModelData *model = gltf->model;
    uint8_t *highest = tr_gltf_scratch(gltf, model->primitive_count, 1);
    for (uint32_t p = 0; p < model->primitive_count; p++) {
        for (uint32_t i = 0; i < model->primitives[p].vertex_count * 4; i++) {
            uint8_t joint = model->primitives[p].vertices[i / 4].joints[i % 4];
            highest[p] = joint > highest[p] ? joint : highest[p];
        }
    }
    return highest;
}

static void place_mesh(TrGltf *gltf, TrModelNode *node, int32_t mesh, const uint8_t *highest_joints,
                       size_t *triangles) {
    const TrModelData *model = gltf->model;
    node->first_primitive = gltf->mesh_starts[mesh];
    node->primitive_count = gltf->mesh_starts[mesh + 1] - node->first_primitive;
    for (uint32_t p = node->first_primitive; p < gltf->mesh_starts[mesh + 1]; p++) {
        tr_gltf_spend(gltf, triangles, model->primitives[p].index_count / 3, TR_GLTF_MAX_TRIANGLES, "triangles");
        if (node->skin != TR_MODEL_NONE && highest_joints[p] >= model->skins[node->skin].joint_count) {
            tr_gltf_fail(gltf, "its mesh names the joint %d, which its skin lacks", highest_joints[p]);
        }
    }
}

void tr_gltf_read_nodes(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    uint32_t count = tr_gltf_count(gltf, "nodes");
    const int32_t *parents = find_parents(gltf, count);
    const uint32_t *order = order_nodes(gltf, parents, count);
    bool *shown = find_shown(gltf, count);
    read_skins(gltf);
    const uint8_t *highest_joints = find_highest_joints(gltf);
    size_t triangles = 0;
    model->nodes = tr_alloc_zeroed(count + 1, sizeof *model->nodes);
    model->node_count = count;
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        const json_t *source = tr_gltf_enter(gltf, "nodes", order[i]);
        TrModelNode *node = &model->nodes[i];
        int32_t parent = parents[order[i]];
        node->name = tr_duplicate_text(tr_gltf_text(source, "name", ""));
        node->parent = parent == TR_MODEL_NONE ? parent : (int32_t)gltf->node_places[parent];
        node->skin = tr_gltf_index(gltf, json_object_get(source, "skin"), "skins");
        node->rest = read_rest(gltf, source);
        shown[i] |= parent != TR_MODEL_NONE && shown[node->parent];
        int32_t mesh = tr_gltf_index(gltf, json_object_get(source, "mesh"), "meshes");
        if (mesh != TR_MODEL_NONE && shown[i]) {
            place_mesh(gltf, node, mesh, highest_joints, &triangles);
        }
    }
}
