#include "base/sort.h"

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
    for (size_t i = 1; i < count; i++) {
        varying |= keys[i] ^ keys[0];
    }
    uint64_t *from = keys;
    uint64_t *to = scratch;
    for (unsigned shift = 0; shift < 64; shift += 8) {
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

// An item that starts with a pointer is a whole number of them long.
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
        // Swapping whatever the bit keeps the loop free of a branch that cannot be predicted.
        size_t is_higher = (address_in(first + i * item_size) & varying) != 0;
        swap_items(first + higher * item_size, first + i * item_size, item_size);
        higher += is_higher;
    }
    tr_sort_by_address(first, higher, item_size);
    tr_sort_by_address(first + higher * item_size, count - higher, item_size);
}
