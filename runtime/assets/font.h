// TrueType fonts. stb_truetype checks no bounds, so it never sees the file: it is given finished outlines to fill.
#ifndef TR_ASSETS_FONT_H
#define TR_ASSETS_FONT_H

#include "assets/font_bytes.h"
#include "base/memory.h"
#include "content/font_data.h"

enum { TR_FONT_MAX_PAIR_TABLES = 256 };

typedef struct TrFont {
    TrFontData data; // first, so that a pointer to either is one to both
    uint8_t *file;
    float units_per_em;
    uint32_t glyph_count, advance_count;
    bool long_offsets;
    TrFontBytes characters, advances, offsets, outlines, old_kerning;
    TrFontBytes pair_tables[TR_FONT_MAX_PAIR_TABLES];
    size_t pair_table_count;
} TrFont;

typedef struct TrOutlinePoint {
    float x, y; // in the font's units, with y up
    uint8_t flags;
    bool on_curve, ends_contour;
} TrOutlinePoint;

// All zeros is empty. Free `points.items`.
typedef struct TrOutline {
    TR_ARRAY(TrOutlinePoint) points;
    size_t parts;
} TrOutline;

// Replaces the outline with a glyph's. False if its data is damaged.
bool tr_font_read_outline(const TrFont *font, uint32_t glyph, TrOutline *outline);

void tr_font_find_kerning(TrFont *font, TrFontBytes gpos, TrFontBytes kern);
float tr_font_kerning(const TrFontData *data, uint32_t left, uint32_t right);

// Sets `box` and `rasterize`. A build without graphics leaves them NULL.
void tr_font_add_rasterizer(TrFontData *data);

#endif
