// What happens when memory runs out.
#ifndef TR_MEMORY_H
#define TR_MEMORY_H

#include <stddef.h>

/// Called when an allocation fails, and must not return. The default prints the size and aborts.
/// A host replaces it by defining a function of this name.
void tr_out_of_memory(size_t bytes);

#endif
