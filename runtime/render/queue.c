#include "queue.h"

#include <string.h>

// An entry's order is, from the top bit: transparent (1), layer (32), and the state or the nearness (31).
enum { LAYER_SHIFT = 31, TRANSPARENT_SHIFT = 63, DIGITS = 256 };

static uint32_t state_bits(TrDrawState state) {
    return (uint32_t)state.mesh << 5 | (uint32_t)state.side << 3 | (uint32_t)state.mirrored << 2 |
           (uint32_t)state.wireframe << 1 | (uint32_t)state.transparent;
}

// Falls as the depth rises, through negative depths too.
static uint32_t nearness_bits(float depth) {
    uint32_t bits = 0;
    memcpy(&bits, &depth, sizeof bits);
    return (bits >> 31 ? bits : bits ^ INT32_MAX) >> 1;
}

// A stable radix sort, since qsort allocates. It skips the bytes that all entries share, so one pass is usual.
static void sort_entries(TrQueue *queue) {
    size_t count = queue->entries.count;
    TR_RESERVE(queue->sort_buffer, count);
    TrQueueEntry *from = queue->entries.items;
    TrQueueEntry *to = queue->sort_buffer.items;
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++) {
        varying |= from[i].order ^ from[0].order;
    }
    for (int shift = 0; shift < 64; shift += 8) {
        if ((varying >> shift) % DIGITS == 0) {
            continue;
        }
        size_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(from[i].order >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[(from[i].order >> shift) % DIGITS]++] = from[i];
        }
        TrQueueEntry *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != queue->entries.items) {
        memcpy(queue->entries.items, from, count * sizeof *from);
    }
}

void tr_queue_clear(TrQueue *queue) {
    queue->added.count = queue->instances.count = queue->entries.count = queue->batches.count = 0;
}

void tr_queue_add(TrQueue *queue, const TrInstance *instance, TrDrawState state, int32_t layer, float depth) {
    uint64_t order = (uint64_t)state.transparent << TRANSPARENT_SHIFT |
                     (uint64_t)((int64_t)layer - INT32_MIN) << LAYER_SHIFT |
                     (state.transparent ? nearness_bits(depth) : state_bits(state));
    TR_PUSH(queue->entries, (TrQueueEntry){order, (uint32_t)queue->added.count, state});
    TR_PUSH(queue->added, *instance);
}

void tr_queue_finish(TrQueue *queue) {
    sort_entries(queue);
    const TrQueueEntry *entries = queue->entries.items;
    for (uint32_t i = 0; i < queue->entries.count; i++) {
        if (i == 0 || state_bits(entries[i].state) != state_bits(entries[i - 1].state)) {
            TR_PUSH(queue->batches, (TrBatch){entries[i].state, i, 0});
        }
        queue->batches.items[queue->batches.count - 1].count++;
        TR_PUSH(queue->instances, queue->added.items[entries[i].instance]);
    }
}

void tr_queue_free(TrQueue *queue) {
    free(queue->added.items);
    free(queue->instances.items);
    free(queue->entries.items);
    free(queue->sort_buffer.items);
    free(queue->batches.items);
}
