#include "render/model/model_shape.h"

#include "render/model/vertex_extras.h"
#include "systems/model/pose.h"

#include <string.h>

// A quaternion whose squared length is within NEARLY_UNIT of 1 stretches by less than TURN_SLACK, rounding and all.
static const float NEARLY_UNIT = 1e-4F, TURN_SLACK = 1.001F;
// The largest share of a tangent, times the span, that a cubic curve adds to a value.
static const float TANGENT_SHARE = 4.0F / 27;

// Gives whether any mirrors.
static bool pose_skin(TrModelPose *pose, const TrModelSkin *skin, mat4s *joints) {
    bool mirror = false;
    tr_pose_joints(skin, pose->matrices.items, joints);
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        TR_PUSH(pose->joints, tr_matrix_rows(&joints[i]));
        mirror |= tr_handedness(&joints[i]) < 0;
    }
    return mirror;
}

// A skinned vertex is a weighted mean of where its joints put it, so it stays within the box around all of those.
static TrExtent skinned_bounds(TrExtent unposed, const mat4s *joints, uint32_t count) {
    TrExtent bounds = tr_extent_transform(unposed, &joints[0]);
    for (uint32_t i = 1; i < count; i++) {
        bounds = tr_extent_union(bounds, tr_extent_transform(unposed, &joints[i]));
    }
    return bounds;
}

static float excess_of(float weight) {
    return weight - glm_clamp_zo(weight);
}

TrMorphing tr_model_weigh(TrModelPose *pose, const TrModelData *data, const TrModelComponent *component) {
    TrMorphing morphing = TR_MORPHS_AT_REST;
    TR_RESERVE(pose->weights, (size_t)data->weight_count + 1);
    tr_pose_weights(data, component, pose->weights.items);
    for (uint32_t i = 0; i < data->weight_count && morphing != TR_MORPHS_BEYOND_BOUNDS; i++) {
        if (pose->weights.items[i] != data->weights[i].rest) {
            morphing = excess_of(pose->weights.items[i]) == 0 ? TR_MORPHS_WITHIN_BOUNDS : TR_MORPHS_BEYOND_BOUNDS;
        }
    }
    return morphing;
}

static TrExtent morphed_bounds(const TrModelPrimitive *primitive, const float *weights) {
    vec3s low = primitive->min, high = primitive->max;
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        float excess = excess_of(weights[i]);
        if (excess != 0) {
            vec3s a = glms_vec3_scale(primitive->morphs[i].min, excess),
                  b = glms_vec3_scale(primitive->morphs[i].max, excess);
            low = glms_vec3_add(low, glms_vec3_minv(glms_vec3_minv(a, b), glms_vec3_zero()));
            high = glms_vec3_add(high, glms_vec3_maxv(glms_vec3_maxv(a, b), glms_vec3_zero()));
        }
    }
    return tr_extent_between(low, high);
}

// The morphs that have any weight go among the joints, a row to each: its arrays and its weight. A row before them
// says how many there are, and how far off the part's own joints lie.
static void add_morphs(TrJoints *joints, TrModelPart *part, const TrModelPrimitive *primitive, const float *weights) {
    uint32_t first = (uint32_t)joints->count, count = 0, array = tr_extras_first_morph_array(primitive);
    TR_PUSH(*joints, (TrMatrixRows){0});
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        vec3s arrays = tr_extras_morph_arrays(&primitive->morphs[i], &array);
        if (weights[i] != 0) {
            if (++count % 3 == 0) {
                TR_PUSH(*joints, (TrMatrixRows){0});
            }
            joints->items[first + count / 3].rows[count % 3] = glms_vec4(arrays, weights[i]);
        }
    }
    joints->items[first].rows[0] = tr_vec4((float)count, (float)part->first_joint - (float)first, 0, 0);
    part->first_joint = first;
}

