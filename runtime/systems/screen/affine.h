// Transforms of the plane.
#ifndef TR_SYSTEMS_SCREEN_AFFINE_H
#define TR_SYSTEMS_SCREEN_AFFINE_H

#include <troupe/screen.h>

#include <math.h>

typedef struct TrAffine {
    vec2s x, y, origin; // where the axes and the origin go
} TrAffine;

#define TR_AFFINE_IDENTITY ((TrAffine){{{1, 0}}, {{0, 1}}, {{0, 0}}})

static inline vec2s tr_affine_vector(TrAffine affine, vec2s v) {
    return tr_vec2(affine.x.x * v.x + affine.y.x * v.y, affine.x.y * v.x + affine.y.y * v.y);
}

static inline vec2s tr_affine_point(TrAffine affine, vec2s point) {
    return glms_vec2_add(affine.origin, tr_affine_vector(affine, point));
}

static inline TrAffine tr_affine_compose(TrAffine outer, TrAffine inner) {
    return (TrAffine){tr_affine_vector(outer, inner.x), tr_affine_vector(outer, inner.y),
                      tr_affine_point(outer, inner.origin)};
}

// With its origin moved to a point of its own space.
static inline TrAffine tr_affine_at(TrAffine affine, vec2s point) {
    return (TrAffine){affine.x, affine.y, tr_affine_point(affine, point)};
}

// Turned so that its x axis lies along a unit vector.
static inline TrAffine tr_affine_along(vec2s direction, vec2s origin) {
    return (TrAffine){direction, tr_vec2(-direction.y, direction.x), origin};
}

static inline float tr_affine_determinant(TrAffine affine) {
    return affine.x.x * affine.y.y - affine.y.x * affine.x.y;
}

// The point that the transform takes to `point`. Not finite if it flattens the plane.
static inline vec2s tr_affine_unapply(TrAffine affine, vec2s point) {
    vec2s v = glms_vec2_sub(point, affine.origin);
    float determinant = tr_affine_determinant(affine);
    return tr_vec2((affine.y.y * v.x - affine.y.x * v.y) / determinant,
                   (affine.x.x * v.y - affine.x.y * v.x) / determinant);
}

static inline TrRect tr_rect_around(vec2s center, vec2s half) {
    return tr_rect(center.x - half.x, center.y - half.y, 2 * half.x, 2 * half.y);
}

static inline TrRect tr_rect_grown(TrRect rect, vec2s margin) {
    return tr_rect(rect.x - margin.x, rect.y - margin.y, rect.width + 2 * margin.x, rect.height + 2 * margin.y);
}

// What two rectangles share. It has no width or no height if that is nothing.
static inline TrRect tr_rect_shared(TrRect a, TrRect b) {
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return tr_rect(x, y, fmaxf(fminf(a.x + a.width, b.x + b.width) - x, 0),
                   fmaxf(fminf(a.y + a.height, b.y + b.height) - y, 0));
}

// The upright rectangle around a transformed one.
static inline TrRect tr_affine_bounds(TrAffine affine, TrRect rect) {
    vec2s half = tr_vec2(rect.width / 2, rect.height / 2);
    return tr_rect_around(tr_affine_point(affine, tr_vec2(rect.x + half.x, rect.y + half.y)),
                          tr_vec2(fabsf(affine.x.x * half.x) + fabsf(affine.y.x * half.y),
                                  fabsf(affine.x.y * half.x) + fabsf(affine.y.y * half.y)));
}

#endif
