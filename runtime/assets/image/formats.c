#include "assets/image/formats.h"

#include "assets/byte_order.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

enum { PNG_SIGNATURE_SIZE = 8, PNG_CHUNK_FRAME = 12 };

static bool has_text(const uint8_t *bytes, size_t size, size_t at, const char *text) {
    return size >= at + strlen(text) && memcmp(bytes + at, text, strlen(text)) == 0;
}

// TGA has no signature, but few values are allowed in its header.
static bool is_tga(const uint8_t *bytes, size_t size) {
    if (size <= TR_TGA_DESCRIPTOR) {
        return false;
    }
    int kind = bytes[2] & ~8; // less the bit for run lengths
    int depth = bytes[16];
    return bytes[1] <= 1 && kind >= 1 && kind <= 3 && (depth == 15 || (depth > 0 && depth <= 32 && depth % 8 == 0));
}

TrImageFormat tr_image_format(const uint8_t *bytes, size_t size) {
    if (has_text(bytes, size, 0, "\x89PNG\r\n\x1a\n")) {
        return TR_IMAGE_PNG;
    }
    if (has_text(bytes, size, 0, "\xFF\xD8\xFF")) {
        return TR_IMAGE_JPEG;
    }
    if (has_text(bytes, size, 0, "RIFF") && has_text(bytes, size, 8, "WEBP")) {
        return TR_IMAGE_WEBP;
    }
    if (has_text(bytes, size, 0, "BM")) {
        return TR_IMAGE_BMP;
    }
    if (has_text(bytes, size, 0, "#?RADIANCE\n") || has_text(bytes, size, 0, "#?RGBE\n")) {
        return TR_IMAGE_RADIANCE;
    }
    return is_tga(bytes, size) ? TR_IMAGE_TGA : TR_IMAGE_UNKNOWN;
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
        size_t length = tr_big_endian(bytes + at, 4);
        if (length > size - at - PNG_CHUNK_FRAME) {
            break;
        }
        const uint8_t *type = bytes + at + 4;
        uint32_t crc = UINT32_MAX;
        for (size_t i = 0; i < length + 4; i++) {
            crc = table[(crc ^ type[i]) & 0xFF] ^ crc >> 8;
        }
        bool is_critical = !(type[0] & 0x20);
        if (is_critical && ~crc != tr_big_endian(type + 4 + length, 4)) {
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
            at += 1 + tr_big_endian(bytes + at + 2, 2);
        }
    }
    return "the JPEG file is cut short";
}

const char *tr_image_fault(TrImageFormat format, const uint8_t *bytes, size_t size) {
    if (size > INT_MAX) {
        return "the image has more than 2 GiB";
    }
    switch (format) {
    case TR_IMAGE_UNKNOWN:
        return "it is not a PNG, JPEG, WebP, BMP, TGA or Radiance HDR file";
    case TR_IMAGE_PNG:
        return png_fault(bytes, size);
    case TR_IMAGE_JPEG:
        return jpeg_fault(bytes, size);
    default:
        return NULL;
    }
}
