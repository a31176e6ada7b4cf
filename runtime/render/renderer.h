// Draws an engine's world with OpenGL 3.3. It changes nothing in the world.
// Every call needs the context that the renderer was created in to be current.
#ifndef TR_RENDER_RENDERER_H
#define TR_RENDER_RENDERER_H

#include <troupe/types.h>

typedef struct TrRenderer TrRenderer;

typedef void (*TrGlFunction)(void);
typedef TrGlFunction (*TrGlLoader)(const char *name);

// The work of one picture.
typedef struct TrRenderStats {
    uint32_t draw_calls;
    uint64_t triangles;
} TrRenderStats;

// NULL, with the reason in `why`, if the context will not do.
TrRenderer *tr_renderer_create(TrGlLoader loader, char *why, size_t why_size);

// Takes NULL too.
void tr_renderer_destroy(TrRenderer *renderer);

// Fills the bound framebuffer, which is of this size in pixels and has a depth buffer, with the letterboxed picture.
void tr_renderer_draw(TrRenderer *renderer, const TrEngine *engine, int width, int height);

// Of the last picture drawn.
TrRenderStats tr_renderer_stats(const TrRenderer *renderer);

#endif
