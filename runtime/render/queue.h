// What each pass of a frame draws, sorted and merged into as few draw calls as its order allows.
#ifndef TR_RENDER_QUEUE_H
#define TR_RENDER_QUEUE_H

#include "drawable.h"

typedef struct TrBatch {
    TrDrawState state;
    uint32_t first, count; // in `instances`
    bool lit;              // some instance answers light
} TrBatch;

// A run of the queue's batches.
typedef struct TrPass {
    size_t first, count;
} TrPass;

typedef struct TrQueueEntry {
    uint64_t order[2]; // the second outranks the first
    const TrInstance *instance;
    TrDrawState state;
} TrQueueEntry;

// All zeros is empty. Its arrays are kept from frame to frame.
typedef struct TrQueue {
    TR_ARRAY(TrQueueEntry) entries, sort_buffer;
    TR_ARRAY(TrInstance) instances;
    TR_ARRAY(TrBatch) batches;
} TrQueue;

void tr_queue_clear(TrQueue *queue);

// `depth` is the distance in front of the camera, and orders only what is transparent.
// The instance is read when the pass is finished.
void tr_queue_add(TrQueue *queue, const TrInstance *instance, TrDrawState state, int32_t layer, float depth);

// Batches what has been added since the last pass: by layer, and then from back to front if it is transparent.
TrPass tr_queue_finish_pass(TrQueue *queue);

void tr_queue_free(TrQueue *queue);

#endif
