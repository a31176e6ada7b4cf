#include "systems/screen/text_layout.h"

#include "systems/assets/assets.h"

#include <math.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd, SPACES_TO_A_TAB = 4 };

// Each longest piece that could not begin a character gives one replacement, as Unicode advises.
static uint32_t next_code_point(const char **text) {
    uint8_t lead = (uint8_t)(*text)[0];
    ++*text;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return REPLACEMENT;
    }
    int tail = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code_point = lead & (0x3fU >> tail);
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    uint8_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (; tail > 0; tail--, low = 0x80, high = 0xbf) {
        uint8_t byte = (uint8_t)(*text)[0];
        if (byte < low || byte > high) {
            return REPLACEMENT;
        }
        code_point = code_point << 6 | (byte & 0x3fU);
        ++*text;
    }
    return code_point;
}

// Controls, the soft hyphen, joiners and direction marks, variation selectors and the byte order mark.
static bool is_invisible(uint32_t c) {
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0xad || (c >= 0x200b && c <= 0x200f) ||
           (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff;
}

// Gives the line's width. `visit` may be NULL.
static float walk_line(const TrFontData *font, const char *text, float size, vec2s start, TrGlyphVisitor visit,
                       void *user) {
    float ems = 0;
    uint32_t previous = 0;
    while (*text && *text != '\n') {
        uint32_t code_point = next_code_point(&text);
        if (code_point == '\t') {
            float stop = SPACES_TO_A_TAB * font->advance(font, font->glyph(font, ' '));
            ems = stop > 0 ? (floorf(ems / stop + 0.01F) + 1) * stop : ems;
            previous = 0;
        } else if (!is_invisible(code_point)) {
            uint32_t glyph = font->glyph(font, code_point);
            ems += previous ? font->kerning(font, previous, glyph) : 0;
            if (visit) {
                visit(glyph, tr_vec2(start.x + ems * size, start.y), user);
            }
            ems += font->advance(font, glyph);
            previous = glyph;
        }
    }
    return ems * size;
}

static const char *next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

static float line_height(const TrFontData *font, float size) {
    return (font->ascent + font->descent + font->line_gap) * size;
}

static float block_height(const TrFontData *font, const char *text, float size) {
    size_t lines = 0;
    for (const char *line = text; line; line = next_line(line)) {
        lines++;
    }
    return (float)lines * line_height(font, size) - font->line_gap * size;
}

static float block_top(const TrFontData *font, const TrTextStyle *style, float height) {
    switch (style->baseline) {
    case TR_BASELINE_MIDDLE:
        return -height / 2;
    case TR_BASELINE_ALPHABETIC:
        return -font->ascent * style->size;
    case TR_BASELINE_BOTTOM:
        return -height;
    default:
        return 0;
    }
}

// How much of a line lies to the left of the position.
static float share_on_left(TrTextAlign align) {
    return align == TR_ALIGN_CENTER ? 0.5F : (float)(align == TR_ALIGN_RIGHT);
}

static bool has_extent(const TrFontData *font, const char *text, const TrTextStyle *style) {
    return font && text && *text && style->size > 0 && isfinite(style->size);
}

void tr_text_lay_out(const TrFontData *font, const char *text, const TrTextStyle *style, TrGlyphVisitor visit,
                     void *user) {
    if (!has_extent(font, text, style)) {
        return;
    }
    float size = style->size;
    float share = share_on_left(style->align);
    vec2s start = tr_vec2(0, block_top(font, style, block_height(font, text, size)) + font->ascent * size);
    for (const char *line = text; line; line = next_line(line)) {
        start.x = share > 0 ? -share * walk_line(font, line, size, start, NULL, NULL) : 0;
        walk_line(font, line, size, start, visit, user);
        start.y += line_height(font, size);
    }
}

TrRect tr_text_box(const TrFontData *font, const char *text, const TrTextStyle *style) {
    if (!has_extent(font, text, style)) {
        return (TrRect){0};
    }
    float width = 0;
    for (const char *line = text; line; line = next_line(line)) {
        width = fmaxf(width, walk_line(font, line, style->size, glms_vec2_zero(), NULL, NULL));
    }
    float height = block_height(font, text, style->size);
    return tr_rect(-share_on_left(style->align) * width, block_top(font, style, height), width, height);
}

vec2s tr_engine_measure_text(const TrEngine *engine, const char *text, TrTextStyle style) {
    TrRect box = tr_text_box(tr_assets_font(engine, style.font), text, &style);
    return tr_vec2(box.width, box.height);
}
