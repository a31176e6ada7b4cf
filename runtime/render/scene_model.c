#include "finite.h"
#include "render/model/model_look.h"
#include "scene_parts.h"
#include "systems/assets/assets.h"

// One component's model, on its way into a scene.
typedef struct Placed {
    const TrModelComponent *component;
    const TrGpuModel *gpu;
    TrLanes axes[3];
    TrLanes position; // added last, as it is to scenery, so that both round alike
    float handedness;
    vec3s tint;
    float opacity;
    size_t first_joint;
} Placed;

static uint32_t find_look(TrScene *scene, const Placed *placed, const TrModelPart *part) {
    TrPartTraits traits = {placed->gpu, part, placed->handedness * part->handedness < 0, placed->opacity < 1};
    uint32_t look = 0;
    return tr_scene_find_look(scene, tr_model_look_key(placed->component, traits), &look)
               ? look
               : tr_scene_add_look(scene, tr_model_look(placed->component, traits));
}

static inline TrLanes combine(TrLanes x, TrLanes y, TrLanes z, const float *shares) {
    TrLanes sum = tr_lanes_add(tr_lanes_mul(x, tr_lanes_all(shares[0])), tr_lanes_mul(y, tr_lanes_all(shares[1])));
    return tr_lanes_add(sum, tr_lanes_mul(z, tr_lanes_all(shares[2])));
}

static inline vec3s vector_of(TrLanes lanes) {
    vec4s all;
    tr_lanes_store(&all, lanes);
    return tr_vec3(all.x, all.y, all.z);
}

// Sets its matrix, and gives its bounds.
static inline TrExtent place_part(const Placed *placed, const TrModelPart *part, TrMatrixRows *matrix) {
    const TrLanes *axes = placed->axes;
    TrLanes x = combine(axes[0], axes[1], axes[2], part->matrix.raw[0]);
    TrLanes y = combine(axes[0], axes[1], axes[2], part->matrix.raw[1]);
    TrLanes z = combine(axes[0], axes[1], axes[2], part->matrix.raw[2]);
    TrLanes origin = combine(axes[0], axes[1], axes[2], part->matrix.raw[3]);
    TrLanes center = tr_lanes_add(combine(x, y, z, part->bounds.center.raw), origin);
    TrLanes half = combine(tr_lanes_abs(x), tr_lanes_abs(y), tr_lanes_abs(z), part->bounds.half.raw);
    TrLanes rows[TR_LANES] = {x, y, z, tr_lanes_add(origin, placed->position)};
    tr_lanes_transpose(rows);
    tr_lanes_store(&matrix->rows[0], rows[0]);
    tr_lanes_store(&matrix->rows[1], rows[1]);
    tr_lanes_store(&matrix->rows[2], rows[2]);
    return (TrExtent){vector_of(tr_lanes_add(center, placed->position)), vector_of(half)};
}

static void add_part(TrScene *scene, const Placed *placed, const TrModelPart *part) {
    const TrModelData *data = placed->gpu->data;
    const TrModelMaterial *material = &data->materials[data->primitives[part->primitive].material];
    uint32_t look = find_look(scene, placed, part);
    TrInstance *instance = tr_scene_next(scene);
    TrExtent bounds = place_part(placed, part, &instance->model);
    instance->color = glms_vec3_mul(glms_vec3(material->color), placed->tint);
    instance->shading = scene->drawables.looks.items[look].shading;
    instance->emissive = material->emissive;
    instance->opacity = placed->opacity;
    instance->metalness = tr_limit(material->metalness, 1);
    instance->roughness = tr_limit(material->roughness, 1);
    instance->alpha = material->color.w;
    instance->first_joint = (float)(uint32_t)(placed->first_joint + part->first_joint);
    tr_scene_keep_within(scene, (TrDrawable){.look = look}, bounds);
}

static bool is_pushed(const TrModelComponent *component) {
    return component->tr_drives.count || component->tr_lags.count;
}

static bool plays_clips(const TrModelComponent *component) {
    return tr_string_length(component->clip) || component->tr_fade_time < component->tr_fade_duration;
}

static TrMorphing morphing_of(TrScene *scene, const TrGpuModel *gpu, const TrModelComponent *component) {
    return gpu->data->weight_count ? tr_model_weigh(&scene->pose, gpu->data, component) : TR_MORPHS_AT_REST;
}

// Gives where they start.
static size_t add_joints(TrScene *scene, const TrJoints *joints) {
    size_t first = scene->joints.count;
    for (size_t i = 0; i < joints->count; i++) {
        TR_PUSH(scene->joints, joints->items[i]);
    }
    return first;
}

