// A camera stores a picture as its sensor lay, and notes in Exif how to turn it.
#include "assets/image.h"

#include "assets/byte_order.h"
#include "assets/image/formats.h"
#include "base/memory.h"

#include <string.h>

enum { UPRIGHT = 1, MIRRORED = 2, LAST_ORIENTATION = 8 };
enum { ORIENTATION_TAG = 0x0112, TIFF_ENTRY = 12, CHANNELS = 4, TGA_RIGHT_TO_LEFT = 0x10 };

typedef struct Tiff {
    const uint8_t *bytes;
    size_t size;
} Tiff;

// 0 if it lies outside.
static uint32_t number_at(Tiff tiff, uint64_t at, uint32_t width) {
    if (at + width > tiff.size) {
        return 0;
    }
    return tiff.bytes[0] == 'M' ? tr_big_endian(tiff.bytes + at, width) : tr_little_endian(tiff.bytes + at, width);
}

static uint32_t exif_orientation(Tiff tiff) {
    uint64_t directory = number_at(tiff, 4, 4);
    for (uint64_t i = 0, count = number_at(tiff, directory, 2); i < count; i++) {
        uint64_t entry = directory + 2 + i * TIFF_ENTRY;
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG) {
            bool is_long = number_at(tiff, entry + 2, 2) == 4;
            return number_at(tiff, entry + 8, is_long ? 4 : 2);
        }
    }
    return UPRIGHT;
}

static uint32_t jpeg_orientation(const uint8_t *bytes, size_t size) {
    static const char exif[] = "Exif\0";
    for (size_t at = 2; at + 4 <= size && bytes[at] == 0xFF && bytes[at + 1] != 0xDA;) {
        if (bytes[at + 1] == 0xFF) {
            at++;
            continue;
        }
        size_t start = at + 4 + sizeof exif;
        size_t end = at + 2 + tr_big_endian(bytes + at + 2, 2);
        if (bytes[at + 1] == 0xE1 && start < end && end <= size && memcmp(bytes + at + 4, exif, sizeof exif) == 0) {
            return exif_orientation((Tiff){bytes + start, end - start});
        }
        at = end;
    }
    return UPRIGHT;
}

static uint32_t orientation_of(const uint8_t *bytes, size_t size) {
    switch (tr_image_format(bytes, size)) {
    case TR_IMAGE_JPEG:
        return jpeg_orientation(bytes, size);
    case TR_IMAGE_TGA:
        return bytes[TR_TGA_DESCRIPTOR] & TGA_RIGHT_TO_LEFT ? MIRRORED : UPRIGHT;
    default:
        return UPRIGHT;
    }
}

void tr_image_turn_upright(TrImageData *image, const uint8_t *bytes, size_t size) {
    uint32_t orientation = orientation_of(bytes, size);
    if (orientation <= UPRIGHT || orientation > LAST_ORIENTATION) {
        return;
    }
    bool transposes = orientation >= 5;
    bool reverses_columns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    bool reverses_rows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t width = image->width, height = image->height;
    uint8_t *turned = tr_alloc_zeroed(width * height, CHANNELS);
    for (size_t row = 0; row < height; row++) {
        for (size_t column = 0; column < width; column++) {
            size_t x = reverses_columns ? width - 1 - column : column;
            size_t y = reverses_rows ? height - 1 - row : row;
            size_t to = transposes ? x * height + y : y * width + x;
            memcpy(turned + to * CHANNELS, image->pixels + (row * width + column) * CHANNELS, CHANNELS);
        }
    }
    free(image->pixels);
    image->pixels = turned;
    image->width = (uint32_t)(transposes ? height : width);
    image->height = (uint32_t)(transposes ? width : height);
}
