// A glTF file's animations. assimp 5.2 drops how a clip interpolates, and a cubic one's tangents.
#include "assets/model/gltf.h"

#include <stdio.h>
#include <string.h>

// The word's index among `words`, or `count` if it is not there.
static size_t find_word(const char *word, const char *const *words, size_t count) {
    size_t at = 0;
    while (at < count && strcmp(word, words[at]) != 0) {
        at++;
    }
    return at;
}

static void read_keys(TrGltf *gltf, const json_t *sampler, TrModelTrack *track) {
    uint32_t width = track->path == TR_MODEL_PATH_ROTATION ? 4 : 3;
    TrGltfNumbers times = tr_gltf_read(gltf, json_object_get(sampler, "input"), "input", 1, 1);
    TrGltfNumbers values = tr_gltf_read(gltf, json_object_get(sampler, "output"), "output", width, width);
    if (values.count != times.count * (track->curve == TR_MODEL_CURVE_CUBIC ? 3 : 1)) {
        tr_gltf_fail(gltf, "a sampler's %lu values do not suit its %lu times", (unsigned long)values.count,
                     (unsigned long)times.count);
    }
    for (uint32_t i = 1; i < times.count; i++) {
        if (times.values[i] < times.values[i - 1]) {
            tr_gltf_fail(gltf, "a sampler's times go backwards, at key %lu", (unsigned long)i);
        }
    }
    if (gltf->failed) {
        return;
    }
    track->key_count = times.count;
    track->times = memcpy(tr_alloc(times.count * sizeof(float)), times.values, times.count * sizeof(float));
    track->values = tr_alloc_zeroed(values.count, sizeof *track->values);
    for (size_t i = 0; i < values.count; i++) {
        memcpy(&track->values[i], values.values + i * width, width * sizeof(float));
    }
}

static void read_channel(TrGltf *gltf, const json_t *channel, const json_t *samplers, TrModelClip *clip) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    static const char *const curves[] = {"LINEAR", "STEP", "CUBICSPLINE"};
    const json_t *target = json_object_get(channel, "target");
    const json_t *sampler = json_array_get(samplers, tr_gltf_whole(gltf, channel, "sampler", INT32_MAX));
    int32_t node = tr_gltf_index(gltf, json_object_get(target, "node"), "nodes");
    size_t path = find_word(tr_gltf_text(target, "path", ""), paths, TR_COUNT_OF(paths));
    size_t curve = find_word(tr_gltf_text(sampler, "interpolation", "LINEAR"), curves, TR_COUNT_OF(curves));
    if (!sampler) {
        tr_gltf_fail(gltf, "a channel names a sampler that is not there");
    } else if (curve == TR_COUNT_OF(curves)) {
        tr_gltf_fail(gltf, "a sampler's \"interpolation\" is not LINEAR, STEP or CUBICSPLINE");
    }
    // A channel of morph weights moves nothing here, but counts towards the clip's length.
    TrGltfNumbers times = {0};
    if (node == TR_MODEL_NONE || path == TR_COUNT_OF(paths)) {
        times = tr_gltf_read(gltf, json_object_get(sampler, "input"), "input", 1, 1);
    } else if (!gltf->failed) {
        TrModelTrack *track = &clip->tracks[clip->track_count++];
        *track =
            (TrModelTrack){.node = gltf->node_places[node], .path = (TrModelPath)path, .curve = (TrModelCurve)curve};
        read_keys(gltf, sampler, track);
        times = (TrGltfNumbers){track->times, track->key_count, 1};
    }
    if (times.count) {
        clip->duration = fmaxf(clip->duration, times.values[times.count - 1]);
    }
}

static int compare_tracks(const void *left, const void *right) {
    const TrModelTrack *a = left, *b = right;
    return a->node != b->node ? (a->node < b->node ? -1 : 1) : (int)a->path - (int)b->path;
}

static void read_clip(TrGltf *gltf, uint32_t index, TrModelClip *clip) {
    const json_t *source = tr_gltf_enter(gltf, "animations", index);
    const json_t *channels = tr_gltf_list(gltf, source, "channels"), *samplers = tr_gltf_list(gltf, source, "samplers");
    char numbered[32];
    snprintf(numbered, sizeof numbered, "animation_%lu", (unsigned long)index);
    const char *name = tr_gltf_text(source, "name", "");
    clip->name = tr_duplicate_text(*name ? name : numbered);
    clip->tracks = tr_alloc_zeroed(json_array_size(channels) + 1, sizeof *clip->tracks);
    for (size_t i = 0; i < json_array_size(channels) && !gltf->failed; i++) {
        read_channel(gltf, json_array_get(channels, i), samplers, clip);
    }
    qsort(clip->tracks, clip->track_count, sizeof *clip->tracks, compare_tracks);
}

void tr_gltf_read_clips(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    model->clip_count = tr_gltf_count(gltf, "animations");
    model->clips = tr_alloc_zeroed(model->clip_count + 1, sizeof *model->clips);
    for (uint32_t i = 0; i < model->clip_count && !gltf->failed; i++) {
        read_clip(gltf, i, &model->clips[i]);
    }
}