static const TrModelPose *find_pose(TrScene *scene, TrGpuModel *gpu, Placed *placed) {
    if (plays_clips(placed->component) || is_pushed(placed->component) ||
        morphing_of(scene, gpu, placed->component) != TR_MORPHS_AT_REST) {
        scene->models_posed++;
        tr_model_pose(&scene->pose, gpu->data, placed->component);
        placed->first_joint = add_joints(scene, &scene->pose.joints);
        return &scene->pose;
    }
    if (gpu->joints_scene != scene->serial) {
        gpu->joints_scene = scene->serial;
        gpu->first_joint = add_joints(scene, &gpu->shape.rest.joints);
    }
    placed->first_joint = gpu->first_joint;
    return &gpu->shape.rest;
}

static inline float opacity_of(const TrModelComponent *component) {
    return tr_limit(component->opacity, 1) * tr_limit(component->tint.a, 1);
}

static inline const TrTransform *transform_of(const TrModelComponent *component, TrTransform *room) {
    if (!tr_has_offset(&component->offset)) {
        return &component->actor->transform;
    }
    *room = tr_component_world_transform(component);
    return room;
}

static void add_parts(TrScene *scene, TrGpuModel *gpu, const TrModelComponent *component,
                      const TrTransform *transform) {
    mat4s matrix = tr_transform_matrix(*transform);
    vec3s position = glms_vec3_sub(transform->position, scene->view.eye);
    TrColor tint = component->tint;
    Placed placed = {
        .component = component,
        .gpu = gpu,
        .axes = {tr_lanes(matrix.m00, matrix.m01, matrix.m02, 0), tr_lanes(matrix.m10, matrix.m11, matrix.m12, 0),
                 tr_lanes(matrix.m20, matrix.m21, matrix.m22, 0)},
        .position = tr_lanes(position.x, position.y, position.z, 0),
        .handedness = transform->scale.x * transform->scale.y * transform->scale.z,
        .tint = tint.r == 1 && tint.g == 1 && tint.b == 1 ? glms_vec3_one() : tr_color_linear(tint),
        .opacity = opacity_of(component),
    };
    const TrModelPose *pose = find_pose(scene, gpu, &placed);
    for (size_t i = 0; i < pose->parts.count; i++) {
        add_part(scene, &placed, &pose->parts.items[i]);
    }
}

// The radius of a ball about its origin that holds it, found without posing it.
static float reach_of(TrScene *scene, TrGpuModel *gpu, const TrEngine *engine, const TrModelComponent *component) {
    if (morphing_of(scene, gpu, component) == TR_MORPHS_BEYOND_BOUNDS) {
        return INFINITY;
    }
    if (component->clip_files.count) {
        tr_model_shape_admit(&gpu->shape, gpu->data, component, tr_assets_changes(engine));
    }
    if (is_pushed(component)) {
        return tr_model_shape_reach(&gpu->shape, gpu->data, component);
    }
    return plays_clips(component) ? gpu->shape.clip_reach : gpu->shape.rest_reach;
}

void tr_scene_add_model(TrScene *scene, TrResources *resources, const TrEngine *engine,
                        const TrModelComponent *component) {
    TrGpuModel *gpu = tr_models_find(&resources->models, engine, component->model);
    if (!gpu || opacity_of(component) == 0) {
        return;
    }
    TrTransform room;
    const TrTransform *transform = transform_of(component, &room);
    float reach = reach_of(scene, gpu, engine, component);
    vec4s ball = glms_vec4(glms_vec3_sub(transform->position, scene->view.eye),
                           reach * tr_largest_part(transform->scale) * tr_turn_stretch(transform->rotation));
    if (!tr_frustum_misses_ball(&scene->view.frustum, ball)) {
        add_parts(scene, gpu, component, transform);
    } else if (component->cast_shadow) {
        TR_PUSH(scene->hidden_models, (TrHiddenModel){ball, component});
    }
}

void tr_scene_add_hidden_models(TrScene *scene, TrResources *resources, const TrEngine *engine) {
    for (size_t i = 0; i < scene->hidden_models.count; i++) {
        const TrHiddenModel *hidden = &scene->hidden_models.items[i];
        if (tr_shadow_maps_meet(&scene->shadow_maps, hidden->ball)) {
            TrTransform room;
            add_parts(scene, tr_models_find(&resources->models, engine, hidden->component->model), hidden->component,
                      transform_of(hidden->component, &room));
        }
    }
}
