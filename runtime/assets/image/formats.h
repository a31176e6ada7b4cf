// Tells a picture's format from its bytes, and finds what its decoder would not.
#ifndef TR_ASSETS_IMAGE_FORMATS_H
#define TR_ASSETS_IMAGE_FORMATS_H

#include <stddef.h>
#include <stdint.h>

typedef enum TrImageFormat {
    TR_IMAGE_UNKNOWN,
    TR_IMAGE_PNG,
    TR_IMAGE_JPEG,
    TR_IMAGE_WEBP,
    TR_IMAGE_BMP,
    TR_IMAGE_RADIANCE,
    TR_IMAGE_TGA,
} TrImageFormat;

enum { TR_TGA_DESCRIPTOR = 17 }; // where a TGA file says how it is stored

TrImageFormat tr_image_format(const uint8_t *bytes, size_t size);

// Why the file will not do, or NULL.
const char *tr_image_fault(TrImageFormat format, const uint8_t *bytes, size_t size);

#endif
