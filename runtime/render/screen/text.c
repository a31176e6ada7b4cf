#include "render/screen/marks.h"
#include "systems/assets/assets.h"
#include "systems/screen/text_layout.h"

// No glyph of a font for text strays further from its pen.
enum { REACH_IN_EMS = 4 };

typedef struct Typesetter {
    TrScreenPass *pass;
    const TrFontData *font;
    TrAffine to_pixels;
    TrAffine from_raster; // from a glyph's own pixels to the picture's
    uint16_t size;        // in the atlas's steps
    bool on_grid;         // each of the glyph's pixels is one of the picture's
    float reach;
    TrColor color;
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

static void add_glyph(uint32_t glyph, vec2s pen, void *user) {
    const Typesetter *setter = user;
    TrQuad quad = {.to_pixels = setter->from_raster, .kind = TR_QUAD_GLYPH, .fill = setter->color};
    vec2s at = tr_affine_point(setter->to_pixels, pen);
    if (!tr_screen_batch_sees(&setter->pass->batch, tr_rect_around(at, tr_vec2(setter->reach, setter->reach)))) {
        return;
    }
    TrGlyphKey key = {setter->font->fingerprint, glyph, setter->size, 0};
    if (setter->on_grid) {
        // Small text needs its fractions of a pixel to be evenly spaced. Large text would only crowd the atlas.
        float steps = setter->size <= 48 * TR_GLYPH_STEPS ? TR_GLYPH_STEPS : 1;
        float x = roundf(at.x * steps) / steps;
        at = tr_vec2(floorf(x), roundf(at.y));
        key.shift = (uint16_t)((x - at.x) * TR_GLYPH_STEPS);
    }
    const TrAtlasGlyph *found = find_glyph(setter->pass, setter->font, key);
    if (found->area.width > 0) {
        quad.to_pixels.origin = at;
        quad.area = found->area;
        quad.region = found->region;
        tr_screen_batch_add(&setter->pass->batch, &quad);
    }
}

void tr_screen_add_text(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels) {
    const TrTextStyle *style = &mark->text.style;
    const TrFontData *font = tr_assets_font(pass->canvas.engine, style->font);
    float pixels = style->size * fmaxf(glms_vec2_norm(to_pixels.x), glms_vec2_norm(to_pixels.y));
    if (!font || !(pixels * TR_GLYPH_STEPS >= 1)) {
        return;
    }
    // The letterbox is whole pixels, so its two scales may differ a little.
    bool even = to_pixels.y.y > 0 && fabsf(to_pixels.x.x - to_pixels.y.y) < 0.02F * to_pixels.y.y;
    Typesetter setter = {.pass = pass,
                         .font = font,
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
    tr_text_lay_out(font, pass->canvas.characters.items + mark->text.first, style, add_glyph, &setter);
}
