#include "systems/model/pose.h"

#include "base/memory.h"
#include "systems/model/clip_files.h"

#include <string.h>

int32_t tr_model_find_node(const TrModelData *model, const char *name) {
    for (uint32_t i = 0; *name && i < model->node_count; i++) {
        if (strcmp(model->nodes[i].name, name) == 0) {
            return (int32_t)i;
        }
    }
    return TR_MODEL_NONE;
}

double tr_clip_time(double time, double duration, bool looping) {
    if (!looping) {
        return fmin(fmax(time, 0), duration);
    }
    if (!isfinite(time) || duration <= 0) {
        return 0;
    }
    double wrapped = fmod(time, duration);
    return wrapped < 0 ? wrapped + duration : wrapped;
}

float tr_pose_fade_in(const TrModelComponent *component) {
    bool fading = component->tr_fades.count && component->tr_fade_time < component->tr_fade_duration;
    return fading ? fmaxf(component->tr_fade_time / component->tr_fade_duration, 0) : 1;
}

static void add_layer(TrPoseMix *mix, const TrModelComponent *component, TrString name, double time, bool looping,
                      float weight) {
    if (weight > 0) {
        const TrModelClip *clip = tr_model_find_clip(mix->model, component, tr_str(name));
        mix->layers[mix->count++] =
            (TrPoseLayer){clip, clip ? (float)tr_clip_time(time, clip->duration, looping) : 0, weight};
    }
}

TrPoseMix tr_pose_mix(const TrModelData *model, const TrModelComponent *component) {
    TrPoseMix mix = {.model = model};
    if (component) {
        float fade_in = tr_pose_fade_in(component);
        for (size_t i = 0; i < component->tr_fades.count && i < TR_MAX_FADES; i++) {
            const TrClipFade *fade = &component->tr_fades.items[i];
            add_layer(&mix, component, fade->clip, fade->time, fade->looping, fade->weight * (1 - fade_in));
        }
        add_layer(&mix, component, component->clip, component->clip_time, component->looping, fade_in);
    }
    return mix;
}

static versors to_rotation(vec4s v) {
    float length = sqrtf(v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w);
    return length > 0 && isfinite(length) ? (versors){{v.x / length, v.y / length, v.z / length, v.w / length}}
                                          : TR_QUAT_IDENTITY;
}

// The last key at or before the time, or else the first.
static uint32_t key_before(const float *times, uint32_t count, float time) {
    uint32_t low = 0, high = count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(times[middle] <= time ? &low : &high) = middle;
    }
    return low;
}

static float hermite_of(float from, float out, float in, float to, float span, float t) {
    float t2 = t * t, t3 = t2 * t;
    return (2 * t3 - 3 * t2 + 1) * from + span * (t3 - 2 * t2 + t) * out + span * (t3 - t2) * in +
           (3 * t2 - 2 * t3) * to;
}

// `keys` points at the value of the earlier key, which is followed by its tangent out, and the next's tangent in.
static vec4s hermite(const vec4s *keys, float span, float t) {
    vec4s value;
    for (int i = 0; i < 4; i++) {
        value.raw[i] = hermite_of(keys[0].raw[i], keys[1].raw[i], keys[2].raw[i], keys[3].raw[i], span, t);
    }
    return value;
}

static vec4s sample_track(const TrModelTrack *track, float time) {
    uint32_t key = key_before(track->times, track->key_count, time);
    const vec4s *from = &track->values[track->curve == TR_MODEL_CURVE_CUBIC ? key * 3 + 1 : key];
    if (track->curve == TR_MODEL_CURVE_STEP || key + 1 == track->key_count || time <= track->times[key]) {
        return *from;
    }
    float span = track->times[key + 1] - track->times[key], t = (time - track->times[key]) / span;
    if (track->curve == TR_MODEL_CURVE_CUBIC) {
        return hermite(from, span, t);
    }
    if (track->path == TR_MODEL_PATH_ROTATION) {
        versors q = tr_quat_slerp(to_rotation(from[0]), to_rotation(from[1]), t);
        return tr_vec4(q.x, q.y, q.z, q.w);
    }
    return glms_vec4(glms_vec3_lerp(glms_vec3(from[0]), glms_vec3(from[1]), t), 0);
}

