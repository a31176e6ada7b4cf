#include "render/shadows/shadow_pass.h"

// With the shader's step along the normal, these keep a surface from shadowing itself.
static const float SLOPE_BIAS = 1.5F;
static const float CONSTANT_BIAS = 8;

static void grow(TrShadowPass *pass, int layers) {
    static const GLint PARAMETERS[][2] = {
        {GL_TEXTURE_MIN_FILTER, GL_LINEAR},
        {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE},
    };
    tr_shadow_pass_free(pass);
    pass->layers = layers;
    glGenTextures(1, &pass->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pass->texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, TR_SHADOW_MAP_SIDE, TR_SHADOW_MAP_SIDE, layers, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    for (size_t i = 0; i < TR_COUNT_OF(PARAMETERS); i++) {
        glTexParameteri(GL_TEXTURE_2D_ARRAY, (GLenum)PARAMETERS[i][0], PARAMETERS[i][1]);
    }
    glGenFramebuffers(1, &pass->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

void tr_shadow_pass_draw(TrShadowPass *pass, TrMeshPass *meshes, const TrScene *scene, TrRenderStats *stats) {
    const TrShadowMaps *maps = &scene->shadow_maps;
    if (!maps->count) {
        return;
    }
    if (maps->count > pass->layers) {
        grow(pass, maps->count);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    glViewport(0, 0, TR_SHADOW_MAP_SIDE, TR_SHADOW_MAP_SIDE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(SLOPE_BIAS, CONSTANT_BIAS);
    for (int i = 0; i < maps->count; i++) {
        if (maps->items[i].needed) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, pass->texture, 0, i);
            glClear(GL_DEPTH_BUFFER_BIT);
            tr_mesh_pass_draw_casters(meshes, scene, &maps->items[i]);
            stats->shadow_draw_calls += (uint32_t)maps->items[i].casters.count;
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    meshes->shadow_texture = pass->texture;
}

void tr_shadow_pass_free(TrShadowPass *pass) {
    glDeleteFramebuffers(1, &pass->framebuffer);
    glDeleteTextures(1, &pass->texture);
    *pass = (TrShadowPass){0};
}
