#include "systems/screen/canvas.h"

#include "base/text.h"

#include <troupe/assets.h>
#include <troupe/engine.h>
#include <troupe/window.h>

#include <string.h>

void tr_canvas_begin(TrCanvas *canvas, const TrEngine *engine) {
    canvas->engine = engine;
    canvas->to_logical = TR_AFFINE_IDENTITY;
    canvas->opacity = 1;
    canvas->clipped = false;
    canvas->marks.count = 0;
    canvas->points.count = 0;
    canvas->characters.count = 0;
    canvas->formatted_in_use = 0;
}

void tr_canvas_free(TrCanvas *canvas) {
    for (size_t i = 0; i < canvas->formatted.count; i++) {
        tr_string_free(&canvas->formatted.items[i]);
    }
    free(canvas->formatted.items);
    free(canvas->characters.items);
    free(canvas->points.items);
    free(canvas->marks.items);
}

vec2s tr_canvas_size(const TrCanvas *canvas) {
    return tr_engine_screen_size(canvas->engine);
}

const char *tr_canvas_format(TrCanvas *canvas, const char *format, ...) {
    if (canvas->formatted_in_use == canvas->formatted.count) {
        TR_PUSH(canvas->formatted, (TrString){0});
    }
    TrString *string = &canvas->formatted.items[canvas->formatted_in_use++];
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(string, format, arguments);
    va_end(arguments);
    return tr_str(*string);
}

TrRect tr_rect_normalized(TrRect rect) {
    return tr_rect(rect.x + fminf(rect.width, 0), rect.y + fminf(rect.height, 0), fabsf(rect.width),
                   fabsf(rect.height));
}

// From 0 to `high`. NaN gives 0.
static float limit(float value, float high) {
    return fminf(fmaxf(value, 0), high);
}

float tr_corner_radius(vec2s half, float radius) {
    return limit(radius, fminf(half.x, half.y));
}

static TrColor faded(const TrCanvas *canvas, TrColor color) {
    return (TrColor){limit(color.r, 1), limit(color.g, 1), limit(color.b, 1),
                     limit(color.a, 1) * limit(canvas->opacity, 1)};
}

// NULL if nothing of it would show.
static TrMark *add_mark(TrCanvas *canvas, TrMarkKind kind, TrAffine place, TrPaint paint) {
    TrMark mark = {.kind = kind,
                   .to_logical = tr_affine_compose(canvas->to_logical, place),
                   .fill = faded(canvas, paint.fill),
                   .stroke = faded(canvas, paint.stroke),
                   .clipped = canvas->clipped,
                   .clip = canvas->clip};
    mark.half_stroke = mark.stroke.a > 0 ? fmaxf(paint.stroke_width, 0) / 2 : 0;
    if ((mark.fill.a == 0 && mark.half_stroke == 0) || !isnormal(tr_affine_determinant(mark.to_logical))) {
        return NULL;
    }
    TR_PUSH(canvas->marks, mark);
    return &canvas->marks.items[canvas->marks.count - 1];
}

static void add_box(TrCanvas *canvas, TrAffine place, vec2s half, float radius, TrPaint paint) {
    TrMark *mark = add_mark(canvas, TR_MARK_BOX, place, paint);
    if (mark) {
        mark->box.half = half;
        mark->box.radius = tr_corner_radius(half, radius);
    }
}

void tr_canvas_rect_(TrCanvas *canvas, const TrCanvasRect_ *rect) {
    TrRect area = tr_rect_normalized(rect->area);
    vec2s half = tr_vec2(area.width / 2, area.height / 2);
    add_box(canvas, tr_affine_at(TR_AFFINE_IDENTITY, tr_vec2(area.x + half.x, area.y + half.y)), half,
            rect->corner_radius, (TrPaint){rect->fill, rect->stroke, rect->stroke_width});
}

void tr_canvas_circle_(TrCanvas *canvas, const TrCanvasCircle_ *circle) {
    if (circle->radius > 0) {
        add_box(canvas, tr_affine_at(TR_AFFINE_IDENTITY, circle->center), tr_vec2(circle->radius, circle->radius),
                circle->radius, (TrPaint){circle->fill, circle->stroke, circle->stroke_width});
    }
}