static uint32_t first_track(const TrModelClip *clip, uint32_t node) {
    uint32_t low = 0, high = clip->track_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (clip->tracks[middle].node < node) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static TrTransform sample_pose(const TrPoseMix *mix, size_t layer, uint32_t node) {
    const TrModelClip *clip = mix->layers[layer].clip;
    TrTransform pose = mix->model->nodes[node].rest;
    if (!clip) {
        return pose;
    }
    for (uint32_t i = first_track(clip, node); i < clip->track_count && clip->tracks[i].node == node; i++) {
        vec4s value = sample_track(&clip->tracks[i], mix->layers[layer].time);
        if (clip->tracks[i].path == TR_MODEL_PATH_ROTATION) {
            pose.rotation = to_rotation(value);
        } else {
            *(clip->tracks[i].path == TR_MODEL_PATH_POSITION ? &pose.position : &pose.scale) = glms_vec3(value);
        }
    }
    return pose;
}

versors tr_pose_sample_rotation(const TrPoseMix *mix, size_t layer, uint32_t node) {
    const TrModelClip *clip = mix->layers[layer].clip;
    versors rotation = mix->model->nodes[node].rest.rotation;
    if (!clip) {
        return rotation;
    }
    for (uint32_t i = first_track(clip, node); i < clip->track_count && clip->tracks[i].node == node; i++) {
        if (clip->tracks[i].path == TR_MODEL_PATH_ROTATION) {
            rotation = to_rotation(sample_track(&clip->tracks[i], mix->layers[layer].time));
        }
    }
    return rotation;
}

static TrTransform blend(TrTransform a, TrTransform b, float t) {
    return (TrTransform){glms_vec3_lerp(a.position, b.position, t), tr_quat_slerp(a.rotation, b.rotation, t),
                         glms_vec3_lerp(a.scale, b.scale, t)};
}

TrTransform tr_pose_blend(const TrPoseMix *mix, uint32_t node) {
    TrTransform pose = mix->model->nodes[node].rest;
    float total = 0;
    for (size_t i = 0; i < mix->count; i++) {
        TrTransform sampled = sample_pose(mix, i, node);
        total += mix->layers[i].weight;
        pose = i ? blend(pose, sampled, mix->layers[i].weight / total) : sampled;
    }
    return pose;
}

static TrTransform local_pose(const TrPoseMix *mix, const TrModelComponent *component, int32_t index) {
    const TrModelNode *node = &mix->model->nodes[index];
    TrTransform pose = tr_pose_blend(mix, (uint32_t)index);
    if (component && (size_t)index < component->tr_lags.count) {
        const TrNodeLag *lag = &component->tr_lags.items[index];
        pose = (TrTransform){glms_vec3_add(pose.position, lag->position), tr_quat_mul(lag->rotation, pose.rotation),
                             glms_vec3_add(pose.scale, lag->scale)};
    }
    for (size_t i = 0; component && i < component->tr_drives.count; i++) {
        const TrNodeDrive *drive = &component->tr_drives.items[i];
        if (strcmp(tr_str(drive->node), node->name) == 0 && tr_model_find_node(mix->model, node->name) == index) {
            pose = drive->replaces ? drive->pose : tr_transform_compose(pose, drive->pose);
        }
    }
    return pose;
}

TrTransform tr_pose_node(const TrModelData *model, const TrModelComponent *component, int32_t node) {
    TrPoseMix mix = tr_pose_mix(model, component);
    TrTransform pose = TR_TRANSFORM_IDENTITY;
    for (; node != TR_MODEL_NONE; node = model->nodes[node].parent) {
        pose = tr_transform_compose(local_pose(&mix, component, node), pose);
    }
    return pose;
}

void tr_pose_matrices(const TrModelData *model, const TrModelComponent *component, mat4s *matrices) {
    TrPoseMix mix = tr_pose_mix(model, component);
    for (uint32_t i = 0; i < model->node_count; i++) {
        mat4s local = tr_transform_matrix(local_pose(&mix, component, (int32_t)i));
        int32_t parent = model->nodes[i].parent;
        matrices[i] = parent == TR_MODEL_NONE ? local : glms_mat4_mul(matrices[parent], local);
    }
}

void tr_pose_joints(const TrModelSkin *skin, const mat4s *matrices, mat4s *joints) {
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        joints[i] = glms_mat4_mul(matrices[skin->joints[i]], skin->inverse_binds[i]);
    }
}

// Adds `share` of how far a track takes weights from rest. `weights` are the model's from `first` up to `end`.
static void add_morph_track(const TrModelData *model, const TrModelMorphTrack *track, float time, float share,
                            float *weights, uint32_t first, uint32_t end) {
    const TrModelNode *node = &model->nodes[track->node];
    uint32_t key = key_before(track->times, track->key_count, time);
    size_t width = track->width;
    bool cubic = track->curve == TR_MODEL_CURVE_CUBIC;
    bool held = track->curve == TR_MODEL_CURVE_STEP || key + 1 == track->key_count || time <= track->times[key];
    float span = held ? 1 : track->times[key + 1] - track->times[key], t = (time - track->times[key]) / span;
    for (uint32_t i = 0; i < width; i++) {
        uint32_t place = track->places ? (uint32_t)track->places[i] : i, index = node->first_weight + place;
        if (place < node->weight_count && index >= first && index < end) {
            const float *from = track->values + (cubic ? 3 * (size_t)key + 1 : key) * width + i;
            float value = held    ? *from
                          : cubic ? hermite_of(*from, from[width], from[2 * width], from[3 * width], span, t)
                                  : glm_lerp(*from, from[width], t);
            weights[index - first] += share * (value - model->weights[index].rest);
        }
    }
}

