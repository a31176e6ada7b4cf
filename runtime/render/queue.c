#include "queue.h"

#include <troupe/object.h>

#include <string.h>

enum { DIGITS = 256 };

// Equal only for states that can share a draw call. Drivers count their names up from 1, so 28 bits hold one.
static uint64_t state_bits(TrDrawState state) {
    return (uint64_t)state.vertex_array << 36 | (uint64_t)state.texture << 8 | (uint64_t)state.side << 4 |
           (uint64_t)state.skinned << 3 | (uint64_t)state.mirrored << 2 | (uint64_t)state.wireframe << 1 |
           (uint64_t)state.transparent;
}

// Falls as the depth rises, through negative depths too.
static uint32_t nearness_bits(float depth) {
    uint32_t bits = 0;
    memcpy(&bits, &depth, sizeof bits);
    return bits >> 31 ? bits : bits ^ INT32_MAX;
}

// A stable radix sort, since qsort allocates. It skips the bytes that all entries share, which is most.
static void sort_entries(TrQueue *queue, int key) {
    size_t count = queue->entries.count;
    TR_RESERVE(queue->sort_buffer, count);
    TrQueueEntry *from = queue->entries.items;
    TrQueueEntry *to = queue->sort_buffer.items;
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++) {
        varying |= from[i].order[key] ^ from[0].order[key];
    }
    for (int shift = 0; shift < 64; shift += 8) {
        if ((varying >> shift) % DIGITS == 0) {
            continue;
        }
        size_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(from[i].order[key] >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[(from[i].order[key] >> shift) % DIGITS]++] = from[i];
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
    queue->instances.count = queue->entries.count = queue->batches.count = 0;
}

void tr_queue_add(TrQueue *queue, const TrInstance *instance, TrDrawState state, int32_t layer, float depth) {
    uint64_t within_layer = state.transparent ? nearness_bits(depth) : state_bits(state);
    TR_PUSH(queue->entries, (TrQueueEntry){{within_layer, (uint64_t)((int64_t)layer - INT32_MIN)}, instance, state});
}

TrPass tr_queue_finish_pass(TrQueue *queue) {
    sort_entries(queue, 0);
    sort_entries(queue, 1);
    size_t first = queue->batches.count;
    const TrQueueEntry *entries = queue->entries.items;
    for (size_t i = 0; i < queue->entries.count; i++) {
        if (i == 0 || state_bits(entries[i].state) != state_bits(entries[i - 1].state)) {
            TR_PUSH(queue->batches, (TrBatch){.state = entries[i].state, .first = (uint32_t)queue->instances.count});
        }
        TrBatch *batch = &queue->batches.items[queue->batches.count - 1];
        batch->count++;
        batch->lit |= entries[i].instance->kind != (float)TR_MATERIAL_BASIC;
        TR_PUSH(queue->instances, *entries[i].instance);
    }
    queue->entries.count = 0;
    return (TrPass){first, queue->batches.count - first};
}

void tr_queue_free(TrQueue *queue) {
    free(queue->instances.items);
    free(queue->entries.items);
    free(queue->sort_buffer.items);
    free(queue->batches.items);
}
