// Alone in its file, so that the linker leaves it out when a host defines its own.
#include <troupe/memory.h>

#include <stdio.h>
#include <stdlib.h>

void tr_out_of_memory(size_t bytes) {
    (void)fprintf(stderr, "troupe: out of memory, asking for %zu bytes\n", bytes);
    abort();
}
