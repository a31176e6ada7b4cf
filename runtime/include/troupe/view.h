// Ways to change the picture and nothing else. They last from level to level.
#ifndef TR_VIEW_H
#define TR_VIEW_H

#include <troupe/maths.h>

/// What the picture shows of meshes and models.
typedef enum TrViewMode {
    TR_VIEW_SHADED,    ///< the game's own look
    TR_VIEW_WIREFRAME, ///< the edges of every triangle, unlit
    TR_VIEW_UNLIT,     ///< colours and textures without lights
    TR_VIEW_NORMALS,   ///< each world-space normal as a colour: (normal + 1) / 2
} TrViewMode;

/// How meshes and models are drawn. A value that is not a mode is ignored.
void tr_engine_set_view_mode(TrEngine *engine, TrViewMode mode);
TrViewMode tr_engine_view_mode(const TrEngine *engine);

/// Draws every collider's outline over the world: red if it blocks, green if it overlaps, and otherwise grey.
void tr_engine_show_colliders(TrEngine *engine, bool shown);
bool tr_engine_colliders_shown(const TrEngine *engine);

/// Whether the world's edges are smoothed, with four samples to a pixel. They are, to begin with.
void tr_engine_set_antialiasing(TrEngine *engine, bool smoothed);
bool tr_engine_antialiasing(const TrEngine *engine);

/// An OpenGL function of any type.
typedef void (*TrGlFunction)(void);

/// Finds an OpenGL function by name. Cast it to the function's own type, or give this to a loader such as glad.
typedef TrGlFunction (*TrGlLoader)(const char *name);

/// What a draw hook is told.
typedef struct TrDrawContext {
    const TrWorld *world;
    mat4s view, projection; ///< the camera's, from world space
    int width, height;      ///< of the viewport, in pixels
    TrGlLoader gl_function;
} TrDrawContext;

/// A host's own drawing, for tr_engine_set_draw_hook.
typedef void (*TrDrawHook)(const TrDrawContext *context, void *user);

/// Calls `hook` in each picture of a world, after what is opaque and before what is transparent, to draw with
/// OpenGL 3.3 into the bound framebuffer. It must not change the world. It is never called without a picture. NULL
/// removes it.
void tr_engine_set_draw_hook(TrEngine *engine, TrDrawHook hook, void *user);

#endif
