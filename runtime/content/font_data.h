// A decoded font, and the text and pictures that it makes.
#ifndef TR_CONTENT_FONT_DATA_H
#define TR_CONTENT_FONT_DATA_H

#include "base/memory.h"
#include "content/asset_data.h"

// Text is set in whole units, so that it measures the same everywhere. The usual fonts' own units divide this em.
enum { TR_TEXT_EM = 2048 * 125 };

// A font, its fallbacks and the built-in one.
enum { TR_MAX_FONTS_IN_CHAIN = 32 };

typedef struct TrFontChain {
    const TrFontData *fonts[TR_MAX_FONTS_IN_CHAIN];
    uint32_t count;
} TrFontChain;

// All that decides where a text's glyphs lie.
typedef struct TrTextOrder {
    const char *text; // UTF-8
    size_t size;      // in bytes
    TrFontChain chain;
    uint16_t weight;
    int64_t wrap_width; // negative for none
} TrTextOrder;

typedef struct TrSetGlyph {
    uint16_t glyph, font; // which font of the chain
    float x, y;           // in ems from the left end of its line's baseline, with y down
} TrSetGlyph;

typedef struct TrSetLine {
    size_t first, count; // of the glyphs
    int64_t width;
} TrSetLine;

// All zeros is empty. Free the items of both.
typedef struct TrSetText {
    TR_ARRAY(TrSetGlyph) glyphs;
    TR_ARRAY(TrSetLine) lines;
    int64_t width; // of the longest line
} TrSetText;

enum { TR_GLYPH_MAX_SIDE = 2040 };

typedef struct TrGlyphPose {
    uint16_t glyph, weight;
    float size;    // pixels to the em
    float shift;   // to the right, in pixels
    float outline; // above 0, the picture is of the glyph's shape grown by this many pixels
    bool hollow;   // an outline leaves out what the glyph itself covers
    uint32_t ink;  // 0xRRGGBB, for the parts of a coloured glyph that take the text's colour
} TrGlyphPose;

// All zeros is a blank. Free its pixels.
typedef struct TrGlyphPicture {
    int x, y, width, height; // in its own pixels from the pen, with y down; no side is above TR_GLYPH_MAX_SIDE
    float size;              // its own pixels to the em, which may be fewer than were asked for
    bool colored;            // otherwise it is white
    uint8_t *pixels;         // sRGB times alpha, and alpha
} TrGlyphPicture;

struct TrFontData {
    uint64_t fingerprint;            // of the file, so that caches outlast a reloading
    float ascent, descent, line_gap; // in ems
    bool has_weights, has_colors;
    void (*set_text)(const TrTextOrder *order, TrSetText *set);
    TrGlyphPicture (*draw)(const TrFontData *font, TrGlyphPose pose); // NULL in a build without graphics
};

#endif
