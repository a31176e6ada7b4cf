// Draws a panorama wherever nothing has been drawn.
#ifndef TR_RENDER_ENVIRONMENT_SKY_PASS_H
#define TR_RENDER_ENVIRONMENT_SKY_PASS_H

#include "render/environment/atmosphere.h"
#include "render/renderer.h"

// All zeros is ready: its shader is compiled at the first sky.
typedef struct TrSkyPass {
    GLuint program, vertex_array;
} TrSkyPass;

// Draws into the current viewport, if there is a sky, and adds its work to `stats`.
void tr_sky_pass_draw(TrSkyPass *pass, const TrAtmosphere *atmosphere, TrRenderStats *stats);

void tr_sky_pass_free(TrSkyPass *pass);

#endif
