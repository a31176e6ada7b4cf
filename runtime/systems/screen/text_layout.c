#include "systems/screen/text_layout.h"

#include "systems/assets/assets.h"
#include "systems/screen/text_cache.h"

#include <math.h>
#include <string.h>

enum { REGULAR = 400, HEAVIEST = 1000 };

static float positive_or(float value, float otherwise) {
    return value > 0 && isfinite(value) ? value : otherwise;
}

static float to_logical(int64_t units, float size) {
    return (float)((double)units * size / TR_TEXT_EM);
}

// The slack lets text fit the very width that it measured, which was rounded.
static int64_t wrap_width_of(const TrTextStyle *style) {
    double units = (double)style->wrap_width / style->size * TR_TEXT_EM * (1 + 1e-6);
    return units > 0 && units < 1e18 ? (int64_t)units : -1;
}

// 0 if no font of the chain would heed it.
static uint16_t weight_of(const TrFontChain *chain, const TrTextStyle *style) {
    for (uint32_t i = 0; i < chain->count; i++) {
        if (chain->fonts[i]->has_weights) {
            return (uint16_t)(style->weight <= 0 ? REGULAR : style->weight < HEAVIEST ? style->weight : HEAVIEST);
        }
    }
    return 0;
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

static void place_lines(TrTextLayout *layout, const TrTextStyle *style) {
    const TrFontData *font = layout->chain.fonts[0];
    float size = style->size;
    float own_height = (font->ascent + font->descent + font->line_gap) * size;
    float lines = (float)layout->set->lines.count;
    layout->line_height = own_height * positive_or(style->line_spacing, 1);
    layout->share_on_left = style->align == TR_ALIGN_CENTER ? 0.5F : (float)(style->align == TR_ALIGN_RIGHT);
    float width = to_logical(layout->set->width, size);
    float height = lines * own_height - font->line_gap * size + (lines - 1) * (layout->line_height - own_height);
    float top = block_top(font, style, height);
    float outline = layout->outline;
    layout->first_baseline = top + font->ascent * size;
    layout->box =
        tr_rect(-layout->share_on_left * width - outline, top - outline, width + 2 * outline, height + 2 * outline);
}

TrTextLayout tr_text_lay_out(const TrEngine *engine, const char *text, const TrTextStyle *style) {
    TrTextLayout layout = {.size = positive_or(style->size, 0), .outline = positive_or(style->outline_width, 0)};
    if (text && *text && layout.size > 0) {
        layout.chain = tr_assets_font_chain(engine, style->font);
    }
    if (layout.chain.count) {
        layout.weight = weight_of(&layout.chain, style);
        TrTextOrder order = {text, strlen(text), layout.chain, layout.weight, wrap_width_of(style)};
        layout.set = tr_text_cache_find(engine, &order);
        place_lines(&layout, style);
    }
    return layout;
}

vec2s tr_text_line_start(const TrTextLayout *layout, size_t line) {
    return tr_vec2(-layout->share_on_left * to_logical(layout->set->lines.items[line].width, layout->size),
                   layout->first_baseline + (float)line * layout->line_height);
}

vec2s tr_engine_measure_text(const TrEngine *engine, const char *text, TrTextStyle style) {
    TrRect box = tr_text_lay_out(engine, text, &style).box;
    return tr_vec2(box.width, box.height);
}
