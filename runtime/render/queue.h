// What each pass of a frame draws, sorted and merged into as few draw calls as its order allows.
#ifndef TR_RENDER_QUEUE_H
#define TR_RENDER_QUEUE_H

#include "drawable.h"

typedef struct TrBatch {
    TrDrawState state;
    uint32_t first, count; // in `drawn`
    bool lit;              // some instance answers light
} TrBatch;

// A run of the queue's batches.
typedef struct TrPass {
    size_t first, count;
} TrPass;

// Drawables that sort alike, and so are sorted as one.
typedef struct TrQueueGroup {
    uint64_t order[2]; // the second outranks the first
    TrDrawState state;
    uint32_t count;
    uint32_t next; // where its next member goes in `drawn`
    bool lit;
} TrQueueGroup;

typedef struct TrQueueEntry {
    uint32_t drawable, group;
} TrQueueEntry;

enum { TR_QUEUE_RECENT_BITS = 10 };

// All zeros is empty. Its arrays are kept from frame to frame.
typedef struct TrQueue {
    TR_ARRAY(TrQueueEntry) entries;
    TR_ARRAY(TrQueueGroup) groups;
    TR_ARRAY(uint32_t) sorted, sort_buffer;     // of groups
    uint32_t recent[1 << TR_QUEUE_RECENT_BITS]; // by a hash of its order, a group that may be the one sought
    TR_ARRAY(uint32_t) drawn;                   // the drawable of each instance, pass after pass
    TR_ARRAY(TrBatch) batches;
} TrQueue;

void tr_queue_clear(TrQueue *queue);

// Adds the drawable at `index`, in a state that need not be its own.
// `depth` is the distance in front of the camera, and orders only what is transparent.
void tr_queue_add(TrQueue *queue, const TrDrawables *drawables, size_t index, const TrDrawState *state, int32_t layer,
                  float depth);

// Batches what has been added since the last pass: by layer, and then from back to front if it is transparent.
TrPass tr_queue_finish_pass(TrQueue *queue);

void tr_queue_free(TrQueue *queue);

#endif
