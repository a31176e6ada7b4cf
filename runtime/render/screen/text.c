#include "render/screen/marks.h"
#include "systems/screen/text_layout.h"

// No glyph of a font for text strays further from its pen, with its outline.
enum { REACH_IN_EMS = 6, MAX_OUTLINE_IN_EMS = 2 };

typedef struct Typesetter {
    TrScreenPass *pass;
    const TrTextLayout *layout;
    TrAffine to_pixels;
    TrAffine from_raster; // from a glyph's own pixels to the picture's
    uint16_t size;        // in the atlas's steps
    bool on_grid;         // each of the glyph's pixels is one of the picture's
    float reach;
    TrColor color;
    uint16_t outline; // in the atlas's steps, while outlines are drawn
    bool hollow;
} Typesetter;

static const TrAtlasGlyph *find_glyph(TrScreenPass *pass, const TrFontData *font, TrGlyphKey key) {
    const TrAtlasGlyph *found = tr_glyph_atlas_find(&pass->atlas, font, key);
    if (found) {
        return found;
    }
    tr_screen_batch_flush(&pass->batch);
    tr_glyph_atlas_clear(&pass->atlas);
    return tr_glyph_atlas_find(&pass->atlas, font, key);
}

static uint32_t to_ink(TrColor color) {
    return (uint32_t)lroundf(color.r * 255) << 16 | (uint32_t)lroundf(color.g * 255) << 8 |
           (uint32_t)lroundf(color.b * 255);
}

static void add_glyph(const Typesetter *setter, TrSetGlyph glyph, vec2s line_start) {
    const TrTextLayout *layout = setter->layout;
    vec2s pen = tr_vec2(line_start.x + glyph.x * layout->size, line_start.y + glyph.y * layout->size);
    vec2s at = tr_affine_point(setter->to_pixels, pen);
    if (!tr_screen_batch_sees(&setter->pass->batch, tr_rect_around(at, tr_vec2(setter->reach, setter->reach)))) {
        return;
    }
    const TrFontData *font = layout->chain.fonts[glyph.font];
    TrGlyphKey key = {.font = font->fingerprint,
                      .glyph = glyph.glyph,
                      .weight = font->has_weights ? layout->weight : 0,
                      .size = setter->size,
                      .outline = setter->outline,
                      .hollow = setter->hollow,
                      .ink = font->has_colors && !setter->outline ? to_ink(setter->color) : 0};
    if (setter->on_grid) {
        // Small text needs its fractions of a pixel to be evenly spaced. Large text would only crowd the atlas.
        float steps = setter->size <= 48 * TR_GLYPH_STEPS ? TR_GLYPH_STEPS : 1;
        float x = roundf(at.x * steps) / steps;
        at = tr_vec2(floorf(x), roundf(at.y));
        key.shift = (uint16_t)((x - at.x) * TR_GLYPH_STEPS);
    }
    const TrAtlasGlyph *found = find_glyph(setter->pass, font, key);
    if (found->area.width > 0) {
        TrQuad quad = {.to_pixels = {setter->from_raster.x, setter->from_raster.y, at},
                       .kind = TR_QUAD_GLYPH,
                       .area = found->area,
                       .region = found->region,
                       .fill = found->colored ? (TrColor){1, 1, 1, setter->color.a} : setter->color};
        tr_screen_batch_add(&setter->pass->batch, &quad);
    }
}

static void add_lines(const Typesetter *setter) {
    const TrSetText *set = setter->layout->set;
    for (size_t n = 0; setter->color.a > 0 && n < set->lines.count; n++) {
        TrSetLine line = set->lines.items[n];
        vec2s start = tr_text_line_start(setter->layout, n);
        for (size_t i = line.first; i < line.first + line.count; i++) {
            add_glyph(setter, set->glyphs.items[i], start);
        }
    }
}

// All of them come before any letter, so that none covers its neighbour. Letters that are not opaque would show them.
static void add_outlines(Typesetter setter, const TrMark *mark) {
    float ems = fminf(setter.layout->outline / setter.layout->size, MAX_OUTLINE_IN_EMS);
    setter.outline = (uint16_t)ceilf(ems * (float)setter.size - 0.01F);
    setter.hollow = mark->fill.a < 1;
    setter.color = mark->stroke;
    if (setter.outline) {
        add_lines(&setter);
    }
}

void tr_screen_add_text(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels) {
    const TrTextStyle *style = &mark->text.style;
    TrTextLayout layout = tr_text_lay_out(pass->canvas.engine, pass->canvas.characters.items + mark->text.first, style);
    float pixels = style->size * fmaxf(glms_vec2_norm(to_pixels.x), glms_vec2_norm(to_pixels.y));
    if (!layout.set || !(pixels * TR_GLYPH_STEPS >= 1)) {
        return;
    }
    // The letterbox is whole pixels, so its two scales may differ a little.
    bool even = to_pixels.y.y > 0 && fabsf(to_pixels.x.x - to_pixels.y.y) < 0.02F * to_pixels.y.y;
    Typesetter setter = {.pass = pass,
                         .layout = &layout,
                         .to_pixels = to_pixels,
                         .from_raster = TR_AFFINE_IDENTITY,
                         .size = (uint16_t)roundf(fminf(pixels, TR_GLYPH_MAX_SIZE) * TR_GLYPH_STEPS),
                         .on_grid = even && tr_affine_is_upright(to_pixels) && pixels <= TR_GLYPH_MAX_SIZE,
                         .reach = REACH_IN_EMS * pixels,
                         .color = mark->fill};
    if (!setter.on_grid) {
        float units_per_pixel = style->size * TR_GLYPH_STEPS / (float)setter.size;
        setter.from_raster.x = glms_vec2_scale(to_pixels.x, units_per_pixel);
        setter.from_raster.y = glms_vec2_scale(to_pixels.y, units_per_pixel);
    }
    add_outlines(setter, mark);
    add_lines(&setter);
}
