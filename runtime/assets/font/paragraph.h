// One paragraph of text, with what must be known of each character before it is shaped.
#ifndef TR_ASSETS_FONT_PARAGRAPH_H
#define TR_ASSETS_FONT_PARAGRAPH_H

#include "assets/font/font.h"

enum { TR_SOFT_HYPHEN = 0xad, TR_ZERO_WIDTH_SPACE = 0x200b, TR_JOINER = 0x200d };

typedef struct TrLetter {
    hb_script_t script;
    uint8_t font;        // of the chain
    uint8_t level;       // odd runs from right to left
    bool starts_cluster; // a cluster is what a reader takes for one character
    bool may_start_line;
    int64_t advance; // of the glyphs that it starts
} TrLetter;

// All zeros is empty. The two arrays are of one length.
typedef struct TrParagraph {
    TR_ARRAY(uint32_t) codes;
    TR_ARRAY(TrLetter) letters;
} TrParagraph;

// Replaces the paragraph with the text's first. Gives the start of the next, or NULL after the last.
const char *tr_paragraph_read(TrParagraph *paragraph, const char *text);

// The steps after reading, in order.
void tr_paragraph_choose_fonts(TrParagraph *paragraph, const TrFontChain *chain);
void tr_paragraph_find_levels(TrParagraph *paragraph);
void tr_paragraph_find_breaks(TrParagraph *paragraph);

// Sets `order[n]` to which of the runs with these levels is the n-th from the left.
void tr_order_runs(const uint8_t *levels, size_t count, int32_t *order);

// Joiners, direction marks, variation selectors and their kin, which have no picture.
bool tr_is_invisible(uint32_t code);

// One that a line may end at, and that then takes no room.
bool tr_is_breaking_space(uint32_t code);

static inline bool tr_is_between(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

static inline hb_unicode_general_category_t tr_category_of(uint32_t code) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

#endif
