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
