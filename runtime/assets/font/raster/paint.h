// The paints of a COLR table of version 1, at the font's default instance. Each is the bytes from its format on.
// HarfBuzz 6 cannot read them, and Debian 12 builds FreeType without them.
#ifndef TR_ASSETS_FONT_RASTER_PAINT_H
#define TR_ASSETS_FONT_RASTER_PAINT_H

#include "assets/font/raster/raster.h"

// The formats from TRANSFORM to COMPOSITE move another paint.
typedef enum TrPaintFormat {
    TR_PAINT_LAYERS = 1,
    TR_PAINT_SOLID = 2,
    TR_PAINT_LINEAR = 4,
    TR_PAINT_RADIAL = 6,
    TR_PAINT_SWEEP = 8,
    TR_PAINT_CLIPPED = 10,
    TR_PAINT_OF_GLYPH = 11,
    TR_PAINT_TRANSFORM = 12,
    TR_PAINT_TRANSLATE = 14,
    TR_PAINT_SCALE = 16,
    TR_PAINT_EVEN_SCALE = 20,
    TR_PAINT_ROTATE = 24,
    TR_PAINT_SKEW = 28,
    TR_PAINT_COMPOSITE = 32,
} TrPaintFormat;

// A variable paint counts as the plain one that it extends.
uint32_t tr_paint_format(TrFontBytes paint);

// Each is empty if there is none.
TrFontBytes tr_paint_of_glyph(TrFontBytes table, uint32_t glyph);
TrFontBytes tr_paint_layer(TrFontBytes table, uint32_t index);
TrFontBytes tr_paint_follow(TrFontBytes paint, size_t at); // an offset of three bytes

TrGlyphMatrix tr_paint_matrix(TrFontBytes paint);

// A number with 14 bits of fraction.
static inline double tr_paint_fraction(TrFontBytes bytes, size_t at) {
    return tr_font_s16(bytes, at) / 16384.0;
}

#endif
