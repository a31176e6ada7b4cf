// FNV-1a, of 64 bits. Any one changed byte changes it. It finds damage, and is no defence against forgery.
#ifndef TR_STATE_CHECKSUM_H
#define TR_STATE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

#define TR_CHECKSUM_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t tr_checksum(uint64_t sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

#endif
