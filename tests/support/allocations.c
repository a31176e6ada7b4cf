#include "allocations.h"

size_t bytes_allocated;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

void *__wrap_malloc(size_t size) {
    bytes_allocated += size;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    bytes_allocated += count * size;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    bytes_allocated += size;
    return __real_realloc(memory, size);
}

// The C library may allocate a copy of the items, where the linker cannot see it.
void __wrap_qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    bytes_allocated += count * size;
    __real_qsort(items, count, size, compare);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
