#include "render/model/models.h"

#include "render/finite.h"
#include "render/textures.h"
#include "systems/assets/assets.h"

static GLuint sampler_for(TrModels *models, const TrModelTexture *texture) {
    static const GLint WRAPS[TR_WRAP_KINDS] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    GLuint *sampler = &models->samplers[texture->wrap_u][texture->wrap_v][2 * texture->no_mipmaps + texture->nearest];
    if (!*sampler) {
        GLint filter = texture->nearest ? GL_NEAREST : GL_LINEAR;
        glGenSamplers(1, sampler);
        glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_S, WRAPS[texture->wrap_u]);
        glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_T, WRAPS[texture->wrap_v]);
        glSamplerParameteri(*sampler, GL_TEXTURE_MIN_FILTER, texture->no_mipmaps ? filter : GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(*sampler, GL_TEXTURE_MAG_FILTER, filter);
    }
    return *sampler;
}

static TrHoledTexture holed_texture(TrGpuModel *model, const TrModelData *data, int32_t image, float cutoff) {
    for (size_t i = 0; i < model->holed.count; i++) {
        if (model->holed.items[i].image == image && model->holed.items[i].cutoff == cutoff) {
            return model->holed.items[i];
        }
    }
    const TrImageData *pixels = data->images[image];
    TrHoledTexture texture = {image, cutoff, tr_texture_upload_holed(pixels, cutoff), tr_image_alpha(pixels)};
    TR_PUSH(model->holed, texture);
    return texture;
}

static void set_holed_colors(TrSurface *surface, TrGpuModel *model, const TrModelData *data,
                             const TrModelMaterial *material) {
    // Rounded to the steps of the image's own alpha. Each cutoff needs a copy of the image, so this limits how many.
    float cutoff = ceilf(tr_limit(surface->alpha_cutoff / material->color.w, 1) * UINT8_MAX) / UINT8_MAX;
    TrHoledTexture texture = holed_texture(model, data, material->color_texture.image, cutoff);
    surface->textures[TR_MAP_COLOR] = texture.name;
    bool solid = material->color.w >= 1 && texture.alpha != TR_ALPHA_TRANSLUCENT;
    surface->partly_solid = surface->blended && solid;
    surface->cutout = !surface->blended || (solid && texture.alpha == TR_ALPHA_CUTOUT);
}

static TrSurface upload_surface(TrModels *models, TrGpuModel *model, const TrModelData *data,
                                const TrModelMaterial *material) {
    bool all_metal = material->metalness >= 1 && material->metal_rough_texture.image == TR_MODEL_NONE;
    TrSurface surface = {
        .occlusion_strength = material->occlusion_strength,
        .transmission = all_metal ? 0 : material->transmission,
        .alpha_cutoff = material->alpha == TR_MODEL_ALPHA_MASK ? material->alpha_cutoff : 0,
        .normal_scale = material->normal_scale,
        .blended = material->alpha == TR_MODEL_ALPHA_BLEND,
    };
    const TrModelTexture *maps[TR_MAP_COUNT] = {&material->color_texture,       &material->emissive_texture,
                                                &material->metal_rough_texture, &material->normal_texture,
                                                &material->occlusion_texture,   &material->transmission_texture};
    for (int kind = 0; kind < TR_MAP_COUNT; kind++) {
        int32_t image = maps[kind]->image;
        if (image == TR_MODEL_NONE || !data->images[image]) {
            continue;
        }
        surface.places[kind] = (TrMapPlace){maps[kind]->to_u, (float)maps[kind]->uv_set, maps[kind]->to_v, 0};
        surface.samplers[kind] = sampler_for(models, maps[kind]);
        if (kind == TR_MAP_COLOR && (surface.blended || surface.alpha_cutoff > 0)) {
            set_holed_colors(&surface, model, data, material);
            continue;
        }
        bool srgb = kind == TR_MAP_COLOR || kind == TR_MAP_EMISSIVE;
        GLuint *texture = &model->textures[2 * (size_t)image + srgb];
        if (!*texture) {
            *texture = tr_texture_upload(data->images[image], srgb);
        }
        surface.textures[kind] = *texture;
    }
    return surface;
}

static void upload(TrModels *models, TrGpuModel *model, const TrModelData *data) {
    model->primitive_count = data->primitive_count;
    model->texture_count = 2 * (size_t)data->image_count;
    model->primitives = tr_alloc_zeroed(model->primitive_count, sizeof *model->primitives);
    model->surfaces = tr_alloc_zeroed(data->material_count, sizeof *model->surfaces);
    model->textures = tr_alloc_zeroed(model->texture_count, sizeof *model->textures);
    for (uint32_t i = 0; i < data->primitive_count; i++) {
        const TrModelPrimitive *primitive = &data->primitives[i];
        model->primitives[i] = tr_primitive_upload(primitive, &model->surfaces[primitive->material], data->path);
    }
    for (uint32_t i = 0; i < data->material_count; i++) {
        model->surfaces[i] = upload_surface(models, model, data, &data->materials[i]);
    }
}

static void release(TrGpuModel *model) {
    for (size_t i = 0; i < model->primitive_count; i++) {
        tr_primitive_free(&model->primitives[i]);
    }
    glDeleteTextures((GLsizei)model->texture_count, model->textures);
    for (size_t i = 0; i < model->holed.count; i++) {
        glDeleteTextures(1, &model->holed.items[i].name);
    }
    tr_model_shape_free(&model->shape);
    free(model->holed.items);
    free(model->primitives);
    free(model->surfaces);
    free(model->textures);
    *model = (TrGpuModel){0};
}

TrGpuModel *tr_models_load(TrModels *models, const TrEngine *engine, TrAsset asset) {
    const TrModelData *data = tr_assets_model(engine, asset);
    if (!data) {
        return NULL;
    }
    while (models->loaded.count <= (size_t)asset) {
        TR_PUSH(models->loaded, (TrGpuModel){0});
    }
    TrGpuModel *model = &models->loaded.items[asset];
    *model = (TrGpuModel){.serial = tr_assets_serial(engine, asset), .data = data};
    upload(models, model, data);
    tr_model_shape_init(&model->shape, data);
    return model;
}

void tr_models_sweep(TrModels *models, const TrEngine *engine) {
    for (size_t i = 0; i < models->loaded.count; i++) {
        TrGpuModel *model = &models->loaded.items[i];
        if (model->serial && model->serial != tr_assets_serial(engine, (TrAsset)i)) {
            release(model);
        }
    }
}

void tr_models_free(TrModels *models) {
    for (size_t i = 0; i < models->loaded.count; i++) {
        release(&models->loaded.items[i]);
    }
    free(models->loaded.items);
    for (int i = 0; i < TR_WRAP_KINDS * TR_WRAP_KINDS; i++) {
        glDeleteSamplers(TR_FILTER_KINDS, models->samplers[i / TR_WRAP_KINDS][i % TR_WRAP_KINDS]);
    }
    *models = (TrModels){0};
}
