// The particles of one picture. A cloud is those of one emitter, and sorts as one transparent thing. No particle is
// worked out here: the vertex shader does that from a table, which has a look for each cloud and a row for each run.
#ifndef TR_RENDER_PARTICLES_CLOUDS_H
#define TR_RENDER_PARTICLES_CLOUDS_H

#include "render/queue.h"

enum { TR_PARTICLE_TEXTURES = 8, TR_PARTICLE_TABLE_WIDTH = 2048 }; // as shaders/particle_*.glsl have them

// shaders/particle_vertex.glsl reads both of these, a vec4 to a texel.
typedef struct TrParticleLook {
    vec4s area;      // half its size along each axis; w: a TrEmitterShapeKind
    vec4s aim;       // turns +Z to the direction
    vec4s gravity;   // w: drag
    vec4s flight;    // life, speed, size, spin
    vec4s variation; // of the first three of those; w: the cosine of the spread
    vec4s finish;    // how many colours follow, how many sizes follow those, 1 if additive, 1 if fogged
} TrParticleLook;

typedef struct TrParticleRow {
    vec4s key;                           // its place in the draw, its look's texel, and its number's two halves
    vec4s first, last;                   // births, relative to the camera; w: the age
    vec4s first_rotation, last_rotation; // in one hemisphere
    vec4s counts;                        // those that have ended, those that have not, and its texture's slot or -1
} TrParticleRow;

typedef struct TrCloud {
    int32_t layer;
    float depth;
    GLuint texture; // 0 for the soft dot
    uint32_t first_row, row_count;
} TrCloud;

typedef struct TrParticleDraw {
    size_t batch;                  // in the queue
    uint32_t first_row, row_count; // the first is a texel of the table
    uint32_t particles, texture_count;
    GLuint textures[TR_PARTICLE_TEXTURES];
} TrParticleDraw;

// All zeros is empty.
typedef struct TrClouds {
    TR_ARRAY(TrCloud) seen;
    TR_ARRAY(TrParticleRow) rows; // of those, until they are put in order in the table
    TR_ARRAY(vec4s) table;
    TR_ARRAY(TrParticleDraw) draws; // in order
    uint32_t particles;
} TrClouds;

// Clouds that are neighbours in the queue share a batch, which no mesh can be in.
static inline bool tr_batch_is_clouds(const TrBatch *batch) {
    return !batch->state.vertex_array;
}

void tr_clouds_clear(TrClouds *clouds);
void tr_clouds_free(TrClouds *clouds);

// Adds them to the pass that is being queued.
void tr_clouds_queue(const TrClouds *clouds, TrQueue *queue);

// Once that pass is finished, makes draws of its batches of clouds. Their places in `drawn` then name instance 0.
void tr_clouds_plan(TrClouds *clouds, TrQueue *queue, TrPass pass);

#endif
