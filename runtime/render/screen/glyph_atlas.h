// One texture of glyphs, white or in their own colours, each rasterised at the size in pixels at which it is shown.
#ifndef TR_RENDER_SCREEN_GLYPH_ATLAS_H
#define TR_RENDER_SCREEN_GLYPH_ATLAS_H

#include "base/memory.h"
#include "content/font_data.h"
#include "render/gl.h"

#include <troupe/screen.h>

// Sizes and positions are told apart to a quarter of a pixel.
enum { TR_GLYPH_STEPS = 4, TR_GLYPH_MAX_SIZE = 1024 };

typedef struct TrGlyphKey {
    uint64_t font; // its fingerprint
    uint16_t glyph, weight;
    uint16_t size, shift; // in steps; the size is never 0
    uint16_t outline;     // in steps too; 0 for the glyph itself
    uint16_t hollow;
    uint32_t ink; // 0 in a font with no colours
} TrGlyphKey;

typedef struct TrAtlasGlyph {
    TrGlyphKey key;
    TrRect area;   // in pixels from the pen; empty for a blank
    TrRect region; // in texels
    bool colored;
} TrAtlasGlyph;

typedef struct TrAtlasShelf {
    int y, height, used;
} TrAtlasShelf;

typedef struct TrGlyphAtlas {
    GLuint texture;
    TrAtlasGlyph *slots; // a hash table
    size_t count;
    TR_ARRAY(TrAtlasShelf) shelves;
    TR_ARRAY(uint8_t) pixels;
} TrGlyphAtlas;

void tr_glyph_atlas_init(TrGlyphAtlas *atlas);
void tr_glyph_atlas_free(TrGlyphAtlas *atlas);

// NULL if the atlas is full: draw what uses it, clear it and ask again. An empty atlas has room for any glyph.
const TrAtlasGlyph *tr_glyph_atlas_find(TrGlyphAtlas *atlas, const TrFontData *font, TrGlyphKey key);
void tr_glyph_atlas_clear(TrGlyphAtlas *atlas);

#endif
