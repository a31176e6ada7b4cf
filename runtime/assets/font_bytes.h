// Reads a font's big-endian tables. Nothing is ever read from outside them: what lies there is 0.
#ifndef TR_ASSETS_FONT_BYTES_H
#define TR_ASSETS_FONT_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct TrFontBytes {
    const uint8_t *start;
    size_t size;
} TrFontBytes;

static inline bool tr_font_holds(TrFontBytes bytes, size_t at, size_t size) {
    return at <= bytes.size && size <= bytes.size - at;
}

static inline TrFontBytes tr_font_from(TrFontBytes bytes, size_t at) {
    return at < bytes.size ? (TrFontBytes){bytes.start + at, bytes.size - at} : (TrFontBytes){0};
}

static inline uint32_t tr_font_u8(TrFontBytes bytes, size_t at) {
    return at < bytes.size ? bytes.start[at] : 0;
}

static inline uint32_t tr_font_u16(TrFontBytes bytes, size_t at) {
    return tr_font_holds(bytes, at, 2) ? (uint32_t)bytes.start[at] << 8 | bytes.start[at + 1] : 0;
}

static inline int32_t tr_font_s16(TrFontBytes bytes, size_t at) {
    return (int32_t)(tr_font_u16(bytes, at) ^ 0x8000) - 0x8000;
}

static inline uint32_t tr_font_u32(TrFontBytes bytes, size_t at) {
    return tr_font_u16(bytes, at) << 16 | tr_font_u16(bytes, at + 2);
}

// What the 16-bit offset at `at` leads to.
static inline TrFontBytes tr_font_follow(TrFontBytes bytes, size_t at) {
    uint32_t offset = tr_font_u16(bytes, at);
    return offset ? tr_font_from(bytes, offset) : (TrFontBytes){0};
}

static inline uint32_t tr_font_tag(const char name[4]) {
    return tr_font_u32((TrFontBytes){(const uint8_t *)name, 4}, 0);
}

// Sorted records, with the key of the first at `at`.
typedef struct TrFontRecords {
    size_t at, count, stride, key_size;
} TrFontRecords;

// The first record whose key is not less than `key`, or their count.
static inline size_t tr_font_search(TrFontBytes bytes, TrFontRecords records, uint32_t key) {
    size_t low = 0;
    size_t high = records.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        size_t at = records.at + middle * records.stride;
        if ((records.key_size == 2 ? tr_font_u16(bytes, at) : tr_font_u32(bytes, at)) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

#endif
