// What one picture shows, copied out of the world. The passes read only this.
#ifndef TR_RENDER_SCENE_H
#define TR_RENDER_SCENE_H

#include "lights.h"
#include "line_pass.h"
#include "meshes.h"
#include "queue.h"

// `Frame` in shaders/common.glsl.
typedef struct TrFrameUniforms {
    float view_projection[4][4]; // not a mat4s, whose alignment depends on the instruction set
    vec4s camera_back;
    TrLights lights;
} TrFrameUniforms;

typedef struct TrScene {
    TrFrameUniforms uniforms;
    TrQueue queue;
    TrLines lines;
} TrScene;

// Replaces the scene with what the camera has to draw of the world.
void tr_scene_gather(TrScene *scene, TrMeshes *meshes, const TrWorld *world, const TrCamera *camera);

#endif
