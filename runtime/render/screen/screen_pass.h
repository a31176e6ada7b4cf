// Draws screen components, or a host's own painting, over the picture in the bound framebuffer.
#ifndef TR_RENDER_SCREEN_PASS_H
#define TR_RENDER_SCREEN_PASS_H

#include "render/renderer.h"
#include "render/screen/batch.h"
#include "render/screen/glyph_atlas.h"
#include "render/textures.h"
#include "systems/screen/screen.h"
#include "systems/view/letterbox.h"

typedef struct TrScreenPass {
    TrCanvas canvas;
    TrScreenOrder order;
    TrScreenBatch batch;
    TrGlyphAtlas atlas;
} TrScreenPass;

// `pass` starts as all zeros, and may be freed whether or not this ran or succeeded.
bool tr_screen_pass_init(TrScreenPass *pass, char *why, size_t why_size);
void tr_screen_pass_free(TrScreenPass *pass);

// Each sets the viewport to `picture` and all the state that it needs, and adds its work to `stats`.
void tr_screen_pass_draw(TrScreenPass *pass, const TrEngine *engine, const TrScreenActors *actors, TrTextures *textures,
                         TrLetterbox picture, TrRenderStats *stats);
void tr_screen_pass_paint(TrScreenPass *pass, const TrEngine *engine, TrTextures *textures, TrLetterbox picture,
                          void (*paint)(TrCanvas *canvas, void *user), void *user, TrRenderStats *stats);

#endif
