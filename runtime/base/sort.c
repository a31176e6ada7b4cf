#include "base/sort.h"

#include <stdbool.h>
#include <string.h>

static void sort_by_insertion(uint64_t *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

static void sort_by_byte(const uint64_t *from, uint64_t *to, size_t count, unsigned shift) {
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[(from[i] >> shift & 255) + 1]++;
    }
    for (size_t digit = 1; digit < 256; digit++) {
        starts[digit] += starts[digit - 1];
    }
    for (size_t i = 0; i < count; i++) {
        to[starts[from[i] >> shift & 255]++] = from[i];
    }
}

void tr_sort_keys(uint64_t *keys, uint64_t *scratch, size_t count) {
    if (count <= 48) {
        sort_by_insertion(keys, count);
        return;
    }
    uint64_t varying = 0;
    bool low_halves_fall = false;
    for (size_t i = 1; i < count; i++) {
        varying |= keys[i] ^ keys[0];
        low_halves_fall |= (uint32_t)keys[i] < (uint32_t)keys[i - 1];
    }
    uint64_t *from = keys;
    uint64_t *to = scratch;
    // The low half of a key is often its index before sorting, and then needs no sorting of its own.
    for (unsigned shift = low_halves_fall ? 0 : 32; shift < 64; shift += 8) {
        if (varying >> shift & 255) {
            sort_by_byte(from, to, count, shift);
            uint64_t *sorted = to;
            to = from;
            from = sorted;
        }
    }
    if (from != keys) {
        memcpy(keys, from, count * sizeof *keys);
    }
}

static uintptr_t address_in(const char *item) {
    void *pointer;
    memcpy((void *)&pointer, item, sizeof pointer);
    return (uintptr_t)pointer;
}

// Swaps a pointer's size at a time: alignment makes each item's size a multiple of that.
static void swap_items(char *a, char *b, size_t item_size) {
    for (size_t at = 0; at < item_size; at += sizeof(void *)) {
        char held[sizeof(void *)];
        memcpy(held, a + at, sizeof held);
        memmove(a + at, b + at, sizeof held);
        memcpy(b + at, held, sizeof held);
    }
}

// Splits the items at the highest bit in which they differ, so it recurses no deeper than an address has bits.
void tr_sort_by_address(void *items, size_t count, size_t item_size) {
    char *first = items;
    uintptr_t varying = 0;
    for (size_t i = 1; i < count; i++) {
        varying |= address_in(first + i * item_size) ^ address_in(first);
    }
    if (!varying) {
        return;
    }
    while (varying & (varying - 1)) {
        varying &= varying - 1;
    }
    size_t higher = 0;
    for (size_t i = 0; i < count; i++) {
        // Every item is swapped, whether its bit is set or not, to avoid a branch that cannot be predicted.
        size_t is_higher = (address_in(first + i * item_size) & varying) != 0;
        swap_items(first + higher * item_size, first + i * item_size, item_size);
        higher += is_higher;
    }
    tr_sort_by_address(first, higher, item_size);
    tr_sort_by_address(first + higher * item_size, count - higher, item_size);
}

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
