// TrueType and OpenType fonts. HarfBuzz alone decides what loads and how it measures, so every build agrees on both.
#ifndef TR_ASSETS_FONT_FONT_H
#define TR_ASSETS_FONT_FONT_H

#include "content/font_data.h"

#include <hb-ot.h>

// The big-endian bytes of a font. What lies outside them reads as 0.
typedef struct TrFontBytes {
    const uint8_t *start;
    size_t size;
} TrFontBytes;

static inline TrFontBytes tr_font_from(TrFontBytes bytes, size_t at) {
    return at < bytes.size ? (TrFontBytes){bytes.start + at, bytes.size - at} : (TrFontBytes){0};
}

static inline uint32_t tr_font_u8(TrFontBytes bytes, size_t at) {
    return at < bytes.size ? bytes.start[at] : 0;
}

static inline uint32_t tr_font_u16(TrFontBytes bytes, size_t at) {
    return at < bytes.size && bytes.size - at >= 2 ? (uint32_t)bytes.start[at] << 8 | bytes.start[at + 1] : 0;
}

static inline int32_t tr_font_s16(TrFontBytes bytes, size_t at) {
    return (int32_t)(tr_font_u16(bytes, at) ^ 0x8000) - 0x8000;
}

static inline uint32_t tr_font_u32(TrFontBytes bytes, size_t at) {
    return tr_font_u16(bytes, at) << 16 | tr_font_u16(bytes, at + 2);
}

typedef struct TrFont {
    TrFontData data; // first, so that a pointer to either is one to both
    TrFontBytes file;
    uint8_t *copy;    // what `file` lies in, unless it is built in
    size_t directory; // where its list of tables starts
    int32_t units_per_em;
    bool has_outlines;
    hb_face_t *face;
    hb_font_t *shaper;           // at the scale of the font's own units
    struct TrFontRaster *raster; // NULL without graphics, or without outlines
} TrFont;

// Empty if the font has none of that name.
TrFontBytes tr_font_table(const TrFont *font, const char *name);

// Both libraries pass over most damage in silence, so these name it. The first sets `directory`.
bool tr_font_check_tables(TrFont *font, TrString *cause);
bool tr_font_check_glyphs(const TrFont *font, TrString *cause);

// Sets the shaper of a variable font to a weight.
void tr_font_use_weight(const TrFont *font, uint16_t weight);

void tr_font_set_text(const TrTextOrder *order, TrSetText *set);

// Sets `draw` and `raster`, in a build with graphics.
bool tr_font_open_raster(TrFont *font, TrString *cause);
void tr_font_close_raster(TrFont *font);

#endif
