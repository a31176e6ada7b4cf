// What the whole process asks of the heap, the C library included.
#ifndef COUNTS_HEAP_H
#define COUNTS_HEAP_H

#include <stddef.h>

// Only the difference between two readings means anything.
size_t heap_allocations(void);

// Not under a sanitizer, whose heap is its own.
size_t heap_bytes_in_use(void);

#endif
