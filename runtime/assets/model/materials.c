// A document's materials.
#include "assets/image.h"
#include "assets/model/gltf.h"

static TrModelAlpha alpha_of(cgltf_alpha_mode mode) {
    return mode == cgltf_alpha_mode_blend  ? TR_MODEL_ALPHA_BLEND
           : mode == cgltf_alpha_mode_mask ? TR_MODEL_ALPHA_MASK
                                           : TR_MODEL_ALPHA_OPAQUE;
}

static void read_core_textures(TrGltf *gltf, const cgltf_pbr_metallic_roughness *pbr, TrGltfUvSets *uv_sets,
                               TrModelMaterial *material) {
    material->color_texture = tr_gltf_read_texture(gltf, &pbr->base_color_texture, uv_sets);
    material->metal_rough_texture = tr_gltf_read_texture(gltf, &pbr->metallic_roughness_texture, uv_sets);
}

static void read_material(TrGltf *gltf, const cgltf_material *source, TrGltfUvSets *uv_sets,
                          TrModelMaterial *material) {
    const cgltf_pbr_metallic_roughness *pbr = &source->pbr_metallic_roughness;
    const float *color = pbr->base_color_factor, *glow = source->emissive_factor;
    float strength = source->has_emissive_strength ? source->emissive_strength.emissive_strength : 1;
    *material = (TrModelMaterial){
        .color = tr_vec4(color[0], color[1], color[2], color[3]),
        .emissive = glms_vec3_scale(glms_vec3_clamp(tr_vec3(glow[0], glow[1], glow[2]), 0, 1), strength),
        .metalness = pbr->metallic_factor,
        .roughness = pbr->roughness_factor,
        .alpha = alpha_of(source->alpha_mode),
        .alpha_cutoff = source->alpha_cutoff,
        .double_sided = source->double_sided,
        .unlit = source->unlit,
        .normal_scale = source->normal_texture.texture ? source->normal_texture.scale : 1,
        .occlusion_strength = glm_clamp_zo(source->occlusion_texture.scale),
        .transmission = source->unlit ? 0 : glm_clamp_zo(source->transmission.transmission_factor),
    };
    if (!source->has_pbr_specular_glossiness) {
        read_core_textures(gltf, pbr, uv_sets, material);
    }
    material->emissive_texture = tr_gltf_read_texture(gltf, &source->emissive_texture, uv_sets);
    material->normal_texture = tr_gltf_read_texture(gltf, &source->normal_texture, uv_sets);
}

// Core glTF stands in for it after a fault, so its textures come to the limits after those that nothing stands in for.
static void read_spec_gloss(TrGltf *gltf, const cgltf_material *source, TrGltfUvSets *uv_sets,
                            TrModelMaterial *material) {
    if (!source->has_pbr_specular_glossiness) {
        return;
    }
    TrGltfUvSets before = *uv_sets;
    tr_gltf_convert_spec_gloss(gltf, &source->pbr_specular_glossiness, uv_sets, material);
    if (gltf->failed) {
        tr_gltf_forgive(gltf, "KHR_materials_pbrSpecularGlossiness");
        *uv_sets = before;
        read_core_textures(gltf, &source->pbr_metallic_roughness, uv_sets, material);
    }
}

// A model is still of use without these, so they come last to the limit on pixels, and a fault in them is forgiven.
static void read_lesser_textures(TrGltf *gltf, const cgltf_material *source, TrGltfUvSets *uv_sets,
                                 TrModelMaterial *material) {
    material->occlusion_texture = tr_gltf_read_texture(gltf, &source->occlusion_texture, uv_sets);
    tr_gltf_forgive(gltf, "an occlusion texture");
    material->transmission_texture = tr_gltf_read_texture(gltf, &source->transmission.transmission_texture, uv_sets);
    tr_gltf_forgive(gltf, "a transmission texture");
}

// Those that were only converted into others.
static void release_unused_images(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    bool *used = tr_gltf_scratch(gltf, model->image_count, sizeof *used);
    for (const TrModelMaterial *m = model->materials; m < model->materials + model->material_count; m++) {
        const int32_t images[] = {m->color_texture.image,  m->emissive_texture.image,  m->metal_rough_texture.image,
                                  m->normal_texture.image, m->occlusion_texture.image, m->transmission_texture.image};
        for (size_t i = 0; i < TR_COUNT_OF(images); i++) {
            if (images[i] != TR_MODEL_NONE) {
                used[images[i]] = true;
            }
        }
    }
    for (uint32_t i = 0; i < model->image_count; i++) {
        if (!used[i]) {
            tr_image_release(model->images[i]);
            model->images[i] = NULL;
        }
    }
}

// glTF's default material comes last.
void tr_gltf_read_materials(TrGltf *gltf) {
    static const cgltf_material plain = {
        .pbr_metallic_roughness = {.base_color_factor = {1, 1, 1, 1}, .metallic_factor = 1, .roughness_factor = 1},
        .alpha_cutoff = 0.5F};
    static void (*const passes[])(TrGltf *, const cgltf_material *, TrGltfUvSets *,
                                  TrModelMaterial *) = {read_material, read_spec_gloss, read_lesser_textures};
    TrModelData *model = gltf->model;
    size_t count = gltf->data->materials_count;
    model->image_count = (uint32_t)gltf->data->images_count;
    // With room for the two that a conversion makes.
    model->images = tr_alloc_zeroed(model->image_count + 2 * count + 1, sizeof *model->images);
    gltf->image_faults = tr_gltf_scratch(gltf, model->image_count, sizeof *gltf->image_faults);
    model->material_count = (uint32_t)count + 1;
    model->materials = tr_alloc_zeroed(count + 1, sizeof *model->materials);
    gltf->uv_sets = tr_gltf_scratch(gltf, count + 1, sizeof *gltf->uv_sets);
    for (size_t pass = 0; pass < TR_COUNT_OF(passes); pass++) {
        for (size_t i = 0; i <= count && !gltf->failed; i++) {
            tr_gltf_enter(gltf, "materials", i);
            passes[pass](gltf, i < count ? &gltf->data->materials[i] : &plain, &gltf->uv_sets[i], &model->materials[i]);
        }
    }
    if (!gltf->failed) {
        release_unused_images(gltf);
    }
}
