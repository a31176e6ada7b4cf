#include "sim/collision_order.h"

#include "base/sort.h"

// Sorts by one part, and then each run of ties by the next.
static void sort_from(const TrRank *ranks, int part, uint64_t *keys, uint64_t *scratch, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t thing = (uint32_t)keys[i];
        keys[i] = (uint64_t)ranks[thing].parts[part] << 32 | thing;
    }
    tr_sort_keys(keys, scratch, count);
    for (size_t first = 0, end = 1; part + 1 < TR_RANK_PARTS && first < count; first = end++) {
        while (end < count && keys[end] >> 32 == keys[first] >> 32) {
            end++;
        }
        if (end - first > 1) {
            sort_from(ranks, part + 1, keys + first, scratch, end - first);
        }
    }
}

void tr_order_sort(TrOrder *order) {
    size_t count = order->ranks.count;
    if (!count) {
        return;
    }
    TR_RESERVE(order->keys, 2 * order->ranks.capacity);
    for (size_t i = 0; i < count; i++) {
        order->keys.items[i] = i;
    }
    sort_from(order->ranks.items, 0, order->keys.items, order->keys.items + count, count);
}

void tr_order_free(TrOrder *order) {
    free(order->ranks.items);
    free(order->keys.items);
}
