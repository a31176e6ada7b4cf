// Reads the points of a glyph from the glyf table.
#include "assets/font.h"

#include <math.h>

enum { MAX_POINTS = 16384, MAX_PARTS = 256, MAX_DEPTH = 8, HEADER_SIZE = 10 };

// The flags of a point. Those for y are those for x, shifted by one.
enum { ON_CURVE = 1, SHORT_X = 2, REPEAT = 8, SAME_OR_POSITIVE_X = 16 };

// The flags of a part of a compound glyph.
enum { WORDS = 1, OFFSETS = 2, SCALE = 8, MORE = 0x20, XY_SCALE = 0x40, MATRIX = 0x80 };

typedef struct Cursor {
    TrFontBytes bytes;
    size_t at; // past the end if the data ran out
} Cursor;

static uint32_t take_unsigned(Cursor *cursor, size_t size) {
    cursor->at += size;
    return size == 1 ? tr_font_u8(cursor->bytes, cursor->at - 1) : tr_font_u16(cursor->bytes, cursor->at - 2);
}

static float take_signed(Cursor *cursor, size_t size) {
    uint32_t sign = size == 1 ? 0x80 : 0x8000;
    return (float)(take_unsigned(cursor, size) ^ sign) - (float)sign;
}

static float take_scale(Cursor *cursor) {
    return take_signed(cursor, 2) / 16384;
}

static float take_step(Cursor *cursor, uint32_t flags) {
    if (flags & SHORT_X) {
        return (float)take_unsigned(cursor, 1) * (flags & SAME_OR_POSITIVE_X ? 1.0F : -1.0F);
    }
    return flags & SAME_OR_POSITIVE_X ? 0 : take_signed(cursor, 2);
}

static void take_points(Cursor *cursor, TrOutlinePoint *points, size_t count) {
    uint32_t flags = 0;
    uint32_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        if (repeats) {
            repeats--;
        } else {
            flags = take_unsigned(cursor, 1);
            repeats = flags & REPEAT ? take_unsigned(cursor, 1) : 0;
        }
        points[i] = (TrOutlinePoint){.flags = (uint8_t)flags, .on_curve = flags & ON_CURVE};
    }
    for (size_t i = 0; i < count; i++) {
        points[i].x = (i ? points[i - 1].x : 0) + take_step(cursor, points[i].flags);
    }
    for (size_t i = 0; i < count; i++) {
        points[i].y = (i ? points[i - 1].y : 0) + take_step(cursor, points[i].flags >> 1);
    }
}

static bool add_simple(TrFontBytes bytes, size_t contours, TrOutline *outline) {
    size_t first = outline->points.count;
    size_t count = 1 + tr_font_u16(bytes, HEADER_SIZE + 2 * (contours - 1));
    if (first + count > MAX_POINTS || contours > count) {
        return false;
    }
    TR_RESERVE(outline->points, first + count);
    TrOutlinePoint *points = outline->points.items + first;
    Cursor cursor = {bytes, HEADER_SIZE + 2 * contours};
    size_t hinting_size = take_unsigned(&cursor, 2);
    cursor.at += hinting_size;
    take_points(&cursor, points, count);
    for (size_t i = 0; i < contours; i++) {
        size_t last = tr_font_u16(bytes, HEADER_SIZE + 2 * i);
        if (last >= count) {
            return false;
        }
        points[last].ends_contour = true;
    }
    outline->points.count += count;
    return cursor.at <= bytes.size;
}

static bool add_glyph(const TrFont *font, uint32_t glyph, int depth, TrOutline *outline);

// Reads a part's matrix, and applies it to the points from `first` on.
static void transform_part(Cursor *cursor, uint32_t flags, TrOutline *outline, size_t first) {
    float xx = flags & (SCALE | XY_SCALE | MATRIX) ? take_scale(cursor) : 1;
    float xy = flags & MATRIX ? take_scale(cursor) : 0;
    float yx = flags & MATRIX ? take_scale(cursor) : 0;
    float yy = flags & (XY_SCALE | MATRIX) ? take_scale(cursor) : xx;
    for (size_t i = first; i < outline->points.count; i++) {
        TrOutlinePoint point = outline->points.items[i];
        outline->points.items[i].x = xx * point.x + yx * point.y;
        outline->points.items[i].y = xy * point.x + yy * point.y;
    }
}

// `whole` is the first point of the glyph that it is a part of.
static bool add_part(const TrFont *font, Cursor *cursor, uint32_t flags, int depth, TrOutline *outline, size_t whole) {
    size_t first = outline->points.count;
    if (++outline->parts > MAX_PARTS || !add_glyph(font, take_unsigned(cursor, 2), depth + 1, outline)) {
        return false;
    }
    size_t size = flags & WORDS ? 2 : 1;
    Cursor arguments = *cursor;
    cursor->at += 2 * size;
    transform_part(cursor, flags, outline, first);
    TrOutlinePoint *points = outline->points.items;
    float dx = 0;
    float dy = 0;
    if (flags & OFFSETS) {
        dx = take_signed(&arguments, size);
        dy = take_signed(&arguments, size);
    } else {
        size_t fixed = whole + take_unsigned(&arguments, size);
        size_t moved = first + take_unsigned(&arguments, size);
        if (fixed < first && moved < outline->points.count) {
            dx = points[fixed].x - points[moved].x;
            dy = points[fixed].y - points[moved].y;
        }
    }
    for (size_t i = first; i < outline->points.count; i++) {
        points[i].x += dx;
        points[i].y += dy;
    }
    return cursor->at <= cursor->bytes.size;
}

static size_t offset_of(const TrFont *font, size_t glyph) {
    return font->long_offsets ? tr_font_u32(font->offsets, 4 * glyph) : 2 * tr_font_u16(font->offsets, 2 * glyph);
}

static bool add_glyph(const TrFont *font, uint32_t glyph, int depth, TrOutline *outline) {
    size_t start = offset_of(font, glyph);
    size_t end = offset_of(font, glyph + 1);
    if (glyph >= font->glyph_count || depth > MAX_DEPTH || start > end || end > font->outlines.size) {
        return false;
    }
    TrFontBytes bytes = {font->outlines.start + start, end - start};
    int32_t contours = tr_font_s16(bytes, 0);
    if (contours >= 0) {
        return contours == 0 || add_simple(bytes, (size_t)contours, outline);
    }
    Cursor cursor = {bytes, HEADER_SIZE};
    size_t whole = outline->points.count;
    for (uint32_t flags = MORE; flags & MORE;) {
        flags = take_unsigned(&cursor, 2);
        if (!add_part(font, &cursor, flags, depth, outline, whole)) {
            return false;
        }
    }
    return true;
}

bool tr_font_read_outline(const TrFont *font, uint32_t glyph, TrOutline *outline) {
    outline->points.count = 0;
    outline->parts = 0;
    bool sound = add_glyph(font, glyph, 0, outline);
    for (size_t i = 0; sound && i < outline->points.count; i++) {
        sound = fabsf(outline->points.items[i].x) <= INT16_MAX && fabsf(outline->points.items[i].y) <= INT16_MAX;
    }
    return sound;
}
