// Gives each cluster to one font of the chain.
#include "assets/font/paragraph.h"

enum { AS_TEXT = 0xfe0e, AS_EMOJI = 0xfe0f, KEYCAP = 0x20e3, FIRST_EMOJI = 0x1f000 };

typedef struct Cluster {
    const uint32_t *codes;
    size_t count;
} Cluster;

// HarfBuzz builds a letter that a font lacks from its parts.
static bool can_show(hb_font_t *font, uint32_t code) {
    hb_codepoint_t glyph = 0;
    hb_codepoint_t base = 0;
    hb_codepoint_t mark = 0;
    return tr_is_invisible(code) || (hb_font_get_nominal_glyph(font, code, &glyph) && glyph) ||
           (hb_unicode_decompose(hb_unicode_funcs_get_default(), code, &base, &mark) && can_show(font, base) &&
            (!mark || can_show(font, mark)));
}

// It also joins a letter and its marks into one that the font has.
static bool can_show_all(const TrFontData *data, Cluster cluster) {
    hb_font_t *font = ((const TrFont *)data)->shaper;
    uint32_t base = cluster.codes[0];
    for (size_t i = 1; i < cluster.count; i++) {
        hb_codepoint_t joined = 0;
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), base, cluster.codes[i], &joined) &&
            can_show(font, joined)) {
            base = joined;
        } else if (!can_show(font, cluster.codes[i])) {
            return false;
        }
    }
    return can_show(font, base);
}

// Whether a font is of the kind that the cluster asks for. Emoji fonts hold digits and a wide space of their own.
static bool suits(const TrFontData *font, bool is_first, Cluster cluster) {
    uint32_t second = cluster.count > 1 ? cluster.codes[1] : 0;
    bool is_emoji = tr_is_between(cluster.codes[0], FIRST_EMOJI, 0x1faff) || second == AS_EMOJI || second == KEYCAP ||
                    tr_is_between(second, 0x1f3fb, 0x1f3ff);
    if (second == AS_TEXT) {
        return !font->has_colors;
    }
    return is_emoji ? font->has_colors : is_first || !font->has_colors || cluster.codes[0] > 0xff;
}

// The first that suits it and shows it whole, or that shows it whole, or that has its base. Or else the chain's first.
static uint8_t font_for(const TrFontChain *chain, Cluster cluster) {
    for (int pass = 0; pass < 3; pass++) {
        Cluster needed = {cluster.codes, pass < 2 ? cluster.count : 1};
        for (uint32_t i = 0; i < chain->count; i++) {
            if ((pass > 0 || suits(chain->fonts[i], i == 0, cluster)) && can_show_all(chain->fonts[i], needed)) {
                return (uint8_t)i;
            }
        }
    }
    return 0;
}

void tr_paragraph_choose_fonts(TrParagraph *paragraph, const TrFontChain *chain) {
    TrLetter *letters = paragraph->letters.items;
    uint8_t font = 0;
    for (size_t start = 0, end = 0; chain->count > 1 && start < paragraph->letters.count; start = end) {
        for (end = start + 1; end < paragraph->letters.count && !letters[end].starts_cluster;) {
            end++;
        }
        // An invisible mark stays with what it follows, so as not to part a word.
        Cluster cluster = {paragraph->codes.items + start, end - start};
        font = cluster.count == 1 && tr_is_invisible(cluster.codes[0]) ? font : font_for(chain, cluster);
        for (size_t i = start; i < end; i++) {
            letters[i].font = font;
        }
    }
}
