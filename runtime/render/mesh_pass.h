// Draws a scene's batches of meshes and models, into the picture or into a shadow map.
#ifndef TR_RENDER_MESH_PASS_H
#define TR_RENDER_MESH_PASS_H

#include "mesh_programs.h"
#include "renderer.h"
#include "scene.h"

// Few enough to stay in the processor's nearest cache on their way to the driver.
enum { TR_STAGED_INSTANCES = 256 };

typedef struct TrMeshPass {
    TrMeshPrograms programs;
    GLuint instance_buffer, joint_texture;
    GLuint samplers[TR_TILINGS];
    size_t instance_capacity, joint_rows;
    GLuint shadow_texture;    // the shadow pass's
    unsigned standing_lights; // sorts that every lit program is to have, shining or not
    bool makes_do;            // with a program for more sorts of light than shine, sooner than compile
    TrInstance staged[TR_STAGED_INSTANCES];
} TrMeshPass;

void tr_mesh_pass_init(TrMeshPass *pass);
void tr_mesh_pass_free(TrMeshPass *pass);

// Sends the scene's instances and joints, which all its passes share.
void tr_mesh_pass_upload(TrMeshPass *pass, const TrScene *scene);

// The features of a program for what is lit in the scene.
unsigned tr_light_features(const TrMeshPass *pass, const TrScene *scene);

// Each draws into the current viewport with the bound frame uniforms.
void tr_mesh_pass_draw(TrMeshPass *pass, const TrScene *scene, TrPass batches, TrRenderStats *stats);
void tr_mesh_pass_draw_casters(TrMeshPass *pass, const TrScene *scene, const TrShadowMap *map);

// Draws the `opaque` batches with programs for exactly these light features, whatever lights the scene has.
void tr_mesh_pass_rehearse(TrMeshPass *pass, const TrScene *scene, unsigned lights);

#endif
