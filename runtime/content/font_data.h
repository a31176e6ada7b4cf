// A decoded font. Lengths are in ems, and glyph 0 stands for a character that the font lacks.
#ifndef TR_CONTENT_FONT_DATA_H
#define TR_CONTENT_FONT_DATA_H

#include "content/asset_data.h"

// In pixels from the pen, with y down.
typedef struct TrGlyphBox {
    int x, y, width, height;
} TrGlyphBox;

// A glyph at `size` pixels to the em, moved right by `shift` of a pixel.
typedef struct TrGlyphPose {
    uint32_t glyph;
    float size, shift;
} TrGlyphPose;

struct TrFontData {
    uint64_t fingerprint; // of the file, so that caches outlast a reloading
    float ascent, descent, line_gap;
    uint32_t (*glyph)(const TrFontData *font, uint32_t code_point);
    float (*advance)(const TrFontData *font, uint32_t glyph);
    float (*kerning)(const TrFontData *font, uint32_t left, uint32_t right);

    // These two are NULL in a build without graphics. `coverage` is of the box's size, in rows `stride` apart.
    TrGlyphBox (*box)(const TrFontData *font, TrGlyphPose pose);
    void (*rasterize)(const TrFontData *font, TrGlyphPose pose, TrGlyphBox box, uint8_t *coverage, int stride);
};

#endif
