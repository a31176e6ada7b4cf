#include "finite.h"
#include "scene_parts.h"
#include "sim/pose.h"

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
} Posed;

static TrDrawable drawable_of(const Posed *posed, uint32_t index) {
    const TrModelPrimitive *primitive = &posed->data->primitives[index];
    const TrModelMaterial *material = &posed->data->materials[primitive->material];
    return (TrDrawable){
        .bounds = tr_extent_between(primitive->min, primitive->max),
        .casts_shadow = posed->component->cast_shadow,
        .layer = posed->component->layer,
        .state = {.surface = &posed->gpu->surfaces[primitive->material],
                  .vertex_array = posed->gpu->primitives[index].vertex_array,
                  .triangle_count = posed->gpu->primitives[index].triangle_count,
                  .side = material->double_sided ? TR_SIDE_BOTH : TR_SIDE_FRONT,
                  .transparent = posed->opacity < 1 || material->alpha == TR_MODEL_ALPHA_BLEND,
                  .holed = material->alpha != TR_MODEL_ALPHA_OPAQUE},
        .instance = {.color = glms_vec4_mul(material->color, glms_vec4(posed->tint, 1)),
                     .emissive = material->emissive,
                     .opacity = posed->opacity,
                     .kind = material->unlit ? TR_MATERIAL_BASIC : TR_MATERIAL_STANDARD,
                     .metalness = tr_limit(material->metalness, 1),
                     .roughness = tr_limit(material->roughness, 1),
                     .receives_shadow = posed->component->receive_shadow,
                     .smooth = 1,
                     .texture_repeat = tr_vec2(1, 1)},
    };
}

// A skinned vertex is a weighted mean of where its joints put it, so it stays within the box around all of those.
static void apply_skin(TrScene *scene, Posed *posed, int32_t skin_index, TrDrawable *drawable) {
    const TrModelSkin *skin = &posed->data->skins[skin_index];
    if (posed->skin != skin_index) {
        posed->skin = skin_index;
        posed->first_joint = scene->joints.count;
        tr_pose_joints(skin, scene->node_matrices.items, posed->joints);
        for (uint32_t i = 0; i < skin->joint_count; i++) {
            TR_PUSH(scene->joints, tr_matrix_rows(&posed->joints[i]));
        }
    }
    TrExtent unposed = drawable->bounds;
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        TrExtent moved = tr_extent_transform(unposed, &posed->joints[i]);
        drawable->bounds = i ? tr_extent_union(drawable->bounds, moved) : moved;
    }
    drawable->state.skinned = true;
    drawable->instance.first_joint = (float)posed->first_joint;
}

static void add_node(TrScene *scene, Posed *posed, uint32_t index) {
    const TrModelNode *node = &posed->data->nodes[index];
    for (uint32_t i = node->first_primitive; i < node->first_primitive + node->primitive_count; i++) {
        TrDrawable *drawable = tr_scene_next(scene);
        *drawable = drawable_of(posed, i);
        mat4s matrix = posed->placement;
        if (node->skin != TR_MODEL_NONE && posed->data->primitives[i].skinned) {
            apply_skin(scene, posed, node->skin, drawable);
        } else {
            matrix = glms_mat4_mul(matrix, scene->node_matrices.items[index]);
        }
        if (tr_drawable_place(drawable, &matrix)) {
            tr_scene_keep(scene, drawable);
        }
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
