// Whole numbers of one to four bytes, as files store them.
#ifndef TR_ASSETS_BYTE_ORDER_H
#define TR_ASSETS_BYTE_ORDER_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t tr_little_endian(const uint8_t *bytes, size_t size) {
    uint32_t number = 0;
    while (size--) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static inline uint32_t tr_big_endian(const uint8_t *bytes, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

#endif
