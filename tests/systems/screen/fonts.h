// The fonts that make_fonts.py writes. At a size of 1,000, a logical unit is one of theirs.
#ifndef FONTS_H
#define FONTS_H

#include "stage.h"

#define SMILE "\U0001f600"

// Why the last load failed; empty if it did not.
extern char font_cause[256];

TrAsset load_font(const char *path);

// Of a font with these bytes, in a new engine, since a path that is loaded is not read again.
TrAsset load_font_bytes(const uint8_t *bytes, size_t size);

// The caller frees it.
uint8_t *read_font_file(const char *path, size_t *size);

vec2s size_in(TrAsset font, const char *text);

#define assert_width(font, text, expected) assert_float_equal(size_in(font, text).x, (expected), 0.001)

#endif