void tr_model_pose(TrModelPose *pose, const TrModelData *data, const TrModelComponent *component) {
    pose->parts.count = pose->joints.count = 0;
    TR_RESERVE(pose->matrices, (size_t)data->node_count + (data->skin_count ? TR_MODEL_MAX_JOINTS : 1));
    tr_pose_matrices(data, component, pose->matrices.items);
    (void)tr_model_weigh(pose, data, component);
    int32_t posed_skin = TR_MODEL_NONE;
    mat4s *joints = pose->matrices.items + data->node_count;
    TrModelPart of_skin = {glms_mat4_identity(), .handedness = 1, .skinned = true};
    for (uint32_t n = 0; n < data->node_count; n++) {
        const TrModelNode *node = &data->nodes[n];
        for (uint32_t i = node->first_primitive; i < node->first_primitive + node->primitive_count; i++) {
            const TrModelPrimitive *primitive = &data->primitives[i];
            const float *weights = pose->weights.items + node->first_weight;
            TrExtent bounds = morphed_bounds(primitive, weights);
            if (node->skin == TR_MODEL_NONE || !primitive->skinned) {
                const mat4s *matrix = &pose->matrices.items[n];
                TR_PUSH(pose->parts, (TrModelPart){*matrix, tr_handedness(matrix), bounds, .primitive = i});
            } else {
                const TrModelSkin *skin = &data->skins[node->skin];
                if (posed_skin != node->skin) {
                    posed_skin = node->skin;
                    of_skin.first_joint = (uint32_t)pose->joints.count;
                    of_skin.joints_mirror = pose_skin(pose, skin, joints);
                }
                of_skin.primitive = i;
                of_skin.bounds = skinned_bounds(bounds, joints, skin->joint_count);
                TR_PUSH(pose->parts, of_skin);
            }
            if (primitive->morph_count) {
                add_morphs(&pose->joints, &pose->parts.items[pose->parts.count - 1], primitive, weights);
            }
        }
    }
}

void tr_model_pose_free(TrModelPose *pose) {
    free(pose->parts.items);
    free(pose->joints.items);
    free(pose->matrices.items);
    free(pose->weights.items);
}

static float farthest_corner(TrExtent box) {
    return glms_vec3_norm(glms_vec3_add(glms_vec3_abs(box.center), box.half));
}

static bool only_turns(versors rotation) {
    return fabsf(glms_quat_dot(rotation, rotation) - 1) < NEARLY_UNIT;
}

static float size_of(const TrModelTrack *track, size_t at) {
    vec3s value = glms_vec3(track->values[at]);
    return track->path == TR_MODEL_PATH_POSITION ? glms_vec3_norm(value) : tr_largest_part(value);
}

static float track_limit(const TrModelTrack *track) {
    bool cubic = track->curve == TR_MODEL_CURVE_CUBIC;
    float value = 0, overshoot = 0;
    for (size_t key = 0; key < track->key_count; key++) {
        value = fmaxf(value, size_of(track, cubic ? 3 * key + 1 : key));
        if (cubic && key) {
            float tangents = size_of(track, 3 * key - 1) + size_of(track, 3 * key);
            overshoot = fmaxf(overshoot, TANGENT_SHARE * (track->times[key] - track->times[key - 1]) * tangents);
        }
    }
    return value + overshoot;
}

// A blend of clips lies between them, so it keeps to the same limits.
static void widen_for_clip(TrNodeLimits *limits, const TrModelClip *clip) {
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const TrModelTrack *track = &clip->tracks[i];
        if (track->path != TR_MODEL_PATH_ROTATION) {
            TrNodeLimits *node = &limits[track->node];
            float *limit = track->path == TR_MODEL_PATH_POSITION ? &node->shift : &node->stretch;
            *limit = fmaxf(*limit, track_limit(track));
        }
    }
}

static void hold_primitive(TrNodeLimits *limits, const TrModelData *data, uint32_t node,
                           const TrModelPrimitive *primitive) {
    TrExtent bounds = tr_extent_between(primitive->min, primitive->max);
    if (data->nodes[node].skin == TR_MODEL_NONE || !primitive->skinned) {
        limits[node].hold = fmaxf(limits[node].hold, farthest_corner(bounds));
        return;
    }
    const TrModelSkin *skin = &data->skins[data->nodes[node].skin];
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        float *hold = &limits[skin->joints[i]].hold;
        *hold = fmaxf(*hold, farthest_corner(tr_extent_transform(bounds, &skin->inverse_binds[i])));
    }
}

// Turns each node's limits, from its parent's space, into the component's.
static float chain_limits(TrNodeLimits *nodes, const TrModelData *data) {
    float reach = 0;
    for (uint32_t i = 0; i < data->node_count; i++) {
        TrNodeLimits *node = &nodes[i];
        int32_t parent = data->nodes[i].parent;
        node->stretch *= TURN_SLACK;
        if (parent != TR_MODEL_NONE) {
            node->shift = nodes[parent].shift + nodes[parent].stretch * node->shift;
            node->stretch *= nodes[parent].stretch;
        }
        float far = node->hold < 0 ? 0 : node->shift + node->stretch * node->hold;
        if (!isfinite(far)) {
            return INFINITY;
        }
        reach = glm_max(reach, far);
    }
    return reach;
}

