#include "render/screen/screen_pass.h"

#include "render/screen/marks.h"

#include <troupe/engine.h>

bool tr_screen_pass_init(TrScreenPass *pass, char *why, size_t why_size) {
    tr_glyph_atlas_init(&pass->atlas);
    return tr_screen_batch_init(&pass->batch, pass->atlas.texture, why, why_size);
}

void tr_screen_pass_free(TrScreenPass *pass) {
    tr_screen_batch_free(&pass->batch);
    tr_glyph_atlas_free(&pass->atlas);
    tr_screen_order_free(&pass->order);
    tr_canvas_free(&pass->canvas);
}

// The part of a centred area that the picture can show. Cutting a vast one down keeps its edges sharp.
static TrRect visible_part(const TrScreenBatch *batch, TrAffine to_pixels, vec2s half) {
    vec2s low = tr_vec2(INFINITY, INFINITY);
    vec2s high = glms_vec2_negate(low);
    for (int corner = 0; corner < 4; corner++) {
        vec2s pixel = tr_vec2(corner & 1 ? batch->size.x + 1 : -1, corner & 2 ? batch->size.y + 1 : -1);
        low = glms_vec2_minv(low, tr_affine_unapply(to_pixels, pixel));
        high = glms_vec2_maxv(high, tr_affine_unapply(to_pixels, pixel));
    }
    low = glms_vec2_maxv(low, glms_vec2_negate(half));
    high = glms_vec2_minv(high, half);
    return tr_rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

// Adds a box or a sprite, with room for its stroke and, if it is `smooth`, for a pixel more.
static void add_centered(TrScreenBatch *batch, TrQuad quad, bool smooth) {
    TrAffine to_pixels = quad.to_pixels;
    float margin = smooth ? 1 / fabsf(tr_affine_determinant(to_pixels)) : 0;
    vec2s half = tr_vec2(quad.shape.x + quad.half_stroke + margin * glms_vec2_norm(to_pixels.y),
                         quad.shape.y + quad.half_stroke + margin * glms_vec2_norm(to_pixels.x));
    quad.area = visible_part(batch, to_pixels, half);
    if (isfinite(half.x + half.y) && quad.area.width > 0 && quad.area.height > 0) {
        tr_screen_batch_add(batch, &quad);
    }
}

static void add_box(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels) {
    TrQuad quad = {.to_pixels = to_pixels,
                   .kind = TR_QUAD_BOX,
                   .half_stroke = mark->half_stroke,
                   .shape = tr_vec4(mark->box.half.x, mark->box.half.y, mark->box.radius, 0),
                   .fill = mark->fill,
                   .stroke = mark->stroke};
    add_centered(&pass->batch, quad, true);
}

static void add_sprite(TrScreenPass *pass, TrTextures *textures, const TrMark *mark, TrAffine to_pixels) {
    GLuint texture = tr_textures_find(textures, pass->canvas.engine, mark->sprite.texture).name;
    if (!texture || mark->sprite.half.x == 0 || mark->sprite.half.y == 0) {
        return;
    }
    bool smooth = !tr_affine_is_upright(to_pixels); // upright tiles must meet with no seam
    TrQuad quad = {.to_pixels = to_pixels,
                   .kind = TR_QUAD_SPRITE,
                   .shape = tr_vec4(mark->sprite.half.x, mark->sprite.half.y, smooth, mark->sprite.pixelated),
                   .region = mark->sprite.region,
                   .fill = mark->fill};
    tr_screen_batch_use_sprite(&pass->batch, texture);
    add_centered(&pass->batch, quad, smooth);
}

static void draw_canvas(TrScreenPass *pass, TrTextures *textures, TrLetterbox picture, TrRenderStats *stats) {
    if (!pass->canvas.marks.count || picture.width <= 0 || picture.height <= 0) {
        return;
    }
    vec2s size = tr_vec2((float)picture.width, (float)picture.height);
    vec2s scale = glms_vec2_div(size, tr_canvas_size(&pass->canvas));
    TrAffine from_logical = {tr_vec2(scale.x, 0), tr_vec2(0, scale.y), glms_vec2_zero()};
    glViewport(picture.x, picture.y, picture.width, picture.height);
    tr_screen_batch_begin(&pass->batch, size, stats);
    for (size_t i = 0; i < pass->canvas.marks.count; i++) {
        const TrMark *mark = &pass->canvas.marks.items[i];
        TrAffine to_pixels = tr_affine_compose(from_logical, mark->to_logical);
        pass->batch.clipped = mark->clipped;
        pass->batch.clip = tr_affine_bounds(from_logical, mark->clip);
        switch (mark->kind) {
        case TR_MARK_BOX:
            add_box(pass, mark, to_pixels);
            break;
        case TR_MARK_POLYGON:
            tr_screen_add_polygon(pass, mark, to_pixels);
            break;
        case TR_MARK_SPRITE:
            add_sprite(pass, textures, mark, to_pixels);
            break;
        case TR_MARK_TEXT:
            tr_screen_add_text(pass, mark, to_pixels);
            break;
        }
    }
    tr_screen_batch_end(&pass->batch);
}

void tr_screen_pass_draw(TrScreenPass *pass, const TrEngine *engine, const TrScreenActors *actors, TrTextures *textures,
                         TrLetterbox picture, TrRenderStats *stats) {
    tr_canvas_begin(&pass->canvas, engine);
    tr_screen_record(&pass->canvas, &pass->order, actors);
    draw_canvas(pass, textures, picture, stats);
}

void tr_screen_pass_paint(TrScreenPass *pass, const TrEngine *engine, TrTextures *textures, TrLetterbox picture,
                          void (*paint)(TrCanvas *canvas, void *user), void *user, TrRenderStats *stats) {
    tr_canvas_begin(&pass->canvas, engine);
    paint(&pass->canvas, user);
    draw_canvas(pass, textures, picture, stats);
}
