// The meshes that a frame draws, sorted and merged into as few draw calls as their order allows.
#ifndef TR_RENDER_QUEUE_H
#define TR_RENDER_QUEUE_H

#include "base/memory.h"

#include <troupe/object.h>

// Everything that may differ within one draw call. shaders/mesh_vertex.glsl reads it.
typedef struct TrInstance {
    vec3s position; // relative to the camera
    float stretch;  // how far each half of a capsule moves along Y, before scaling
    versors rotation;
    vec3s scale;
    float smooth; // 0 for flat shading
    vec4s color;  // sRGB, with every opacity folded into its alpha
    vec3s emissive;
    float kind, metalness, roughness;
} TrInstance;

// Everything that may not.
typedef struct TrDrawState {
    unsigned mesh : 26;
    unsigned side : 2; // a TrSide
    unsigned mirrored : 1;
    unsigned wireframe : 1;
    unsigned transparent : 1;
} TrDrawState;

typedef struct TrBatch {
    TrDrawState state;
    uint32_t first, count; // in `instances`
} TrBatch;

typedef struct TrQueueEntry {
    uint64_t order;
    uint32_t instance; // in `added`
    TrDrawState state;
} TrQueueEntry;

// All zeros is empty. Its arrays are kept from frame to frame.
typedef struct TrQueue {
    TR_ARRAY(TrInstance) added, instances;
    TR_ARRAY(TrQueueEntry) entries, sort_buffer;
    TR_ARRAY(TrBatch) batches;
} TrQueue;

void tr_queue_clear(TrQueue *queue);

// `depth` is the distance in front of the camera, and orders only what is transparent.
void tr_queue_add(TrQueue *queue, const TrInstance *instance, TrDrawState state, int32_t layer, float depth);

// Fills `instances` and `batches`: opaque meshes by layer, then transparent ones by layer and from back to front.
void tr_queue_finish(TrQueue *queue);

void tr_queue_free(TrQueue *queue);

#endif
