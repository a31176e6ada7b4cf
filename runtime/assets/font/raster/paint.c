#include "assets/font/raster/paint.h"

#include <troupe/maths.h>

enum { GLYPH_LIST_AT = 14, LAYER_LIST_AT = 18, GLYPH_RECORD_SIZE = 6 };

uint32_t tr_paint_format(TrFontBytes paint) {
    uint32_t format = tr_font_u8(paint, 0);
    return format == TR_PAINT_LAYERS || format == TR_PAINT_OF_GLYPH ? format : format & ~1U;
}

static TrFontBytes at_offset(TrFontBytes bytes, uint32_t offset) {
    return offset ? tr_font_from(bytes, offset) : (TrFontBytes){0};
}

static TrFontBytes list_at(TrFontBytes table, size_t at) {
    return at_offset(table, tr_font_u16(table, 0) >= 1 ? tr_font_u32(table, at) : 0);
}

static int compare_glyphs(const void *glyph, const void *record) {
    return (int)*(const uint32_t *)glyph - (int)tr_font_u16((TrFontBytes){record, 2}, 0);
}

TrFontBytes tr_paint_of_glyph(TrFontBytes table, uint32_t glyph) {
    TrFontBytes list = list_at(table, GLYPH_LIST_AT);
    TrFontBytes records = tr_font_from(list, 4);
    size_t count = tr_font_u32(list, 0);
    const uint8_t *found = count && count <= records.size / GLYPH_RECORD_SIZE
                               ? bsearch(&glyph, records.start, count, GLYPH_RECORD_SIZE, compare_glyphs)
                               : NULL;
    return at_offset(list, found ? tr_font_u32((TrFontBytes){found, GLYPH_RECORD_SIZE}, 2) : 0);
}

TrFontBytes tr_paint_layer(TrFontBytes table, uint32_t index) {
    TrFontBytes list = list_at(table, LAYER_LIST_AT);
    return at_offset(list, index < tr_font_u32(list, 0) ? tr_font_u32(list, 4 + 4 * (size_t)index) : 0);
}

TrFontBytes tr_paint_follow(TrFontBytes paint, size_t at) {
    return at_offset(paint, tr_font_u8(paint, at) << 16 | tr_font_u16(paint, at + 1));
}

static double fixed_at(TrFontBytes bytes, size_t at) {
    return tr_font_s16(bytes, at) + tr_font_u16(bytes, at + 2) / 65536.0;
}

TrGlyphMatrix tr_paint_matrix(TrFontBytes paint) {
    uint32_t format = tr_paint_format(paint);
    if (format == TR_PAINT_TRANSFORM) {
        TrFontBytes m = tr_paint_follow(paint, 4);
        return (TrGlyphMatrix){fixed_at(m, 0),  fixed_at(m, 8),  fixed_at(m, 4),
                               fixed_at(m, 12), fixed_at(m, 16), fixed_at(m, 20)};
    }
    if (format == TR_PAINT_TRANSLATE) {
        return (TrGlyphMatrix){1, 0, 0, 1, tr_font_s16(paint, 4), tr_font_s16(paint, 6)};
    }
    // Each of the rest has one number or two, and in the format two above it a centre as well. Angles are half turns.
    uint32_t kind = format & ~2U;
    bool has_two = kind == TR_PAINT_SCALE || kind == TR_PAINT_SKEW;
    double a = tr_paint_fraction(paint, 4);
    double b = has_two ? tr_paint_fraction(paint, 6) : a;
    TrGlyphMatrix m = {.xx = a, .yy = b};
    if (kind == TR_PAINT_ROTATE) {
        m = (TrGlyphMatrix){cos(a * GLM_PI), -sin(a * GLM_PI), sin(a * GLM_PI), cos(a * GLM_PI), 0, 0};
    } else if (kind == TR_PAINT_SKEW) {
        m = (TrGlyphMatrix){1, -tan(a * GLM_PI), tan(b * GLM_PI), 1, 0, 0};
    }
    if (format != kind) {
        double x = tr_font_s16(paint, has_two ? 8 : 6);
        double y = tr_font_s16(paint, has_two ? 10 : 8);
        m.dx = x - m.xx * x - m.xy * y;
        m.dy = y - m.yx * x - m.yy * y;
    }
    return m;
}
