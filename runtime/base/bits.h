// Processor hints and bit tricks, each with a portable fallback.
#ifndef TR_BASE_BITS_H
#define TR_BASE_BITS_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define TR_PREFETCH(address) __builtin_prefetch(address)
#define TR_OUT_OF_LINE __attribute__((noinline))
#else
#define TR_PREFETCH(address) ((void)(address))
#define TR_OUT_OF_LINE
#endif

enum { TR_CACHE_LINE = 64 };

// Any address is safe, since a prefetch never faults.
static inline void tr_prefetch_bytes(const void *start, size_t size) {
    for (size_t at = 0; at < size; at += TR_CACHE_LINE) {
        TR_PREFETCH((const char *)start + at);
    }
}

// The position of the lowest set bit of a word that is not 0.
static inline uint32_t tr_lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(word);
#else
    uint32_t position = 0;
    for (; !(word & 1); word >>= 1) {
        position++;
    }
    return position;
#endif
}

static inline uint32_t tr_bit_count(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return (uint32_t)(((word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f)) * UINT64_C(0x0101010101010101) >> 56);
}

static inline uint64_t tr_bit(uint32_t position) {
    return (uint64_t)1 << position % 64;
}

#endif