float tr_model_shape_reach(const TrModelShape *shape, const TrModelData *data, const TrModelComponent *component) {
    TrNodeLimits *nodes = shape->reached;
    memcpy(nodes, shape->limits, data->node_count * sizeof *nodes);
    for (size_t i = 0; component && i < component->tr_lags.count && i < data->node_count; i++) {
        const TrNodeLag *lag = &component->tr_lags.items[i];
        nodes[i].shift += glms_vec3_norm(lag->position);
        nodes[i].stretch += only_turns(lag->rotation) ? tr_largest_part(lag->scale) : INFINITY;
    }
    for (size_t i = 0; component && i < component->tr_drives.count; i++) {
        const TrNodeDrive *drive = &component->tr_drives.items[i];
        // A drive of no name poses no node.
        int32_t node = tr_model_find_node(data, tr_str(drive->node));
        if (node != TR_MODEL_NONE) {
            TrNodeLimits *limits = &nodes[node];
            TrNodeLimits base = drive->replaces ? (TrNodeLimits){.stretch = 1} : *limits;
            base.stretch *= TURN_SLACK;
            limits->shift = base.shift + base.stretch * glms_vec3_norm(drive->pose.position);
            limits->stretch =
                only_turns(drive->pose.rotation) ? base.stretch * tr_largest_part(drive->pose.scale) : INFINITY;
        }
    }
    return chain_limits(nodes, data);
}

static bool has_admitted(const TrModelShape *shape, const TrModelClip *clip) {
    for (size_t i = 0; i < shape->borrowed.count; i++) {
        if (shape->borrowed.items[i] == clip) {
            return true;
        }
    }
    return false;
}

void tr_model_shape_admit(TrModelShape *shape, const TrModelData *data, const TrModelComponent *component,
                          uint64_t asset_changes) {
    if (shape->asset_changes != asset_changes) {
        shape->asset_changes = asset_changes;
        shape->borrowed.count = 0;
    }
    TrPoseMix mix = tr_pose_mix(data, component);
    for (size_t i = 0; i < mix.count; i++) {
        const TrModelClip *clip = mix.layers[i].clip;
        if (clip && clip->borrowed && !has_admitted(shape, clip)) {
            TR_PUSH(shape->borrowed, clip);
            widen_for_clip(shape->limits, clip);
            shape->clip_reach = tr_model_shape_reach(shape, data, NULL);
        }
    }
}

void tr_model_shape_init(TrModelShape *shape, const TrModelData *data) {
    *shape = (TrModelShape){.limits = tr_alloc_zeroed(2 * (size_t)data->node_count + 1, sizeof *shape->limits)};
    shape->reached = shape->limits + data->node_count;
    for (uint32_t i = 0; i < data->node_count; i++) {
        TrTransform rest = data->nodes[i].rest;
        float stretch = only_turns(rest.rotation) ? tr_largest_part(rest.scale) : INFINITY;
        shape->limits[i] = (TrNodeLimits){glms_vec3_norm(rest.position), stretch, -1};
    }
    for (uint32_t i = 0; i < data->clip_count; i++) {
        widen_for_clip(shape->limits, &data->clips[i]);
    }
    for (uint32_t i = 0; i < data->node_count; i++) {
        for (uint32_t p = 0; p < data->nodes[i].primitive_count; p++) {
            hold_primitive(shape->limits, data, i, &data->primitives[data->nodes[i].first_primitive + p]);
        }
    }
    shape->clip_reach = tr_model_shape_reach(shape, data, NULL);
    tr_model_pose(&shape->rest, data, NULL);
    for (size_t i = 0; i < shape->rest.parts.count; i++) {
        const TrModelPart *part = &shape->rest.parts.items[i];
        shape->rest_reach = fmaxf(shape->rest_reach, farthest_corner(tr_extent_transform(part->bounds, &part->matrix)));
    }
    shape->rest_reach *= TURN_SLACK;
}

void tr_model_shape_free(TrModelShape *shape) {
    tr_model_pose_free(&shape->rest);
    free(shape->limits);
    free(shape->borrowed.items);
}
