// Draws an engine's world with OpenGL 3.3 or ES 3.0. It changes nothing in the world.
// Every call needs the context that the renderer was created in to be current.
#ifndef TR_RENDER_RENDERER_H
#define TR_RENDER_RENDERER_H

#include <troupe/view.h>

typedef struct TrRenderer TrRenderer;
struct TrCanvas;

// The work of one picture.
typedef struct TrRenderStats {
    uint32_t draw_calls; // this and the triangles leave out shadows
    uint64_t triangles;
    uint32_t shadow_draw_calls;
    uint32_t actors_visited; // read from the world, rather than kept from an earlier picture
    uint32_t models_posed;
    uint32_t drawables; // in view or not
} TrRenderStats;

// NULL, with the reason in `why`, if the context will not do.
TrRenderer *tr_renderer_create(TrGlLoader loader, char *why, size_t why_size);

// Takes NULL too.
void tr_renderer_destroy(TrRenderer *renderer);

// Fills the bound framebuffer, which is of this size in pixels and not multisampled, with the letterboxed picture.
void tr_renderer_draw(TrRenderer *renderer, const TrEngine *engine, int width, int height);

// Before the first of many pictures. If the game has lamps, each lit shader then allows for them from the start, which
// spares compiling it twice.
void tr_renderer_expect_play(TrRenderer *renderer, const TrGame *game);

// After a picture: if it is a level's first, or assets have come or gone, compiles the shaders and sends the files that
// the level may come to need, so that no later picture waits for them. Otherwise it does nothing.
void tr_renderer_prepare(TrRenderer *renderer, const TrEngine *engine);

// Paints, in logical units, over the picture that tr_renderer_draw left in the bound framebuffer.
void tr_renderer_draw_overlay(TrRenderer *renderer, const TrEngine *engine, int width, int height,
                              void (*paint)(struct TrCanvas *canvas, void *user), void *user);

// Lets go of every texture, model and fixed actor. A renderer that has drawn one engine needs this before it draws
// another.
void tr_renderer_forget_assets(TrRenderer *renderer);

// The same for an engine that has the last one's assets, under the same serial numbers: those stay on the GPU.
void tr_renderer_forget_actors(TrRenderer *renderer);

// How many programs have been compiled for meshes, models and particles.
size_t tr_renderer_programs(const TrRenderer *renderer);

// Of the last picture drawn.
TrRenderStats tr_renderer_stats(const TrRenderer *renderer);

// How many textures, buffers, vertex arrays, framebuffers and renderbuffers the context holds, by asking the driver.
// It is slow: for finding leaks.
size_t tr_renderer_gl_objects(const TrRenderer *renderer);

#endif
