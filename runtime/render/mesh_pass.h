// Draws a queue of meshes, lit and shaded.
#ifndef TR_RENDER_MESH_PASS_H
#define TR_RENDER_MESH_PASS_H

#include "meshes.h"
#include "queue.h"
#include "renderer.h"

typedef struct TrMeshPass {
    GLuint program, instance_buffer;
} TrMeshPass;

bool tr_mesh_pass_init(TrMeshPass *pass, char *why, size_t why_size);
void tr_mesh_pass_free(TrMeshPass *pass);

// Draws into the current viewport with the bound frame uniforms, and adds its work to `stats`.
void tr_mesh_pass_draw(const TrMeshPass *pass, const TrQueue *queue, const TrMeshes *meshes, TrRenderStats *stats);

#endif
