#include "base/memory.h"

#include <troupe/memory.h>

#include <stdint.h>
#include <string.h>

static void *or_give_up(void *memory, size_t bytes) {
    if (!memory) {
        tr_out_of_memory(bytes);
        abort();
    }
    return memory;
}

// Never 0, for which malloc may give NULL, and SIZE_MAX where the product overflows.
static size_t byte_count(size_t count, size_t item_size) {
    if (count == 0 || item_size == 0) {
        return 1;
    }
    return count > SIZE_MAX / item_size ? SIZE_MAX : count * item_size;
}

void *tr_alloc(size_t bytes) {
    return tr_realloc(NULL, bytes, 1);
}

void *tr_alloc_zeroed(size_t count, size_t item_size) {
    size_t bytes = byte_count(count, item_size);
    return or_give_up(bytes > PTRDIFF_MAX ? NULL : calloc(1, bytes), bytes);
}

void *tr_realloc(void *memory, size_t count, size_t item_size) {
    size_t bytes = byte_count(count, item_size);
    return or_give_up(bytes > PTRDIFF_MAX ? NULL : realloc(memory, bytes), bytes);
}

char *tr_duplicate_bytes(const void *bytes, size_t size) {
    char *copy = tr_alloc(size + 1);
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    copy[size] = '\0';
    return copy;
}

char *tr_duplicate_text(const char *text) {
    return tr_duplicate_bytes(text, strlen(text));
}

void *tr_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    size_t grown = *capacity + *capacity / 2 + 4;
    *capacity = grown > needed ? grown : needed;
    return tr_realloc(items, *capacity, item_size);
}

void tr_swap_bytes(void *a, void *b, size_t size) {
    for (unsigned char *first = a, *second = b; size--; first++, second++) {
        unsigned char byte = *first;
        *first = *second;
        *second = byte;
    }
}
