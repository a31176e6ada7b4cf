// What each pass of a frame draws, sorted and merged into as few draw calls as its order allows.
#ifndef TR_RENDER_QUEUE_H
#define TR_RENDER_QUEUE_H

#include "base/sort.h"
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
    TrDrawState state;
    int32_t layer;
    float depth; // in front of the camera; it orders only what is transparent
    bool lit;
    uint32_t count;
    uint32_t run; // groups that tie share one, so that their members are drawn in the order that they came in
} TrQueueGroup;

typedef struct TrQueueEntry {
    uint32_t drawable;
    union {
        uint32_t group;
        uint32_t place; // in `drawn`, once the pass is being finished
    };
} TrQueueEntry;

// All zeros is empty. Its arrays are kept from frame to frame.
typedef struct TrQueue {
    TR_ARRAY(TrQueueEntry) entries;
    TR_ARRAY(TrQueueGroup) groups;
    TR_ARRAY(uint32_t) filled; // the groups that have members
    TrOrder order;             // of those
    TR_ARRAY(uint32_t) runs;   // where the next member of each goes in `drawn`
    TR_ARRAY(uint32_t) drawn;  // the `instance` of each drawable, pass after pass
    TR_ARRAY(TrBatch) batches;
} TrQueue;

void tr_queue_clear(TrQueue *queue);

// Gives its number. Each pass counts them from 0.
uint32_t tr_queue_add_group(TrQueue *queue, TrQueueGroup group);

static inline void tr_queue_add(TrQueue *queue, uint32_t group, size_t drawable) {
    queue->groups.items[group].count++;
    TR_PUSH(queue->entries, (TrQueueEntry){.drawable = (uint32_t)drawable, .group = group});
}

// Batches what has been added since the last pass: by layer, and then from back to front if it is transparent.
TrPass tr_queue_finish_pass(TrQueue *queue);

void tr_queue_free(TrQueue *queue);

#endif
