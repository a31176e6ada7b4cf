// After troupe_count_allocations, the linker sends a test's allocations, and the runtime's, through allocations.c.
#ifndef SUPPORT_ALLOCATIONS_H
#define SUPPORT_ALLOCATIONS_H

#include <stddef.h>

// Since a test last set it to 0.
extern size_t bytes_allocated;

#endif
