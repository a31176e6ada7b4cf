// What one picture shows, copied out of the world. The passes read only this.
#ifndef TR_RENDER_SCENE_H
#define TR_RENDER_SCENE_H

#include "line_pass.h"
#include "meshes.h"
#include "queue.h"
#include "render/environment/atmosphere.h"
#include "render/model/models.h"
#include "render/particles/clouds.h"
#include "render/shadows/shadows.h"
#include "systems/screen/screen.h"
#include "textures.h"

// `Frame` in shaders/frame.glsl.
typedef struct TrFrameUniforms {
    float view_projection[4][4]; // not a mat4s, whose alignment depends on the instruction set
    vec4s camera_back;
    TrShadow shadows[TR_MAX_SHADOWS];
    TrAtmosphereUniforms atmosphere;
    TrLights lights;
} TrFrameUniforms;

// What is kept on the GPU from picture to picture.
typedef struct TrResources {
    TrMeshes meshes;
    TrTextures textures;
    TrModels models;
    TrEnvironments environments;
    uint64_t last_scene; // the serial of the last that was begun
} TrResources;

enum { TR_RECENT_LOOK_BITS = 10 };

// Out of view, and not posed unless a shadow map needs it.
typedef struct TrHiddenModel {
    vec4s ball; // relative to the camera; w is its radius
    const TrModelComponent *component;
} TrHiddenModel;

struct TrScenery;

// All zeros is empty.
typedef struct TrScene {
    uint64_t serial;
    TrViewMode mode;
    TrViewpoint view;
    TrFrameUniforms uniforms;
    TrAtmosphere atmosphere;
    TrDrawables drawables;                           // in view or not, since either may cast a shadow
    uint32_t recent_looks[1 << TR_RECENT_LOOK_BITS]; // by a hash of its key, a look that may be the one sought
    bool sees_transparent;
    bool casters_only; // what is in view has all been added
    TrScreenActors screen_actors;
    TR_ARRAY(TrHiddenModel) hidden_models;
    TrJoints joints;
    TrModelPose pose; // of the model in hand
    uint32_t actors_visited, models_posed;
    TrClouds clouds;
    TrQueue queue;
    TrPass opaque, transparent;
    TrShadowMaps shadow_maps;
    TrLines lines;
} TrScene;

// Replaces the scene with what the world's camera has to draw.
void tr_scene_gather(TrScene *scene, struct TrScenery *scenery, TrResources *resources, TrWorld *world);

void tr_scene_free(TrScene *scene);

#endif
