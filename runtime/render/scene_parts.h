// Turns components into a scene's drawables.
#ifndef TR_RENDER_SCENE_PARTS_H
#define TR_RENDER_SCENE_PARTS_H

#include "scene.h"

// Room for the next drawable, which counts only once it is passed to tr_scene_keep.
static inline TrDrawable *tr_scene_next(TrScene *scene) {
    TR_RESERVE(scene->drawables, scene->drawables.count + 1);
    return &scene->drawables.items[scene->drawables.count];
}

// Culls it and, if it is opaque, queues it, while it is still in the cache.
void tr_scene_keep(TrScene *scene, TrDrawable *next);

void tr_scene_add_mesh(TrScene *scene, TrResources *resources, const TrEngine *engine,
                       const TrMeshComponent *component);
void tr_scene_add_model(TrScene *scene, TrResources *resources, const TrEngine *engine,
                        const TrModelComponent *component);

#endif
