// A glTF file's materials, and the images that they use.
#include "assets/image.h"
#include "assets/model/gltf.h"

#include <string.h>

enum { FILTER_NEAREST = 9728, WRAP_CLAMP = 33071, WRAP_MIRROR = 33648 };

static void read_image(TrGltf *gltf, int32_t index) {
    const char *section = gltf->section;
    size_t item = gltf->item;
    const json_t *image = tr_gltf_enter(gltf, "images", (size_t)index);
    const char *uri = tr_gltf_text(image, "uri", NULL);
    TrGltfBytes bytes = uri ? tr_gltf_fetch(gltf, uri) : tr_gltf_view(gltf, json_object_get(image, "bufferView"));
    if (!uri) {
        tr_gltf_spend(gltf, &gltf->bytes, bytes.size, TR_GLTF_MAX_BYTES, "bytes of buffers and images");
    }
    TrString cause = {0};
    TrImageData *data = gltf->failed ? NULL : tr_image_decode(bytes.start, bytes.size, &cause);
    if (data) {
        tr_gltf_spend(gltf, &gltf->pixels, (size_t)data->width * data->height, TR_GLTF_MAX_PIXELS, "pixels");
    } else {
        tr_gltf_fail(gltf, "%s", tr_str(cause));
    }
    tr_string_free(&cause);
    gltf->model->images[index] = data;
    gltf->section = section;
    gltf->item = item;
}

static TrModelWrap wrap_of(uint32_t code) {
    return code == WRAP_CLAMP ? TR_MODEL_WRAP_CLAMP : code == WRAP_MIRROR ? TR_MODEL_WRAP_MIRROR : TR_MODEL_WRAP_REPEAT;
}

static TrModelTexture read_texture(TrGltf *gltf, const json_t *owner, const char *key) {
    int32_t index = tr_gltf_index(gltf, json_object_get(json_object_get(owner, key), "index"), "textures");
    const json_t *texture = tr_gltf_item(gltf, "textures", index);
    const json_t *sampler =
        tr_gltf_item(gltf, "samplers", tr_gltf_index(gltf, json_object_get(texture, "sampler"), "samplers"));
    int32_t image = tr_gltf_index(gltf, json_object_get(texture, "source"), "images");
    if (image != TR_MODEL_NONE && !gltf->model->images[image]) {
        read_image(gltf, image);
    }
    return (TrModelTexture){image,
                            wrap_of(tr_gltf_whole(gltf, sampler, "wrapS", 0)),
                            wrap_of(tr_gltf_whole(gltf, sampler, "wrapT", 0)),
                            tr_gltf_whole(gltf, sampler, "magFilter", 0) == FILTER_NEAREST,
                            .to_u = {{1, 0, 0}},
                            .to_v = {{0, 1, 0}}};
}

static TrModelAlpha alpha_of(const char *mode) {
    return strcmp(mode, "BLEND") == 0  ? TR_MODEL_ALPHA_BLEND
           : strcmp(mode, "MASK") == 0 ? TR_MODEL_ALPHA_MASK
                                       : TR_MODEL_ALPHA_OPAQUE;
}

// NULL gives glTF's default material.
static TrModelMaterial read_material(TrGltf *gltf, const json_t *source) {
    const json_t *pbr = json_object_get(source, "pbrMetallicRoughness");
    TrModelMaterial material = {.color = {{1, 1, 1, 1}},
                                .metalness = 1,
                                .roughness = 1,
                                .alpha = alpha_of(tr_gltf_text(source, "alphaMode", "")),
                                .alpha_cutoff = 0.5F,
                                .double_sided = json_is_true(json_object_get(source, "doubleSided")),
                                .unlit = tr_gltf_extension(source, "KHR_materials_unlit") != NULL,
                                .normal_scale = 1};
    float strength = 1;
    tr_gltf_floats(gltf, pbr, "baseColorFactor", material.color.raw, 4);
    tr_gltf_floats(gltf, pbr, "metallicFactor", &material.metalness, 1);
    tr_gltf_floats(gltf, pbr, "roughnessFactor", &material.roughness, 1);
    tr_gltf_floats(gltf, source, "emissiveFactor", material.emissive.raw, 3);
    tr_gltf_floats(gltf, source, "alphaCutoff", &material.alpha_cutoff, 1);
    tr_gltf_floats(gltf, json_object_get(source, "normalTexture"), "scale", &material.normal_scale, 1);
    tr_gltf_floats(gltf, tr_gltf_extension(source, "KHR_materials_emissive_strength"), "emissiveStrength", &strength,
                   1);
    material.emissive = glms_vec3_scale(glms_vec3_clamp(material.emissive, 0, 1), strength);
    material.color_texture = read_texture(gltf, pbr, "baseColorTexture");
    material.metal_rough_texture = read_texture(gltf, pbr, "metallicRoughnessTexture");
    material.emissive_texture = read_texture(gltf, source, "emissiveTexture");
    material.normal_texture = read_texture(gltf, source, "normalTexture");
    material.occlusion_texture.image = material.transmission_texture.image = TR_MODEL_NONE;
    return material;
}

// The default material comes last.
void tr_gltf_read_materials(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    model->image_count = tr_gltf_count(gltf, "images");
    model->images = tr_alloc_zeroed(model->image_count + 1, sizeof *model->images);
    uint32_t count = tr_gltf_count(gltf, "materials");
    model->material_count = count + 1;
    model->materials = tr_alloc_zeroed(count + 1, sizeof *model->materials);
    for (uint32_t i = 0; i <= count && !gltf->failed; i++) {
        model->materials[i] = read_material(gltf, i < count ? tr_gltf_enter(gltf, "materials", i) : NULL);
    }
}
