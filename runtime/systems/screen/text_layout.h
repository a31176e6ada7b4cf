// Sets UTF-8 text in lines. The layout is in logical units, so it is the same at every window size.
#ifndef TR_SYSTEMS_SCREEN_TEXT_LAYOUT_H
#define TR_SYSTEMS_SCREEN_TEXT_LAYOUT_H

#include "content/font_data.h"

#include <troupe/screen.h>

// `pen` is on the baseline, measured from the text's position.
typedef void (*TrGlyphVisitor)(uint32_t glyph, vec2s pen, void *user);

void tr_text_lay_out(const TrFontData *font, const char *text, const TrTextStyle *style, TrGlyphVisitor visit,
                     void *user);

// The box of its lines, measured from the text's position. With no font, or no text, it is empty.
TrRect tr_text_box(const TrFontData *font, const char *text, const TrTextStyle *style);

#endif
