// An outline is the glyph's picture spread by a disc. Stroking its curves would leave holes where they bend tightly.
#include "assets/font/raster/raster.h"

#include <math.h>
#include <string.h>

static int alpha_at(const TrGlyphPicture *picture, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
    return inside ? picture->pixels[4 * (y * picture->width + x) + 3] : 0;
}

static bool is_on_edge(const TrGlyphPicture *picture, int x, int y) {
    return alpha_at(picture, x, y) > 0 && (alpha_at(picture, x - 1, y) < 255 || alpha_at(picture, x + 1, y) < 255 ||
                                           alpha_at(picture, x, y - 1) < 255 || alpha_at(picture, x, y + 1) < 255);
}

// How far within the reach each pixel of a square lies, in 255ths of a pixel.
static int *make_disc(float reach, int margin) {
    int side = 2 * margin + 1;
    int *disc = tr_alloc_zeroed((size_t)side * side, sizeof *disc);
    for (int y = -margin; y <= margin; y++) {
        for (int x = -margin; x <= margin; x++) {
            disc[(y + margin) * side + x + margin] = (int)roundf(255 * (reach - sqrtf((float)(x * x + y * y))));
        }
    }
    return disc;
}

// The more of a pixel the glyph covers, the further out its edge lies.
static void stamp(uint8_t *corner, int stride, const int *disc, int side, int alpha) {
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int spread = disc[y * side + x] + alpha;
            uint8_t *pixel = &corner[y * stride + x];
            *pixel = spread > *pixel ? (uint8_t)(spread < 255 ? spread : 255) : *pixel;
        }
    }
}

void tr_glyph_grow(TrGlyphPicture *picture, float reach, bool hollow) {
    int margin = (int)ceilf(reach);
    TrGlyphPicture grown = {.x = picture->x - margin,
                            .y = picture->y - margin,
                            .width = picture->width + 2 * margin,
                            .height = picture->height + 2 * margin,
                            .size = picture->size};
    size_t count = (size_t)grown.width * grown.height;
    uint8_t *coverage = tr_alloc_zeroed(count, 1);
    int *disc = make_disc(reach, margin);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (is_on_edge(picture, x, y)) {
                stamp(&coverage[y * grown.width + x], grown.width, disc, 2 * margin + 1, alpha_at(picture, x, y));
            }
        }
    }
    grown.pixels = tr_alloc_zeroed(count, 4);
    for (int y = 0, at = 0; y < grown.height; y++) {
        for (int x = 0; x < grown.width; x++, at++) {
            int own = alpha_at(picture, x - margin, y - margin);
            int whole = coverage[at] > own ? coverage[at] : own;
            memset(&grown.pixels[4 * at], hollow ? whole - own : whole, 4);
        }
    }
    free(disc);
    free(coverage);
    free(picture->pixels);
    *picture = grown;
}
