#include "systems/screen/screen.h"
#include "systems/screen/text_layout.h"

#include <troupe/actor.h>
#include <troupe/engine.h>
#include <troupe/world.h>

static float half_stroke(const TrShapeComponent *shape) {
    return fmaxf(shape->paint.stroke_width, 0) / 2;
}

static TrRect polygon_bounds(const TrList_vec2s *points, TrAffine place) {
    vec2s low = points->count ? tr_affine_point(place, points->items[0]) : place.origin;
    vec2s high = low;
    for (size_t i = 1; i < points->count; i++) {
        vec2s point = tr_affine_point(place, points->items[i]);
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    return tr_rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

// Half the size of a transformed circle.
static vec2s circle_reach(TrAffine place, float radius) {
    return tr_vec2(radius * glms_vec2_norm(tr_vec2(place.x.x, place.y.x)),
                   radius * glms_vec2_norm(tr_vec2(place.x.y, place.y.y)));
}

// A polygon's stroke is of one width all round, however unevenly it is scaled.
static float polygon_reach(const TrShapeComponent *shape, TrAffine place) {
    return half_stroke(shape) * sqrtf(fabsf(tr_affine_determinant(place)));
}

// A rectangle or a circle with its stroke, as a rectangle grown all round by a radius.
typedef struct RoundedBox {
    TrRect core;
    float radius;
} RoundedBox;

static RoundedBox rounded_box(const TrShapeComponent *shape) {
    const TrFigure *figure = &shape->figure;
    float stroke = half_stroke(shape);
    if (figure->kind != TR_FIGURE_RECT) {
        return (RoundedBox){.radius = figure->circle.radius > 0 ? figure->circle.radius + stroke : 0};
    }
    TrRect area = tr_screen_anchored(figure->rect.size, shape->anchor);
    float radius = tr_corner_radius(tr_vec2(area.width / 2, area.height / 2), figure->rect.corner_radius);
    if (radius > 0) {
        return (RoundedBox){tr_rect_grown(area, tr_vec2(-radius, -radius)), radius + stroke};
    }
    return (RoundedBox){tr_rect_grown(area, tr_vec2(stroke, stroke)), 0};
}

static const TrEngine *engine_of(const TrScreenComponent *component) {
    return tr_world_engine(component->world);
}

// In its own space, for anything but a polygon.
static RoundedBox outline_of(const TrScreenComponent *component) {
    const TrShapeComponent *shape = tr_cast(TrShapeComponent, component);
    if (shape) {
        return rounded_box(shape);
    }
    const TrSpriteComponent *sprite = tr_cast(TrSpriteComponent, component);
    if (sprite) {
        vec2s size = tr_canvas_sprite_resolve(engine_of(component), tr_screen_sprite(sprite)).size;
        return (RoundedBox){.core = tr_screen_anchored(size, sprite->anchor)};
    }
    const TrTextComponent *text = tr_cast(TrTextComponent, component);
    if (text) {
        const TrFontData *font = tr_assets_font(engine_of(component), text->style.font);
        return (RoundedBox){.core = tr_text_box(font, tr_str(text->text), &text->style)};
    }
    const TrCanvasComponent *painter = tr_cast(TrCanvasComponent, component);
    return (RoundedBox){.core = tr_screen_anchored(painter ? painter->size : glms_vec2_zero(), glms_vec2_zero())};
}

static const TrShapeComponent *as_polygon(const TrScreenComponent *component) {
    const TrShapeComponent *shape = tr_cast(TrShapeComponent, component);
    return shape && shape->figure.kind == TR_FIGURE_POLYGON ? shape : NULL;
}

TrRect tr_screen_bounds_(const TrScreenComponent *component) {
    if (!component) {
        return (TrRect){0};
    }
    TrAffine place = tr_screen_placement(component);
    const TrShapeComponent *polygon = as_polygon(component);
    if (polygon) {
        float reach = polygon_reach(polygon, place);
        return tr_rect_grown(polygon_bounds(&polygon->figure.polygon.points, place), tr_vec2(reach, reach));
    }
    RoundedBox outline = outline_of(component);
    return tr_rect_grown(tr_affine_bounds(place, outline.core), circle_reach(place, outline.radius));
}

static float distance_to_segment(vec2s point, vec2s a, vec2s b) {
    vec2s span = glms_vec2_sub(b, a);
    float along = glms_vec2_dot(glms_vec2_sub(point, a), span) / glms_vec2_norm2(span);
    return glms_vec2_distance(point, glms_vec2_add(a, glms_vec2_scale(span, fminf(fmaxf(along, 0), 1))));
}

// By the even-odd rule, as it is drawn.
static bool polygon_contains(const TrShapeComponent *shape, TrAffine place, vec2s point) {
    const TrList_vec2s *points = &shape->figure.polygon.points;
    float reach = polygon_reach(shape, place);
    bool inside = false;
    for (size_t i = 0; points->count >= 3 && i < points->count; i++) {
        vec2s a = tr_affine_point(place, points->items[i]);
        vec2s b = tr_affine_point(place, points->items[(i + 1) % points->count]);
        if (distance_to_segment(point, a, b) < reach) {
            return true;
        }
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

bool tr_screen_contains_(const TrScreenComponent *component, vec2s point) {
    if (!component || !component->alive || !component->enabled || !component->visible) {
        return false;
    }
    TrAffine place = tr_screen_placement(component);
    const TrShapeComponent *polygon = as_polygon(component);
    if (polygon) {
        return polygon_contains(polygon, place, point);
    }
    RoundedBox outline = outline_of(component);
    TrRect core = outline.core;
    vec2s own = tr_affine_unapply(place, point);
    vec2s nearest =
        tr_vec2(glm_clamp(own.x, core.x, core.x + core.width), glm_clamp(own.y, core.y, core.y + core.height));
    return tr_rect_contains(core, own) || glms_vec2_distance(own, nearest) < outline.radius;
}
