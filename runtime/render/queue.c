#include "queue.h"

#include <string.h>

// Equal only for states that can share a draw call. Drivers count their names up from 1, so 27 bits hold one.
// What has holes sorts last, so that a decal shows on the wall that it lies in.
static uint64_t state_bits(const TrDrawState *state) {
    return (uint64_t)state->holed << 63 | (uint64_t)state->vertex_array << 36 | (uint64_t)state->texture << 9 |
           (uint64_t)state->joints_mirror << 8 | (uint64_t)state->tiling << 6 | (uint64_t)state->side << 4 |
           (uint64_t)state->skinned << 3 | (uint64_t)state->mirrored << 2 | (uint64_t)state->wireframe << 1 |
           (uint64_t)state->transparent;
}

// Falls as the depth rises, through negative depths too.
static uint32_t nearness_bits(float depth) {
    uint32_t bits = 0;
    memcpy(&bits, &depth, sizeof bits);
    return bits >> 31 ? bits : bits ^ INT32_MAX;
}

static TrRank rank_of(const TrQueueGroup *group) {
    uint64_t within_layer = group->state.transparent ? nearness_bits(group->depth) : state_bits(&group->state);
    return (TrRank){
        {(uint32_t)((int64_t)group->layer - INT32_MIN), (uint32_t)(within_layer >> 32), (uint32_t)within_layer}};
}

void tr_queue_clear(TrQueue *queue) {
    queue->drawn.count = queue->entries.count = queue->groups.count = queue->batches.count = 0;
}

uint32_t tr_queue_add_group(TrQueue *queue, TrQueueGroup group) {
    TR_PUSH(queue->groups, group);
    return (uint32_t)queue->groups.count - 1;
}

static void sort_groups(TrQueue *queue) {
    queue->filled.count = queue->order.ranks.count = 0;
    for (uint32_t i = 0; i < queue->groups.count; i++) {
        if (queue->groups.items[i].count) {
            TR_PUSH(queue->filled, i);
            TR_PUSH(queue->order.ranks, rank_of(&queue->groups.items[i]));
        }
    }
    tr_order_sort(&queue->order);
}

// Gives each group its place in `drawn`. Neighbours in the same state share a batch.
static void batch_groups(TrQueue *queue) {
    TrBatch *batch = NULL;
    const TrRank *last = NULL;
    queue->runs.count = 0;
    for (size_t i = 0; i < queue->filled.count; i++) {
        uint32_t at = tr_order_at(&queue->order, i);
        TrQueueGroup *group = &queue->groups.items[queue->filled.items[at]];
        const TrRank *rank = &queue->order.ranks.items[at];
        if (!batch || state_bits(&group->state) != state_bits(&batch->state)) {
            TR_PUSH(queue->batches, (TrBatch){.state = group->state, .first = (uint32_t)queue->drawn.count});
            batch = &queue->batches.items[queue->batches.count - 1];
            last = NULL;
        }
        if (!last || tr_rank_compare(last, rank)) {
            TR_PUSH(queue->runs, (uint32_t)queue->drawn.count);
        }
        last = rank;
        group->run = (uint32_t)queue->runs.count - 1;
        queue->drawn.count += group->count;
        batch->count += group->count;
        batch->lit |= group->lit;
    }
}

// In two loops: in one, each reading of a run's end would wait to learn where the last drawable went.
static void place_entries(TrQueue *queue) {
    TrQueueEntry *entries = queue->entries.items;
    for (size_t i = 0; i < queue->entries.count; i++) {
        entries[i].place = queue->runs.items[queue->groups.items[entries[i].group].run]++;
    }
    for (size_t i = 0; i < queue->entries.count; i++) {
        queue->drawn.items[entries[i].place] = entries[i].drawable;
    }
}

TrPass tr_queue_finish_pass(TrQueue *queue) {
    sort_groups(queue);
    size_t first = queue->batches.count;
    TR_RESERVE(queue->drawn, queue->drawn.count + queue->entries.count);
    batch_groups(queue);
    place_entries(queue);
    queue->entries.count = queue->groups.count = 0;
    return (TrPass){first, queue->batches.count - first};
}

void tr_queue_free(TrQueue *queue) {
    free(queue->entries.items);
    free(queue->groups.items);
    free(queue->filled.items);
    tr_order_free(&queue->order);
    free(queue->runs.items);
    free(queue->drawn.items);
    free(queue->batches.items);
}
