// Draws a scene's clouds of particles.
#ifndef TR_RENDER_PARTICLES_PARTICLE_PASS_H
#define TR_RENDER_PARTICLES_PARTICLE_PASS_H

#include "render/renderer.h"
#include "render/scene.h"

typedef struct TrParticleProgram {
    bool tried;
    GLuint name;
    GLint rows, right, up;
} TrParticleProgram;

// For no texture, for one, and for several, which a software renderer is much slower to choose among.
enum { TR_PARTICLE_PROGRAMS = 3 };

// All zeros is ready. It makes nothing until it has particles to draw.
typedef struct TrParticlePass {
    TrParticleProgram programs[TR_PARTICLE_PROGRAMS];
    GLuint vertex_array, table, sampler;
    size_t table_height;
} TrParticlePass;

void tr_particle_pass_free(TrParticlePass *pass);

// Sends the table, which all the scene's draws share.
void tr_particle_pass_upload(TrParticlePass *pass, const TrClouds *clouds);

// Draws into the current viewport with the bound frame uniforms.
void tr_particle_pass_draw(TrParticlePass *pass, const TrParticleDraw *draw, const TrViewpoint *view,
                           TrRenderStats *stats);

// Compiles the program for so many textures, and draws nothing with it, since drivers put off some work until then.
void tr_particle_pass_rehearse(TrParticlePass *pass, uint32_t texture_count, GLuint texture);

// How many have been compiled.
size_t tr_particle_pass_programs(const TrParticlePass *pass);

#endif
