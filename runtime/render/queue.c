#include "queue.h"

#include <troupe/object.h>

#include <string.h>

enum { DIGITS = 256 };

// Equal only for states that can share a draw call. Drivers count their names up from 1, so 28 bits hold one.
static uint64_t state_bits(const TrDrawState *state) {
    return (uint64_t)state->vertex_array << 36 | (uint64_t)state->texture << 8 | (uint64_t)state->side << 4 |
           (uint64_t)state->skinned << 3 | (uint64_t)state->mirrored << 2 | (uint64_t)state->wireframe << 1 |
           (uint64_t)state->transparent;
}

// Falls as the depth rises, through negative depths too.
static uint32_t nearness_bits(float depth) {
    uint32_t bits = 0;
    memcpy(&bits, &depth, sizeof bits);
    return bits >> 31 ? bits : bits ^ INT32_MAX;
}

// A stable radix sort, since qsort allocates. It skips the bytes that all groups share, which is most.
static void sort_groups(TrQueue *queue, int key) {
    const TrQueueGroup *groups = queue->groups.items;
    size_t count = queue->groups.count;
    TR_RESERVE(queue->sort_buffer, count);
    uint32_t *from = queue->sorted.items;
    uint32_t *to = queue->sort_buffer.items;
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++) {
        varying |= groups[i].order[key] ^ groups[0].order[key];
    }
    for (int shift = 0; shift < 64; shift += 8) {
        if ((varying >> shift) % DIGITS == 0) {
            continue;
        }
        size_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(groups[i].order[key] >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[(groups[from[i]].order[key] >> shift) % DIGITS]++] = from[i];
        }
        uint32_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != queue->sorted.items) {
        memcpy(queue->sorted.items, from, count * sizeof *from);
    }
}

void tr_queue_clear(TrQueue *queue) {
    queue->drawn.count = queue->entries.count = queue->groups.count = queue->batches.count = 0;
}

static uint32_t add_group(TrQueue *queue, const TrDrawState *state, uint64_t within_layer, uint64_t layer) {
    TR_PUSH(queue->groups, (TrQueueGroup){.order = {within_layer, layer}, .state = *state});
    return (uint32_t)queue->groups.count - 1;
}

// A group that has been forgotten is only begun again: the sort brings the two together, in order.
static uint32_t find_group(TrQueue *queue, const TrDrawState *state, uint64_t layer) {
    uint64_t bits = state_bits(state);
    uint32_t *recent = &queue->recent[(bits ^ layer << 20) * 0x9E3779B97F4A7C15U >> (64 - TR_QUEUE_RECENT_BITS)];
    const TrQueueGroup *groups = queue->groups.items;
    if (*recent >= queue->groups.count || groups[*recent].order[0] != bits || groups[*recent].order[1] != layer) {
        *recent = add_group(queue, state, bits, layer);
    }
    return *recent;
}

void tr_queue_add(TrQueue *queue, const TrDrawables *drawables, size_t index, const TrDrawState *state, int32_t layer,
                  float depth) {
    uint64_t rank = (uint64_t)((int64_t)layer - INT32_MIN);
    uint32_t found =
        state->transparent ? add_group(queue, state, nearness_bits(depth), rank) : find_group(queue, state, rank);
    TrQueueGroup *group = &queue->groups.items[found];
    group->count++;
    group->lit |= drawables->items[index].instance.kind != (float)TR_MATERIAL_BASIC;
    TR_PUSH(queue->entries, (TrQueueEntry){(uint32_t)index, found});
}

// Gives each group its place in `drawn`. Neighbours in the same state share a batch.
static void batch_groups(TrQueue *queue) {
    TrBatch *batch = NULL;
    for (size_t i = 0; i < queue->sorted.count; i++) {
        TrQueueGroup *group = &queue->groups.items[queue->sorted.items[i]];
        group->next = (uint32_t)queue->drawn.count;
        queue->drawn.count += group->count;
        if (!batch || state_bits(&group->state) != state_bits(&batch->state)) {
            TR_PUSH(queue->batches, (TrBatch){.state = group->state, .first = group->next});
            batch = &queue->batches.items[queue->batches.count - 1];
        }
        batch->count += group->count;
        batch->lit |= group->lit;
    }
}

TrPass tr_queue_finish_pass(TrQueue *queue) {
    queue->sorted.count = 0;
    for (uint32_t i = 0; i < queue->groups.count; i++) {
        TR_PUSH(queue->sorted, i);
    }
    sort_groups(queue, 0);
    sort_groups(queue, 1);
    size_t first = queue->batches.count;
    TR_RESERVE(queue->drawn, queue->drawn.count + queue->entries.count);
    batch_groups(queue);
    for (size_t i = 0; i < queue->entries.count; i++) {
        TrQueueEntry entry = queue->entries.items[i];
        queue->drawn.items[queue->groups.items[entry.group].next++] = entry.drawable;
    }
    queue->entries.count = queue->groups.count = 0;
    return (TrPass){first, queue->batches.count - first};
}

void tr_queue_free(TrQueue *queue) {
    free(queue->drawn.items);
    free(queue->groups.items);
    free(queue->sorted.items);
    free(queue->entries.items);
    free(queue->sort_buffer.items);
    free(queue->batches.items);
}
