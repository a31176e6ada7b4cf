#include "scene_kinds.h"

void tr_scene_add_light(TrScene *scene, TrResources *resources, const TrEngine *engine,
                        const TrLightComponent *component) {
    (void)resources;
    (void)engine;
    tr_lights_add(&scene->uniforms.lights, component, &scene->view);
}
