#include "render/environment/environments.h"

#include "render/environment/panorama.h"
#include "render/textures.h"
#include "systems/assets/assets.h"

// Light of any brightness, in four bytes to a texel.
static void upload_light(GLint level, uint32_t width, uint32_t height, const void *floats) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGB9_E5, (GLsizei)width, (GLsizei)height, 0, GL_RGB, GL_FLOAT, floats);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
}

static void upload_blurred(GLint level, const TrPanorama *panorama, float spread) {
    TrPanorama blurred = tr_panorama_blurred(panorama, spread);
    upload_light(level, blurred.width, blurred.height, blurred.texels);
    free(blurred.texels);
}

// It is left bound.
static GLuint new_texture(void) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return name;
}

static GLuint upload_sky(const TrImageData *image) {
    if (image->radiance && tr_texture_fits(image)) {
        GLuint name = new_texture();
        upload_light(0, image->width, image->height, image->radiance);
        return name;
    }
    GLuint name = tr_texture_upload(image, true);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return name;
}

static TrEnvironment upload(const TrImageData *image, uint64_t serial) {
    TrEnvironment environment = {.serial = serial, .sky = upload_sky(image)};
    TrPanorama panorama = tr_panorama_of(image);
    while (panorama.width >> environment.last_level > TR_PANORAMA_NARROWEST) {
        environment.last_level++;
    }
    environment.mirrored = new_texture();
    for (int level = 0; level <= environment.last_level; level++) {
        if (level) {
            TrPanorama halved = tr_panorama_halved(&panorama);
            free(panorama.texels);
            panorama = halved;
        }
        if (panorama.width > TR_PANORAMA_WIDEST_BLURRED) {
            upload_light(level, panorama.width, panorama.height, panorama.texels);
        } else {
            upload_blurred(level, &panorama, exp2f(TR_SPREAD_DOUBLINGS * (float)(level - environment.last_level - 1)));
        }
    }
    environment.scattered = new_texture();
    upload_blurred(0, &panorama, 1);
    free(panorama.texels);
    return environment;
}

static void release(TrEnvironment *environment) {
    const GLuint textures[] = {environment->sky, environment->mirrored, environment->scattered};
    glDeleteTextures(TR_COUNT_OF(textures), textures);
    *environment = (TrEnvironment){0};
}

TrEnvironment tr_environments_find(TrEnvironments *environments, const TrEngine *engine, TrAsset asset) {
    const TrImageData *image = tr_assets_image(engine, asset);
    if (!image) {
        return (TrEnvironment){0};
    }
    while (environments->count <= (size_t)asset) {
        TR_PUSH(*environments, (TrEnvironment){0});
    }
    TrEnvironment *environment = &environments->items[asset];
    uint64_t serial = tr_assets_serial(engine, asset);
    if (environment->serial != serial) {
        release(environment);
        *environment = upload(image, serial);
    }
    return *environment;
}

void tr_environments_sweep(TrEnvironments *environments, const TrEngine *engine) {
    for (size_t i = 0; i < environments->count; i++) {
        TrEnvironment *environment = &environments->items[i];
        if (environment->serial && environment->serial != tr_assets_serial(engine, (TrAsset)i)) {
            release(environment);
        }
    }
}

void tr_environments_free(TrEnvironments *environments) {
    for (size_t i = 0; i < environments->count; i++) {
        release(&environments->items[i]);
    }
    free(environments->items);
    *environments = (TrEnvironments){0};
}
