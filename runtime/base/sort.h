#ifndef TR_BASE_SORT_H
#define TR_BASE_SORT_H

#include "base/memory.h"

#include <stdint.h>

// Sorts in linear time and, unlike qsort, never allocates. `scratch` has room for `count` keys.
void tr_sort_keys(uint64_t *keys, uint64_t *scratch, size_t count);

// Sorts items that each start with a pointer, the highest address first. It works in place, so it needs no scratch.
void tr_sort_by_address(void *items, size_t count, size_t item_size);

enum { TR_RANK_PARTS = 4 };

// A key of several parts, which are compared in order.
typedef struct TrRank {
    uint32_t parts[TR_RANK_PARTS];
} TrRank;

// All zeros is empty. Push a rank for each thing, sort, and read off the things. Ties keep their order.
typedef struct TrOrder {
    TR_ARRAY(TrRank) ranks;
    TR_ARRAY(uint64_t) keys;
} TrOrder;

void tr_order_sort(TrOrder *order);
void tr_order_free(TrOrder *order);

// The index, in order of pushing, of the rank that sorted to `position`.
static inline uint32_t tr_order_at(const TrOrder *order, size_t position) {
    return (uint32_t)order->keys.items[position];
}

static inline int tr_rank_compare(const TrRank *a, const TrRank *b) {
    for (int part = 0; part < TR_RANK_PARTS; part++) {
        if (a->parts[part] != b->parts[part]) {
            return a->parts[part] < b->parts[part] ? -1 : 1;
        }
    }
    return 0;
}

#endif
