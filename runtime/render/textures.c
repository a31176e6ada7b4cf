#include "textures.h"

#include "assets/image.h"
#include "systems/assets/assets.h"

enum { CHANNELS = 4, ALPHA = 3 };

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

// The step that thins an image to what the driver takes.
static uint32_t step_to_fit(const TrImageData *image) {
    GLint limit = 1;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return ((image->width > image->height ? image->width : image->height) - 1) / (uint32_t)limit + 1;
}

bool tr_texture_fits(const TrImageData *image) {
    return step_to_fit(image) == 1;
}

GLuint tr_texture_upload(const TrImageData *image, bool srgb) {
    uint32_t step = step_to_fit(image);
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

GLuint tr_texture_upload_holed(const TrImageData *image, float cutoff) {
    size_t step = step_to_fit(image);
    TrImageData copy = thinned(image, (uint32_t)step);
    size_t count = (size_t)copy.width * copy.height;
    for (size_t i = 0; cutoff > 0 && i < count; i++) {
        uint8_t *alpha = &copy.pixels[i * CHANNELS + ALPHA];
        *alpha = (float)*alpha / UINT8_MAX >= cutoff ? UINT8_MAX : 0;
    }
    tr_image_color_clear_pixels(&copy);
    GLuint name = tr_texture_upload(&copy, true);
    if (cutoff > 0) { // seen close, the image's own alpha gives a smoother outline
        for (size_t i = 0; i < count; i++) {
            size_t from = (i / copy.width * image->width + i % copy.width) * step;
            copy.pixels[i * CHANNELS + ALPHA] = image->pixels[from * CHANNELS + ALPHA];
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, (GLsizei)copy.width, (GLsizei)copy.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        copy.pixels);
    }
    free(copy.pixels);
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
        *texture = (TrTexture){serial, tr_texture_upload(image, true), tr_image_alpha(image)};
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