bool tr_weight_is_named(const TrModelData *model, uint32_t index, const char *name) {
    const TrModelWeight *weight = &model->weights[index];
    if (strcmp(weight->name, name) == 0) {
        return true;
    }
    const char *node = model->nodes[weight->node].name;
    while (*node && *node == *name) {
        node++, name++;
    }
    return !*node && *name == '/' && strcmp(weight->name, name + 1) == 0;
}

static void pose_weights(const TrModelData *model, const TrModelComponent *component, float *weights, uint32_t first,
                         uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        weights[i - first] = model->weights[i].rest;
    }
    TrPoseMix mix = tr_pose_mix(model, first < end ? component : NULL);
    float total = 0;
    for (size_t i = 0; i < mix.count; i++) {
        total += mix.layers[i].weight;
    }
    for (const TrPoseLayer *layer = mix.layers; layer < mix.layers + mix.count; layer++) {
        for (uint32_t i = 0; layer->clip && i < layer->clip->morph_track_count; i++) {
            add_morph_track(model, &layer->clip->morph_tracks[i], layer->time, layer->weight / total, weights, first,
                            end);
        }
    }
    for (size_t set = 0; component && set < component->morphs.count; set++) {
        const TrMorphWeight *morph = &component->morphs.items[set];
        for (uint32_t i = first; i < end; i++) {
            if (tr_weight_is_named(model, i, tr_str(morph->name)) && isfinite(morph->weight)) {
                weights[i - first] = morph->weight;
            }
        }
    }
}

void tr_pose_weights(const TrModelData *model, const TrModelComponent *component, float *weights) {
    pose_weights(model, component, weights, 0, model->weight_count);
}

float tr_pose_weight(const TrModelData *model, const TrModelComponent *component, uint32_t index) {
    float weight = 0;
    pose_weights(model, component, &weight, index, index + 1);
    return weight;
}

static vec3s add_joints(vec3s sum, vec3s position, const uint8_t *joints, const float *weights, const TrModelSkin *skin,
                        const mat4s *matrices) {
    for (int i = 0; i < 4; i++) {
        vec3s bound = glms_mat4_mulv3(skin->inverse_binds[joints[i]], position, 1);
        vec3s posed = glms_mat4_mulv3(matrices[skin->joints[joints[i]]], bound, 1);
        sum = glms_vec3_add(sum, glms_vec3_scale(posed, weights[i]));
    }
    return sum;
}

static vec3s rest_position(const TrModelData *model, const mat4s *matrices, uint32_t n,
                           const TrModelPrimitive *primitive, size_t index) {
    const TrModelNode *node = &model->nodes[n];
    const TrModelVertex *vertex = &primitive->vertices[index];
    vec3s position = vertex->position;
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        float weight = model->weights[node->first_weight + i].rest;
        if (weight != 0 && primitive->morphs[i].positions) {
            position = glms_vec3_add(position, glms_vec3_scale(primitive->morphs[i].positions[index], weight));
        }
    }
    if (!primitive->skinned || node->skin == TR_MODEL_NONE) {
        return glms_mat4_mulv3(matrices[n], position, 1);
    }
    const TrModelSkin *skin = &model->skins[node->skin];
    vec3s sum = add_joints(glms_vec3_zero(), position, vertex->joints, vertex->weights, skin, matrices);
    for (uint32_t set = 0; set < primitive->more_joint_sets; set++) {
        const TrModelJoints *more = &primitive->more_joints[index * primitive->more_joint_sets + set];
        sum = add_joints(sum, position, more->joints, more->weights, skin, matrices);
    }
    return sum;
}

TrShape tr_pose_rest_shape(const TrModelData *model) {
    TrShape shape = {.kind = TR_SHAPE_MESH};
    if (!model) {
        return shape;
    }
    mat4s *matrices = tr_alloc_zeroed(model->node_count + 1, sizeof *matrices);
    tr_pose_matrices(model, NULL, matrices);
    for (uint32_t n = 0; n < model->node_count; n++) {
        const TrModelNode *node = &model->nodes[n];
        for (uint32_t p = 0; p < node->primitive_count; p++) {
            const TrModelPrimitive *primitive = &model->primitives[node->first_primitive + p];
            for (uint32_t i = 0; primitive->mode == TR_MODEL_TRIANGLES && i < primitive->index_count; i++) {
                vec3s corner = rest_position(model, matrices, n, primitive, primitive->indices[i]);
                tr_list_push(&shape.mesh.positions, corner);
            }
        }
    }
    free(matrices);
    return shape;
}
