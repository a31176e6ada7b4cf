// Pictures of glyphs. FreeType reads and fills outlines, and is asked for nothing that needs PNG, zlib or brotli.
#ifndef TR_ASSETS_FONT_RASTER_RASTER_H
#define TR_ASSETS_FONT_RASTER_RASTER_H

#include "assets/font/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H

typedef struct TrFontRaster {
    FT_Library library; // its own, since engines may be on different threads
    FT_Face face;
    uint16_t weight; // that the face is set to
} TrFontRaster;

// From a font's units to pixels from the pen, with y up in both.
typedef struct TrGlyphMatrix {
    double xx, xy, yx, yy, dx, dy;
} TrGlyphMatrix;

TrGlyphMatrix tr_glyph_matrix(const TrFont *font, TrGlyphPose pose);

// Makes a glyph's outline the face's current one, and gives its box in whole pixels. False if it has none.
bool tr_glyph_load(const TrFont *font, uint32_t glyph, TrGlyphMatrix matrix, FT_BBox *box);

// What the current outline covers of each pixel of a box, top row first. The caller frees it.
uint8_t *tr_glyph_fill(const TrFont *font, FT_BBox box);

// A clear picture of a box.
TrGlyphPicture tr_glyph_picture(FT_BBox box, float size, bool colored);

// Each is false if the glyph is not of its kind: painted by the COLR table, or a PNG.
bool tr_glyph_draw_painted(const TrFont *font, TrGlyphPose pose, TrGlyphPicture *picture);
bool tr_glyph_draw_bitmap(const TrFont *font, TrGlyphPose pose, TrGlyphPicture *picture);

// Replaces a picture with its shape, in white, grown all round by `reach` of its pixels.
void tr_glyph_grow(TrGlyphPicture *picture, float reach, bool hollow);

#endif
