// What one picture shows, copied out of the world. The passes read only this.
#ifndef TR_RENDER_SCENE_H
#define TR_RENDER_SCENE_H

#include "line_pass.h"
#include "meshes.h"
#include "models.h"
#include "queue.h"
#include "shadows.h"
#include "textures.h"

// `Frame` in shaders/common.glsl.
typedef struct TrFrameUniforms {
    float view_projection[4][4]; // not a mat4s, whose alignment depends on the instruction set
    vec4s camera_back;
    TrShadow shadows[TR_MAX_SHADOWS];
    TrLights lights;
} TrFrameUniforms;

// What is kept on the GPU from picture to picture.
typedef struct TrResources {
    TrMeshes meshes;
    TrTextures textures;
    TrModels models;
} TrResources;

enum { TR_RECENT_LOOK_BITS = 10 };

// All zeros is empty.
typedef struct TrScene {
    TrViewMode mode;
    TrViewpoint view;
    TrFrameUniforms uniforms;
    TrDrawables drawables;                           // in view or not, since either may cast a shadow
    uint32_t recent_looks[1 << TR_RECENT_LOOK_BITS]; // by a hash of its key, a look that may be the one sought
    bool sees_transparent;
    bool may_have_screen; // false spares the screen pass a second walk through every actor
    TrJoints joints;
    TR_ARRAY(mat4s) node_matrices; // of the model in hand
    TrQueue queue;
    TrPass opaque, transparent;
    TrShadowMaps shadow_maps;
    TrLines lines;
} TrScene;

// Replaces the scene with what the world's camera has to draw.
void tr_scene_gather(TrScene *scene, TrResources *resources, TrWorld *world);

void tr_scene_free(TrScene *scene);

#endif
