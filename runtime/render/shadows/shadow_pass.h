// Draws a scene's shadow maps, as the layers of one depth texture.
#ifndef TR_RENDER_SHADOWS_SHADOW_PASS_H
#define TR_RENDER_SHADOWS_SHADOW_PASS_H

#include "render/mesh_pass.h"

// All zeros has no maps.
typedef struct TrShadowPass {
    GLuint framebuffer, texture;
    int layers; // the most that any picture has needed
} TrShadowPass;

// Hands the maps to the mesh pass. It changes the framebuffer and the viewport.
void tr_shadow_pass_draw(TrShadowPass *pass, TrMeshPass *meshes, const TrScene *scene, TrRenderStats *stats);

void tr_shadow_pass_free(TrShadowPass *pass);

#endif
