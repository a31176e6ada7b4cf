// A material's textures, and the images that they use.
#include "assets/image.h"
#include "assets/model/gltf.h"

enum { FILTER_NEAREST = 9728, FILTER_LINEAR = 9729, WRAP_CLAMP = 33071, WRAP_MIRROR = 33648 };

static TrImageData *decode_image(TrGltf *gltf, const cgltf_image *image) {
    TrGltfBytes bytes = image->uri ? tr_gltf_fetch(gltf, image->uri) : tr_gltf_view(gltf, image->buffer_view);
    if (!image->uri) {
        tr_gltf_spend(gltf, &gltf->bytes, bytes.size, TR_GLTF_MAX_BYTES, "bytes of buffers and images");
    }
    TrString cause = {0};
    TrImageData *data = gltf->failed ? NULL : tr_image_decode(bytes.start, bytes.size, &cause);
    if (!data) {
        tr_gltf_fail(gltf, "%s", tr_str(cause));
    } else if (!tr_gltf_spend(gltf, &gltf->pixels, (size_t)data->width * data->height, TR_GLTF_MAX_PIXELS, "pixels")) {
        tr_image_release(data);
        data = NULL;
    }
    tr_string_free(&cause);
    return data;
}

static int32_t read_image(TrGltf *gltf, const cgltf_image *image) {
    const char *section = gltf->section;
    size_t item = gltf->item, index = cgltf_image_index(gltf->data, image);
    TrImageData **data = &gltf->model->images[index];
    // A fault may be forgiven, and is kept for the next material that asks.
    if (gltf->image_faults[index]) {
        tr_gltf_enter(gltf, NULL, 0);
        tr_gltf_fail(gltf, "%s", gltf->image_faults[index]);
    } else if (!*data) {
        tr_gltf_enter(gltf, "images", index);
        *data = decode_image(gltf, image);
        if (!*data) {
            gltf->image_faults[index] = tr_duplicate_text(tr_str(*gltf->cause));
            TR_PUSH(gltf->scratch, gltf->image_faults[index]);
        }
    }
    tr_gltf_enter(gltf, section, item);
    return *data ? (int32_t)index : TR_MODEL_NONE;
}

static int32_t choose_image(TrGltf *gltf, const cgltf_texture *texture) {
    int32_t image = texture->webp_image ? read_image(gltf, texture->webp_image) : TR_MODEL_NONE;
    if (image == TR_MODEL_NONE && texture->image) {
        tr_gltf_forgive(gltf, "a WebP image, for which its fallback stands in");
        return read_image(gltf, texture->image);
    }
    if (!texture->webp_image) {
        tr_gltf_omit(gltf, "a texture that has no PNG, JPEG or WebP image");
    }
    return image;
}

static TrModelWrap wrap_of(int code) {
    return code == WRAP_CLAMP ? TR_MODEL_WRAP_CLAMP : code == WRAP_MIRROR ? TR_MODEL_WRAP_MIRROR : TR_MODEL_WRAP_REPEAT;
}

static uint32_t claim_uv_set(TrGltf *gltf, TrGltfUvSets *uv_sets, int set) {
    uint32_t at = 0;
    while (at < uv_sets->count && uv_sets->sets[at] != set) {
        at++;
    }
    if (at == TR_MODEL_MAX_UV_SETS) {
        tr_gltf_omit(gltf, "a material's texture coordinates past its first %d sets", TR_MODEL_MAX_UV_SETS);
        return 0;
    }
    uv_sets->sets[at] = set;
    uv_sets->count += at == uv_sets->count;
    return at;
}

TrModelTexture tr_gltf_read_texture(TrGltf *gltf, const cgltf_texture_view *view, TrGltfUvSets *uv_sets) {
    TrModelTexture texture = {.image = TR_MODEL_NONE, .to_u = {{1, 0, 0}}, .to_v = {{0, 1, 0}}};
    if (view->texture && !gltf->failed) {
        texture.image = choose_image(gltf, view->texture);
    }
    if (!view->texture || texture.image == TR_MODEL_NONE) {
        return texture;
    }
    const cgltf_sampler *sampler = view->texture->sampler;
    if (sampler) {
        texture.wrap_u = wrap_of(sampler->wrap_s);
        texture.wrap_v = wrap_of(sampler->wrap_t);
        texture.nearest = sampler->mag_filter == FILTER_NEAREST;
        texture.no_mipmaps = sampler->min_filter == FILTER_NEAREST || sampler->min_filter == FILTER_LINEAR;
    }
    const cgltf_texture_transform *transform = &view->transform;
    texture.uv_set = claim_uv_set(gltf, uv_sets, transform->has_texcoord ? transform->texcoord : view->texcoord);
    if (view->has_transform) {
        float cosine = cosf(transform->rotation), sine = sinf(transform->rotation);
        texture.to_u = tr_vec3(cosine * transform->scale[0], sine * transform->scale[1], transform->offset[0]);
        texture.to_v = tr_vec3(-sine * transform->scale[0], cosine * transform->scale[1], transform->offset[1]);
    }
    return texture;
}

int32_t tr_gltf_new_image(TrGltf *gltf, uint32_t width, uint32_t height) {
    TrModelData *model = gltf->model;
    if (!tr_gltf_spend(gltf, &gltf->made_pixels, (size_t)width * height, TR_GLTF_MAX_PIXELS, "pixels")) {
        return TR_MODEL_NONE;
    }
    TrImageData *image = tr_alloc_zeroed(1, sizeof *image);
    *image = (TrImageData){.width = width, .height = height, .pixels = tr_alloc_zeroed((size_t)width * height, 4)};
    model->images[model->image_count] = image;
    return (int32_t)model->image_count++;
}
