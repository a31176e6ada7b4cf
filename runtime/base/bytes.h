// A growing run of bytes, and numbers as files and peers have them: little-endian, or a count in unsigned LEB128.
#ifndef TR_BASE_BYTES_H
#define TR_BASE_BYTES_H

#include "base/memory.h"

#include <stdint.h>

typedef TR_ARRAY(unsigned char) TrBytes;

void tr_bytes_add(TrBytes *out, const void *bytes, size_t size);
void tr_bytes_add_fixed(TrBytes *out, uint64_t number, size_t size);
void tr_bytes_add_count(TrBytes *out, uint64_t count);

// `size` is at most 8.
void tr_fixed_write(void *bytes, uint64_t number, size_t size);
uint64_t tr_fixed_read(const void *bytes, size_t size);

#endif
