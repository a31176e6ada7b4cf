// The decoder of .glb and .gltf files.
#include "assets/decoders.h"
#include "assets/image.h"
#include "assets/model/gltf.h"

static void release_clip(TrModelClip *clip) {
    for (uint32_t i = 0; i < clip->track_count; i++) {
        free(clip->tracks[i].times);
        free(clip->tracks[i].values);
    }
    for (uint32_t i = 0; i < clip->morph_track_count; i++) {
        free(clip->morph_tracks[i].times);
        free(clip->morph_tracks[i].values);
    }
    free(clip->tracks);
    free(clip->morph_tracks);
    free(clip->name);
}

void tr_gltf_release_morphs(TrModelPrimitive *primitive) {
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        free(primitive->morphs[i].positions);
        free(primitive->morphs[i].normals);
        free(primitive->morphs[i].tangents);
        primitive->morphs[i] = (TrModelMorph){0};
    }
}

void tr_gltf_release_primitive(TrModelPrimitive *primitive) {
    tr_gltf_release_morphs(primitive);
    free(primitive->morphs);
    free(primitive->vertices);
    free(primitive->indices);
    free(primitive->more_uvs);
    free(primitive->more_joints);
    free(primitive->tangents);
}

static void release(void *data) {
    TrModelData *model = data;
    for (uint32_t i = 0; i < model->node_count; i++) {
        free(model->nodes[i].name);
    }
    for (uint32_t i = 0; i < model->primitive_count; i++) {
        tr_gltf_release_primitive(&model->primitives[i]);
    }
    for (uint32_t i = 0; i < model->image_count; i++) {
        tr_image_release(model->images[i]);
    }
    for (uint32_t i = 0; i < model->skin_count; i++) {
        free(model->skins[i].joints);
        free(model->skins[i].inverse_binds);
    }
    for (uint32_t i = 0; i < model->clip_count; i++) {
        release_clip(&model->clips[i]);
    }
    for (uint32_t i = 0; i < model->morph_name_count; i++) {
        free(model->morph_names[i]);
    }
    free(model->morph_names);
    free(model->weights);
    free(model->omitted);
    free(model->path);
    free(model->nodes);
    free(model->primitives);
    free(model->materials);
    free(model->images);
    free(model->skins);
    free(model->clips);
    free(model);
}

static void *decode(const TrAssetFile *file, TrString *cause) {
    static void (*const steps[])(TrGltf *) = {
        tr_gltf_open,         tr_gltf_read_buffers,   tr_gltf_read_materials, tr_gltf_read_meshes,
        tr_gltf_read_nodes,   tr_gltf_read_weights,   tr_gltf_read_instances, tr_gltf_read_clips,
        tr_gltf_bound_morphs, tr_gltf_name_omissions,
    };
    TrGltf gltf = {.file = file, .cause = cause, .model = tr_alloc_zeroed(1, sizeof(TrModelData))};
    gltf.model->path = tr_duplicate_text(file->path);
    for (size_t i = 0; i < TR_COUNT_OF(steps) && !gltf.failed; i++) {
        steps[i](&gltf);
    }
    tr_gltf_close(&gltf);
    if (gltf.failed) {
        release(gltf.model);
        return NULL;
    }
    return gltf.model;
}

const TrDecoder tr_model_decoder = {decode, release};
