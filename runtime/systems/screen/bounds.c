// Turns the outline that a screen component's class gives into its bounds, and tests points against it.
#include "systems/screen/kinds.h"
#include "systems/screen/screen.h"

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
static float polygon_reach(TrOutline outline, TrAffine place) {
    return outline.radius * sqrtf(fabsf(tr_affine_determinant(place)));
}

static TrOutline outline_of(const TrScreenComponent *component) {
    const TrScreenKind *kind = tr_screen_kind_of(component);
    return kind ? kind->outline(component) : (TrOutline){0};
}

TrRect tr_screen_bounds_(const TrScreenComponent *component) {
    if (!component) {
        return (TrRect){0};
    }
    TrAffine place = tr_screen_placement(component);
    TrOutline outline = outline_of(component);
    if (outline.polygon) {
        float reach = polygon_reach(outline, place);
        return tr_rect_grown(polygon_bounds(outline.polygon, place), tr_vec2(reach, reach));
    }
    return tr_rect_grown(tr_affine_bounds(place, outline.core), circle_reach(place, outline.radius));
}

static float distance_to_segment(vec2s point, vec2s a, vec2s b) {
    vec2s span = glms_vec2_sub(b, a);
    float along = glms_vec2_dot(glms_vec2_sub(point, a), span) / glms_vec2_norm2(span);
    return glms_vec2_distance(point, glms_vec2_add(a, glms_vec2_scale(span, fminf(fmaxf(along, 0), 1))));
}

// By the even-odd rule, as it is drawn.
static bool polygon_contains(TrOutline outline, TrAffine place, vec2s point) {
    const TrList_vec2s *points = outline.polygon;
    float reach = polygon_reach(outline, place);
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
    TrOutline outline = outline_of(component);
    if (outline.polygon) {
        return polygon_contains(outline, place, point);
    }
    TrRect core = outline.core;
    vec2s own = tr_affine_unapply(place, point);
    vec2s nearest =
        tr_vec2(glm_clamp(own.x, core.x, core.x + core.width), glm_clamp(own.y, core.y, core.y + core.height));
    return tr_rect_contains(core, own) || glms_vec2_distance(own, nearest) < outline.radius;
}
