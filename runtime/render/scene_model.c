#include "finite.h"
#include "scene_parts.h"
#include "systems/assets/assets.h"
#include "systems/model/pose.h"

// One component's model, posed.
typedef struct Posed {
    const TrModelComponent *component;
    const TrModelData *data;
    const TrGpuModel *gpu;
    mat4s placement;
    vec3s tint;
    float opacity;
    int32_t skin; // the last that was posed, which `joints` holds
    size_t first_joint;
    mat4s *joints;
    bool joints_mirror; // whether any of those joints mirrors
} Posed;

static uint32_t find_look(TrScene *scene, const Posed *posed, uint32_t index, bool skinned, bool mirrored) {
    const TrModelComponent *component = posed->component;
    const TrModelPrimitive *primitive = &posed->data->primitives[index];
    const TrModelMaterial *material = &posed->data->materials[primitive->material];
    const TrMeshBuffers *buffers = &posed->gpu->primitives[index];
    bool faded = posed->opacity < 1;
    bool joints_mirror = skinned && posed->joints_mirror;
    uint64_t flags = (uint64_t)skinned | (uint64_t)mirrored << 1 | (uint64_t)faded << 2 |
                     (uint64_t)component->cast_shadow << 3 | (uint64_t)component->receive_shadow << 4 |
                     (uint64_t)joints_mirror << 5;
    TrLookKey key = {{buffers->vertex_array, TR_LOOK_OF_MODEL | flags << 32 | (uint32_t)component->layer}};
    uint32_t look = 0;
    if (tr_scene_find_look(scene, key, &look)) {
        return look;
    }
    const TrSurface *surface = &posed->gpu->surfaces[primitive->material];
    TrDrawState state = {.surface = surface,
                         .vertex_array = buffers->vertex_array,
                         .triangle_count = buffers->triangle_count,
                         .side = material->double_sided ? TR_SIDE_BOTH : TR_SIDE_FRONT,
                         .mirrored = mirrored,
                         .transparent = faded || material->alpha == TR_MODEL_ALPHA_BLEND,
                         .skinned = skinned,
                         .joints_mirror = joints_mirror,
                         .holed = material->alpha != TR_MODEL_ALPHA_OPAQUE,
                         .cutout = surface->cutout,
                         .partly_solid = surface->partly_solid && !faded};
    TrShading shading = {.kind = material->unlit ? TR_MATERIAL_BASIC : TR_MATERIAL_STANDARD,
                         .receives_shadow = component->receive_shadow,
                         .smooth = 1};
    return tr_scene_add_look(scene,
                             (TrLook){key, state, component->layer, shading, .casts_shadow = component->cast_shadow});
}

static bool mirrors(const mat4s *matrix) {
    vec3s normal = glms_vec3_cross(glms_vec3(matrix->col[0]), glms_vec3(matrix->col[1]));
    return glms_vec3_dot(normal, glms_vec3(matrix->col[2])) < 0;
}

// A skinned vertex is a weighted mean of where its joints put it, so it stays within the box around all of those.
static TrExtent apply_skin(TrScene *scene, Posed *posed, int32_t skin_index, TrExtent unposed) {
    const TrModelSkin *skin = &posed->data->skins[skin_index];
    if (posed->skin != skin_index) {
        posed->skin = skin_index;
        posed->joints_mirror = false;
        posed->first_joint = scene->joints.count;
        tr_pose_joints(skin, scene->node_matrices.items, posed->joints);
        for (uint32_t i = 0; i < skin->joint_count; i++) {
            TR_PUSH(scene->joints, tr_matrix_rows(&posed->joints[i]));
            posed->joints_mirror |= mirrors(&posed->joints[i]);
        }
    }
    TrExtent bounds = unposed;
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        TrExtent moved = tr_extent_transform(unposed, &posed->joints[i]);
        bounds = i ? tr_extent_union(bounds, moved) : moved;
    }
    return bounds;
}

static void add_node(TrScene *scene, Posed *posed, uint32_t index) {
    const TrModelNode *node = &posed->data->nodes[index];
    for (uint32_t i = node->first_primitive; i < node->first_primitive + node->primitive_count; i++) {
        const TrModelPrimitive *primitive = &posed->data->primitives[i];
        const TrModelMaterial *material = &posed->data->materials[primitive->material];
        TrExtent bounds = tr_extent_between(primitive->min, primitive->max);
        mat4s matrix = posed->placement;
        bool skinned = node->skin != TR_MODEL_NONE && primitive->skinned;
        if (skinned) {
            bounds = apply_skin(scene, posed, node->skin, bounds);
        } else {
            matrix = glms_mat4_mul(matrix, scene->node_matrices.items[index]);
        }
        uint32_t look = find_look(scene, posed, i, skinned, mirrors(&matrix));
        *tr_scene_next(scene) = (TrInstance){.model = tr_matrix_rows(&matrix),
                                             .color = glms_vec3_mul(glms_vec3(material->color), posed->tint),
                                             .emissive = material->emissive,
                                             .opacity = posed->opacity,
                                             .metalness = tr_limit(material->metalness, 1),
                                             .roughness = tr_limit(material->roughness, 1),
                                             .alpha = material->color.w,
                                             .first_joint = (float)posed->first_joint,
                                             .shading = scene->drawables.looks.items[look].shading};
        tr_scene_keep_within(scene, look, tr_extent_transform(bounds, &matrix));
    }
}

void tr_scene_add_model(TrScene *scene, TrResources *resources, const TrEngine *engine,
                        const TrModelComponent *component) {
    const TrModelData *data = tr_assets_model(engine, component->model);
    float opacity = tr_limit(component->opacity, 1) * tr_limit(component->tint.a, 1);
    if (!data || opacity == 0) {
        return;
    }
    TrTransform pose = tr_component_world_transform(component);
    pose.position = glms_vec3_sub(pose.position, scene->view.eye);
    TR_RESERVE(scene->node_matrices, (size_t)data->node_count + TR_MODEL_MAX_JOINTS);
    tr_pose_matrices(data, component, scene->node_matrices.items);
    Posed posed = {
        .component = component,
        .data = data,
        .gpu = tr_models_find(&resources->models, engine, component->model),
        .placement = tr_transform_matrix(pose),
        .tint = tr_color_linear(component->tint),
        .opacity = opacity,
        .skin = TR_MODEL_NONE,
        .joints = scene->node_matrices.items + data->node_count,
    };
    for (uint32_t i = 0; i < data->node_count; i++) {
        add_node(scene, &posed, i);
    }
}
