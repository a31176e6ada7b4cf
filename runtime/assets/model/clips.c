// A document's animations.
#include "assets/model/gltf.h"

#include <string.h>

// The largest share of a tangent, times the span, that a cubic curve adds to a value.
static const float TANGENT_SHARE = 4.0F / 27;

static TrModelCurve curve_of(const cgltf_animation_sampler *sampler) {
    return sampler->interpolation == cgltf_interpolation_type_step           ? TR_MODEL_CURVE_STEP
           : sampler->interpolation == cgltf_interpolation_type_cubic_spline ? TR_MODEL_CURVE_CUBIC
                                                                             : TR_MODEL_CURVE_LINEAR;
}

static float *copy_of(TrGltfNumbers numbers) {
    size_t size = (size_t)numbers.count * numbers.width * sizeof(float);
    return memcpy(tr_alloc(size), numbers.values, size);
}

// Gives how many values there are to each that a key needs, which only morph weights may have more than one of.
static uint32_t check_keys(TrGltf *gltf, TrModelCurve curve, TrGltfNumbers times, TrGltfNumbers values, bool several) {
    uint32_t needed = times.count * (curve == TR_MODEL_CURVE_CUBIC ? 3 : 1);
    if (!needed || values.count % needed || (!several && values.count != needed)) {
        tr_gltf_fail(gltf, "a sampler's %lu values do not suit its %lu times", (unsigned long)values.count,
                     (unsigned long)times.count);
    }
    for (uint32_t i = 1; i < times.count; i++) {
        if (times.values[i] < times.values[i - 1]) {
            tr_gltf_fail(gltf, "a sampler's times go backwards, at key %lu", (unsigned long)i);
        }
    }
    return gltf->failed || !needed ? 0 : values.count / needed;
}

static void read_track(TrGltf *gltf, const cgltf_animation_channel *channel, uint32_t node, TrGltfNumbers times,
                       TrModelClip *clip) {
    TrModelPath path = channel->target_path == cgltf_animation_path_type_translation ? TR_MODEL_PATH_POSITION
                       : channel->target_path == cgltf_animation_path_type_rotation  ? TR_MODEL_PATH_ROTATION
                                                                                     : TR_MODEL_PATH_SCALE;
    uint32_t width = path == TR_MODEL_PATH_ROTATION ? 4 : 3;
    TrModelCurve curve = curve_of(channel->sampler);
    TrGltfNumbers values = tr_gltf_read(gltf, channel->sampler->output, "output", width, width);
    if (!check_keys(gltf, curve, times, values, false)) {
        return;
    }
    TrModelTrack *track = &clip->tracks[clip->track_count++];
    *track =
        (TrModelTrack){node, path, curve, times.count, copy_of(times), tr_alloc_zeroed(values.count, sizeof(vec4s))};
    for (size_t i = 0; i < values.count; i++) {
        memcpy(&track->values[i], values.values + i * width, width * sizeof(float));
    }
}

static void widen_weights(TrModelClip *clip, const TrModelMorphTrack *track) {
    bool cubic = track->curve == TR_MODEL_CURVE_CUBIC;
    size_t width = track->width;
    float least = 0, most = 0, overshoot = 0;
    for (size_t i = 0; i < track->key_count * width; i++) {
        size_t key = i / width;
        const float *value = track->values + (cubic ? 3 * key + 1 : key) * width + i % width;
        least = fminf(least, *value);
        most = fmaxf(most, *value);
        if (cubic && key) {
            float tangents = fabsf(*(value - width)) + fabsf(*(value - 2 * width));
            overshoot = fmaxf(overshoot, TANGENT_SHARE * (track->times[key] - track->times[key - 1]) * tangents);
        }
    }
    clip->least_weight = fminf(clip->least_weight, least - overshoot);
    clip->most_weight = fmaxf(clip->most_weight, most + overshoot);
}

// Its node need not have a mesh: a file of clips alone leaves that to the model that plays them.
static void read_morph_track(TrGltf *gltf, const cgltf_animation_sampler *sampler, uint32_t node, TrGltfNumbers times,
                             TrModelClip *clip) {
    TrGltfNumbers values = tr_gltf_read(gltf, sampler->output, "output", 1, 4);
    values = (TrGltfNumbers){values.values, values.count * values.width, 1};
    uint32_t width = check_keys(gltf, curve_of(sampler), times, values, true);
    if (width) {
        TrModelMorphTrack *track = &clip->morph_tracks[clip->morph_track_count++];
        *track =
            (TrModelMorphTrack){node, curve_of(sampler), times.count, width, copy_of(times), .values = copy_of(values)};
        widen_weights(clip, track);
    }
}

static void read_channel(TrGltf *gltf, const cgltf_animation_channel *channel, TrModelClip *clip) {
    TrGltfNumbers times = tr_gltf_read(gltf, channel->sampler->input, "input", 1, 1);
    if (!times.count) {
        return;
    }
    clip->duration = fmaxf(clip->duration, times.values[times.count - 1]);
    if (!channel->target_node || channel->target_path == cgltf_animation_path_type_invalid) {
        tr_gltf_omit(gltf, "what its clips do to anything but nodes and morph weights");
        return;
    }
    uint32_t node = gltf->node_places[cgltf_node_index(gltf->data, channel->target_node)];
    if (channel->target_path == cgltf_animation_path_type_weights) {
        read_morph_track(gltf, channel->sampler, node, times, clip);
    } else {
        read_track(gltf, channel, node, times, clip);
    }
}

static void read_clip(TrGltf *gltf, size_t index, TrModelClip *clip) {
    const cgltf_animation *source = &gltf->data->animations[index];
    clip->name = tr_gltf_name(gltf, source->name, "animation", index);
    clip->tracks = tr_alloc_zeroed(source->channels_count + 1, sizeof *clip->tracks);
    clip->morph_tracks = tr_alloc_zeroed(source->channels_count + 1, sizeof *clip->morph_tracks);
    for (size_t i = 0; i < source->channels_count && !gltf->failed; i++) {
        read_channel(gltf, &source->channels[i], clip);
        if (source->channels[i].target_path == cgltf_animation_path_type_weights) {
            tr_gltf_forgive(gltf, "what a clip does to morph weights");
        }
        tr_gltf_forget_numbers(gltf);
    }
    tr_model_sort_tracks(clip);
}

void tr_gltf_read_clips(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    model->clip_count = (uint32_t)gltf->data->animations_count;
    model->clips = tr_alloc_zeroed(model->clip_count + 1, sizeof *model->clips);
    for (uint32_t i = 0; i < model->clip_count && !gltf->failed; i++) {
        tr_gltf_enter(gltf, "animations", i);
        read_clip(gltf, i, &model->clips[i]);
    }
}
