// Places text by its style. The layout is in logical units, so it is the same at every window size.
#ifndef TR_SYSTEMS_SCREEN_TEXT_LAYOUT_H
#define TR_SYSTEMS_SCREEN_TEXT_LAYOUT_H

#include "content/font_data.h"

#include <troupe/screen.h>

// Measured from the text's position. It is good until the engine lays out another text.
typedef struct TrTextLayout {
    const TrSetText *set; // NULL with no font or no text, and then the box is empty
    TrFontChain chain;
    uint16_t weight;
    float size, outline;
    float share_on_left; // of each line
    float first_baseline, line_height;
    TrRect box; // of its lines and its outline
} TrTextLayout;

TrTextLayout tr_text_lay_out(const TrEngine *engine, const char *text, const TrTextStyle *style);

// The left end of a line's baseline.
vec2s tr_text_line_start(const TrTextLayout *layout, size_t line);

#endif
