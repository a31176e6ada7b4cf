#include "image_alpha.h"

enum { CHANNELS = 4, ALPHA = 3 };

// A cut-out has translucent pixels only as a smoothed rim: they are few beside the solid ones, and nearly all of them
// touch a solid or a clear one.
enum { SOLID_TO_RIM = 2, RIM_TO_INNER = 8 };

static bool is_partial(const TrImageData *image, size_t x, size_t y) {
    uint8_t alpha = image->pixels[(y * image->width + x) * CHANNELS + ALPHA];
    return alpha > TR_CLEAR_ALPHA && alpha < TR_SOLID_ALPHA;
}

static bool is_among_partial(const TrImageData *image, size_t x, size_t y) {
    return (x == 0 || is_partial(image, x - 1, y)) && (x + 1 == image->width || is_partial(image, x + 1, y)) &&
           (y == 0 || is_partial(image, x, y - 1)) && (y + 1 == image->height || is_partial(image, x, y + 1));
}

TrImageAlpha tr_image_alpha(const TrImageData *image) {
    size_t solid = 0, clear = 0, partial = 0, inner = 0;
    const uint8_t *pixel = image->pixels;
    for (size_t y = 0; y < image->height; y++) {
        for (size_t x = 0; x < image->width; x++, pixel += CHANNELS) {
            if (pixel[ALPHA] >= TR_SOLID_ALPHA) {
                solid++;
            } else if (pixel[ALPHA] <= TR_CLEAR_ALPHA) {
                clear++;
            } else {
                partial++;
                inner += is_among_partial(image, x, y);
            }
        }
    }
    if (!solid) {
        return TR_ALPHA_TRANSLUCENT;
    }
    if (!clear) {
        return partial ? TR_ALPHA_MIXED : TR_ALPHA_OPAQUE;
    }
    return partial * SOLID_TO_RIM <= solid && inner * RIM_TO_INNER <= partial ? TR_ALPHA_CUTOUT : TR_ALPHA_MIXED;
}
