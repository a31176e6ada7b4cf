// Allocation that cannot fail: running out ends in tr_out_of_memory. Free with free().
#ifndef TR_BASE_MEMORY_H
#define TR_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

void *tr_alloc(size_t bytes);
void *tr_alloc_zeroed(size_t count, size_t item_size);
void *tr_realloc(void *memory, size_t count, size_t item_size);
char *tr_duplicate_text(const char *text);
char *tr_duplicate_bytes(const void *bytes, size_t size); // with a zero after them

void tr_swap_bytes(void *a, void *b, size_t size);

// Gives `items` with room for `needed`, growing geometrically and updating `*capacity`.
void *tr_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

// A growable array. All zeros is empty. Its macros evaluate the array more than once.
#define TR_ARRAY(T)             \
    struct {                    \
        T *items;               \
        size_t count, capacity; \
    }

#define TR_RESERVE(array, needed)                                                                             \
    ((needed) > (array).capacity                                                                              \
         ? (void)((array).items = tr_grow((array).items, &(array).capacity, (needed), sizeof *(array).items)) \
         : (void)0)

#define TR_PUSH(array, ...) (TR_RESERVE(array, (array).count + 1), (void)((array).items[(array).count++] = __VA_ARGS__))

#define TR_COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
