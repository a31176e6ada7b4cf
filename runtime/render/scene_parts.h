// Turns components into a scene's drawables.
#ifndef TR_RENDER_SCENE_PARTS_H
#define TR_RENDER_SCENE_PARTS_H

#include "scene.h"

void tr_scene_add_mesh(TrScene *scene, TrResources *resources, const TrEngine *engine,
                       const TrMeshComponent *component);
void tr_scene_add_model(TrScene *scene, TrResources *resources, const TrEngine *engine,
                        const TrModelComponent *component);

#endif
