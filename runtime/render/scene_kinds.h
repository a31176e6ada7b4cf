// The component classes that are drawn in the world. A game's subclass is drawn as the built-in class that it extends.
#ifndef TR_RENDER_SCENE_KINDS_H
#define TR_RENDER_SCENE_KINDS_H

#include "scene.h"

// Each line names a class, and the function that adds one of them, with its bounds, to the scene. The function is
// called once in each picture for each such component that is alive, enabled and visible, but see scenery/scenery.h.
#define TR_SCENE_KINDS(KIND)                               \
    KIND(TrMeshComponent, tr_scene_add_mesh)               \
    KIND(TrModelComponent, tr_scene_add_model)             \
    KIND(TrEmitterComponent, tr_scene_add_emitter)         \
    KIND(TrLightComponent, tr_scene_add_light)             \
    KIND(TrEnvironmentComponent, tr_scene_add_environment) \
    KIND(TrFogComponent, tr_scene_add_fog)

#define TR_DECLARE_SCENE_KIND(T, add) \
    void add(TrScene *scene, TrResources *resources, const TrEngine *engine, const T *component);
TR_SCENE_KINDS(TR_DECLARE_SCENE_KIND)

#endif
