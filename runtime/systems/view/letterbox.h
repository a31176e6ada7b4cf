// Where the game's picture lies in a framebuffer. The renderer draws there, and the window maps the pointer back.
#ifndef TR_SYSTEMS_VIEW_LETTERBOX_H
#define TR_SYSTEMS_VIEW_LETTERBOX_H

#include <troupe/maths.h>

#include <math.h>

// In pixels. Opposite bars are equal, so `x` and `y` are the same from either corner.
typedef struct TrLetterbox {
    int x, y, width, height;
} TrLetterbox;

// The largest picture of the logical size's shape. A framebuffer with no area gives one with none.
static inline TrLetterbox tr_letterbox_fit(vec2s logical_size, int width, int height) {
    if (width <= 0 || height <= 0 || !(logical_size.x > 0 && logical_size.y > 0)) {
        return (TrLetterbox){0};
    }
    double scale = fmin(width / (double)logical_size.x, height / (double)logical_size.y);
    int x = (int)lround((width - logical_size.x * scale) / 2);
    int y = (int)lround((height - logical_size.y * scale) / 2);
    if (2 * x >= width || 2 * y >= height) {
        return (TrLetterbox){0};
    }
    return (TrLetterbox){x, y, width - 2 * x, height - 2 * y};
}

// A point of the framebuffer, from its top left, in logical units. The letterbox must have an area.
static inline vec2s tr_letterbox_to_logical(TrLetterbox box, vec2s logical_size, double x, double y) {
    return tr_vec2((float)((x - box.x) * logical_size.x / box.width),
                   (float)((y - box.y) * logical_size.y / box.height));
}

#endif
