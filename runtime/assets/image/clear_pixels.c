#include "assets/image.h"

#include "base/memory.h"

#include <string.h>

enum { ALPHA = 3, CHANNELS = 4 };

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
