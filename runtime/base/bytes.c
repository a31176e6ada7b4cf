#include "base/bytes.h"

#include <string.h>

void tr_bytes_add(TrBytes *out, const void *bytes, size_t size) {
    if (size > 0) {
        TR_RESERVE(*out, out->count + size);
        memcpy(out->items + out->count, bytes, size);
        out->count += size;
    }
}

void tr_bytes_add_fixed(TrBytes *out, uint64_t number, size_t size) {
    unsigned char bytes[sizeof number];
    tr_fixed_write(bytes, number, size);
    tr_bytes_add(out, bytes, size);
}

void tr_bytes_add_count(TrBytes *out, uint64_t count) {
    for (; count > 0x7f; count >>= 7) {
        TR_PUSH(*out, (unsigned char)(count | 0x80));
    }
    TR_PUSH(*out, (unsigned char)count);
}

void tr_fixed_write(void *bytes, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((unsigned char *)bytes)[i] = (unsigned char)(number >> 8 * i);
    }
}

uint64_t tr_fixed_read(const void *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number |= (uint64_t)((const unsigned char *)bytes)[i] << 8 * i;
    }
    return number;
}
