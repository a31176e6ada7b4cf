#include "assets/image.h"

#include "base/memory.h"

#include <limits.h>
#include <stb_image.h>
#include <string.h>

enum { PNG_SIGNATURE_SIZE = 8, PNG_CHUNK_FRAME = 12, ALPHA = 3, CHANNELS = 4 };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static void fill_crc_table(uint32_t table[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320U : 0);
        }
    }
}

// stb reads no checksum, and would decode many damaged files. Gives the fault, or NULL.
static const char *png_fault(const uint8_t *bytes, size_t size) {
    uint32_t table[256];
    fill_crc_table(table);
    for (size_t at = PNG_SIGNATURE_SIZE; size - at >= PNG_CHUNK_FRAME;) {
        size_t length = big_endian(bytes + at);
        if (length > size - at - PNG_CHUNK_FRAME) {
            break;
        }
        const uint8_t *type = bytes + at + 4;
        uint32_t crc = UINT32_MAX;
        for (size_t i = 0; i < length + 4; i++) {
            crc = table[(crc ^ type[i]) & 0xFF] ^ crc >> 8;
        }
        bool is_critical = !(type[0] & 0x20);
        if (is_critical && ~crc != big_endian(type + 4 + length)) {
            return "the PNG file is damaged: a checksum is wrong";
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return NULL;
        }
        at += length + PNG_CHUNK_FRAME;
    }
    return "the PNG file is cut short";
}

// Follows a JPEG's markers to the one that ends the image. Gives the fault, or NULL.
static const char *jpeg_fault(const uint8_t *bytes, size_t size) {
    for (size_t at = 2; at + 1 < size; at++) {
        uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0xFF || marker < 0xC0 || (marker >= 0xD0 && marker <= 0xD8)) {
            continue;
        }
        if (marker == 0xD9) {
            return NULL;
        }
        if (at + 3 < size) {
            at += 1 + ((size_t)bytes[at + 2] << 8 | bytes[at + 3]);
        }
    }
    return "the JPEG file is cut short";
}

static const char *fault_of(const uint8_t *bytes, size_t size) {
    if (size > INT_MAX) {
        return "the image has more than 2 GiB";
    }
    if (size >= PNG_SIGNATURE_SIZE && memcmp(bytes, "\x89PNG\r\n\x1a\n", PNG_SIGNATURE_SIZE) == 0) {
        return png_fault(bytes, size);
    }
    if (size >= 3 && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0) {
        return jpeg_fault(bytes, size);
    }
    return "it is neither a PNG nor a JPEG file";
}

// Read before decoding, since a small file can claim gigabytes of pixels.
static bool read_size(const uint8_t *bytes, size_t size, uint32_t *width, uint32_t *height) {
    // stb will not tell the size of a PNG that it finds too large.
    if (size >= 24 && memcmp(bytes + 12, "IHDR", 4) == 0 && bytes[0] == 0x89) {
        *width = big_endian(bytes + 16);
        *height = big_endian(bytes + 20);
        return true;
    }
    int x = 0;
    int y = 0;
    bool known = stbi_info_from_memory(bytes, (int)size, &x, &y, NULL);
    *width = (uint32_t)x;
    *height = (uint32_t)y;
    return known;
}

TrImageData *tr_image_decode(const uint8_t *bytes, size_t size, TrString *cause) {
    const char *fault = fault_of(bytes, size);
    if (fault) {
        tr_string_set(cause, fault);
        return NULL;
    }
    TrImageData image = {0};
    if (!read_size(bytes, size, &image.width, &image.height)) {
        tr_string_set(cause, "the image's header is damaged, or of a kind that is not supported");
        return NULL;
    }
    if (image.width > TR_IMAGE_SIDE_LIMIT || image.height > TR_IMAGE_SIDE_LIMIT) {
        tr_string_format(cause, "the image is %lu by %lu pixels, and the limit is %d each way",
                         (unsigned long)image.width, (unsigned long)image.height, TR_IMAGE_SIDE_LIMIT);
        return NULL;
    }
    int width = 0;
    int height = 0;
    image.pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, STBI_rgb_alpha);
    if (!image.pixels) {
        tr_string_format(cause, "the image is damaged: %s", tr_str(stbi_failure_reason()));
        return NULL;
    }
    TrImageData *result = tr_alloc(sizeof *result);
    *result = image;
    return result;
}

void tr_image_release(TrImageData *image) {
    if (image) {
        stbi_image_free(image->pixels);
        free(image);
    }
}

// The distances are from each pixel to the one whose colour it has.
static void take_nearer_color(uint8_t *pixels, uint16_t *distances, size_t at, size_t neighbour) {
    if (distances[neighbour] + 1 < distances[at]) {
        distances[at] = (uint16_t)(distances[neighbour] + 1);
        memcpy(pixels + at * CHANNELS, pixels + neighbour * CHANNELS, ALPHA);
    }
}

void tr_image_color_clear_pixels(TrImageData *image) {
    size_t width = image->width, count = width * image->height;
    uint16_t *distances = NULL;
    for (size_t at = 0; at < count; at++) {
        if (image->pixels[at * CHANNELS + ALPHA] == 0) {
            distances = distances ? distances : tr_alloc_zeroed(count, sizeof *distances);
            distances[at] = UINT16_MAX;
        }
    }
    for (size_t row = 0; distances && row < count; row += width) {
        for (size_t at = row; at < row + width; at++) {
            take_nearer_color(image->pixels, distances, at, at > row ? at - 1 : at);
            take_nearer_color(image->pixels, distances, at, row > 0 ? at - width : at);
        }
    }
    for (size_t end = count; distances && end > 0; end -= width) {
        for (size_t at = end; at-- > end - width;) {
            take_nearer_color(image->pixels, distances, at, at + 1 < end ? at + 1 : at);
            take_nearer_color(image->pixels, distances, at, end < count ? at + width : at);
        }
    }
    free(distances);
}