void tr_canvas_line_(TrCanvas *canvas, const TrCanvasLine_ *line) {
    if (!(line->width > 0)) {
        return;
    }
    vec2s span = glms_vec2_sub(line->to, line->from);
    float length = glms_vec2_norm(span);
    vec2s direction = length > 0 ? glms_vec2_divs(span, length) : tr_vec2(1, 0);
    float cap = line->round ? line->width / 2 : 0;
    add_box(canvas, tr_affine_along(direction, glms_vec2_add(line->from, glms_vec2_scale(span, 0.5F))),
            tr_vec2(length / 2 + cap, line->width / 2), cap, (TrPaint){.fill = line->color});
}

void tr_canvas_polygon_(TrCanvas *canvas, const TrCanvasPolygon_ *polygon) {
    if (!polygon->points || polygon->count < 3) {
        return;
    }
    TrMark *mark = add_mark(canvas, TR_MARK_POLYGON, TR_AFFINE_IDENTITY,
                            (TrPaint){polygon->fill, polygon->stroke, polygon->stroke_width});
    if (mark) {
        mark->polygon.first = canvas->points.count;
        mark->polygon.count = polygon->count;
        for (size_t i = 0; i < polygon->count; i++) {
            TR_PUSH(canvas->points, polygon->points[i]);
        }
    }
}

TrCanvasSprite_ tr_canvas_sprite_resolve(const TrEngine *engine, TrCanvasSprite_ sprite) {
    if (sprite.region.width == 0 && sprite.region.height == 0) {
        vec2s whole = tr_engine_texture_size(engine, sprite.texture);
        sprite.region = tr_rect(0, 0, whole.x, whole.y);
    }
    if (sprite.size.x == 0 && sprite.size.y == 0) {
        sprite.size = tr_vec2(fabsf(sprite.region.width), fabsf(sprite.region.height));
    }
    return sprite;
}

void tr_canvas_sprite_(TrCanvas *canvas, const TrCanvasSprite_ *sprite) {
    vec2s whole = tr_engine_texture_size(canvas->engine, sprite->texture);
    TrCanvasSprite_ full = tr_canvas_sprite_resolve(canvas->engine, *sprite);
    TrRect region = full.region;
    if (whole.x == 0 || !isfinite(region.x + region.y + region.width + region.height)) {
        return;
    }
    TrAffine turned = tr_affine_along(tr_vec2(cosf(full.rotation), sinf(full.rotation)), full.position);
    TrAffine centered = {tr_vec2(copysignf(1, full.size.x), 0), tr_vec2(0, copysignf(1, full.size.y)),
                         glms_vec2_mul(glms_vec2_sub(tr_vec2(0.5F, 0.5F), full.anchor), full.size)};
    TrMark *mark = add_mark(canvas, TR_MARK_SPRITE, tr_affine_compose(turned, centered), (TrPaint){.fill = full.tint});
    if (mark) {
        mark->sprite.half = tr_vec2(fabsf(full.size.x) / 2, fabsf(full.size.y) / 2);
        mark->sprite.texture = full.texture;
        mark->sprite.region =
            tr_rect(region.x / whole.x, region.y / whole.y, region.width / whole.x, region.height / whole.y);
        mark->sprite.pixelated = full.pixelated;
    }
}

static TrTextStyle style_of(const TrCanvasText_ *text) {
    return (TrTextStyle){text->font,       text->size,         text->color,         text->align,         text->baseline,
                         text->wrap_width, text->line_spacing, text->outline_width, text->outline_color, text->weight};
}

void tr_canvas_styled_text(TrCanvas *canvas, const char *text, vec2s position, const TrTextStyle *style) {
    TrMark *mark = add_mark(canvas, TR_MARK_TEXT, tr_affine_at(TR_AFFINE_IDENTITY, position),
                            (TrPaint){style->color, style->outline_color, 2 * style->outline_width});
    if (mark) {
        size_t size = strlen(text) + 1;
        mark->text.first = canvas->characters.count;
        mark->text.style = *style;
        TR_RESERVE(canvas->characters, canvas->characters.count + size);
        memcpy(canvas->characters.items + canvas->characters.count, text, size);
        canvas->characters.count += size;
    }
}

void tr_canvas_text_(TrCanvas *canvas, const TrCanvasText_ *text) {
    TrTextStyle style = style_of(text);
    tr_canvas_styled_text(canvas, tr_str(text->text), text->position, &style);
}

vec2s tr_canvas_measure_text_(const TrCanvas *canvas, const TrCanvasText_ *text) {
    return tr_engine_measure_text(canvas->engine, text->text, style_of(text));
}
