#ifndef TR_BASE_SORT_H
#define TR_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

// Sorts in linear time and, unlike qsort, never allocates. `scratch` has room for `count` keys.
void tr_sort_keys(uint64_t *keys, uint64_t *scratch, size_t count);

// Sorts items that each start with a pointer, the highest address first. It works in place, so it needs no scratch.
void tr_sort_by_address(void *items, size_t count, size_t item_size);

#endif
