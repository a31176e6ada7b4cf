#include "textures.h"

enum { CHANNELS = 4 };

static bool is_translucent(const TrImageData *image) {
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++) {
        if (image->pixels[i * CHANNELS + 3] != UINT8_MAX) {
            return true;
        }
    }
    return false;
}

// Every `step`th pixel each way. The caller frees them.
static TrImageData thinned(const TrImageData *image, uint32_t step) {
    TrImageData result = {.width = (image->width + step - 1) / step, .height = (image->height + step - 1) / step};
    result.pixels = tr_alloc_zeroed((size_t)result.width * result.height, CHANNELS);
    uint8_t *to = result.pixels;
    for (size_t y = 0; y < image->height; y += step) {
        for (size_t x = 0; x < image->width; x += step) {
            for (size_t channel = 0; channel < CHANNELS; channel++) {
                *to++ = image->pixels[(y * image->width + x) * CHANNELS + channel];
            }
        }
    }
    return result;
}

GLuint tr_texture_upload(const TrImageData *image, bool srgb) {
    GLint limit = 1;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    uint32_t step = ((image->width > image->height ? image->width : image->height) - 1) / (uint32_t)limit + 1;
    TrImageData fitted = step > 1 ? thinned(image, step) : *image;
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, (GLsizei)fitted.width, (GLsizei)fitted.height, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, fitted.pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (step > 1) {
        free(fitted.pixels);
    }
    return name;
}

static void release(TrTexture *texture) {
    glDeleteTextures(1, &texture->name);
    *texture = (TrTexture){0};
}

TrTexture tr_textures_find(TrTextures *textures, const TrEngine *engine, TrAsset asset) {
    const TrImageData *image = asset > 0 ? tr_assets_image(engine, asset) : NULL;
    if (!image) {
        return (TrTexture){0};
    }
    while (textures->loaded.count <= (size_t)asset) {
        TR_PUSH(textures->loaded, (TrTexture){0});
    }
    TrTexture *texture = &textures->loaded.items[asset];
    uint64_t serial = tr_assets_serial(engine, asset);
    if (texture->serial != serial) {
        release(texture);
        *texture = (TrTexture){serial, tr_texture_upload(image, true), is_translucent(image)};
    }
    return *texture;
}

void tr_textures_sweep(TrTextures *textures, const TrEngine *engine) {
    for (size_t i = 0; i < textures->loaded.count; i++) {
        TrTexture *texture = &textures->loaded.items[i];
        if (texture->name && texture->serial != tr_assets_serial(engine, (TrAsset)i)) {
            release(texture);
        }
    }
}

void tr_textures_free(TrTextures *textures) {
    for (size_t i = 0; i < textures->loaded.count; i++) {
        release(&textures->loaded.items[i]);
    }
    free(textures->loaded.items);
    *textures = (TrTextures){0};
}
