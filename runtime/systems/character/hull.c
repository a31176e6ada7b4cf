#include "systems/character/hull.h"

void tr_hull_begin(TrHull *body, TrCharacters *room, const TrColliderComponent *collider, float skin) {
    // Far from the origin, floats are too coarse for a fine clearance.
    float radius = body->capsule.radius, rounding = 4 * FLT_EPSILON * (float)tr_largest(tr_widen(body->capsule.center));
    body->bare_radius = radius;
    body->clearance = tr_least(tr_most(radius * 0.001F, rounding), radius / 8);
    body->collider = collider;
    body->room = room;
    body->capsule.radius += tr_most(tr_least(tr_most(skin, 0), radius) - body->clearance, 0);
    body->known = (TrBounds){0};
    tr_hull_forget(body);
}

void tr_hull_look(TrHull *body, TrBounds bounds) {
    TrCharacters *room = body->room;
    TrQueryFilter filter = {.like = body->collider, .blocking = true};
    TrNearColliders near = tr_colliders_near(body->collider->actor->world, bounds, &filter);
    body->known = bounds;
    room->pieces.count = room->pieces.trail.node_count = 0;
    for (size_t at = 0; at < near.count; at++) {
        const TrNearCollider *other = &near.items[at];
        if (!tr_shift_of(room, other->collider)) {
            tr_convexes_add(&room->pieces, &other->solid, &other->bounds, &bounds, other->collider);
        }
    }
    for (size_t i = 0; i < room->shifts.count; i++) {
        const TrShift *shift = &room->shifts.items[i];
        TrBounds shifted = tr_solid_bounds(&shift->felt);
        if (!shift->hidden && shift->collider != body->collider && tr_bounds_meet(&shifted, &bounds) &&
            tr_colliders_block(body->collider, shift->collider)) {
            tr_convexes_add(&room->pieces, &shift->felt, &shifted, &bounds, shift->collider);
        }
    }
}

void tr_hull_know(TrHull *body, const TrBounds *bounds) {
    const TrBounds *known = &body->known;
    if (bounds->min.x < known->min.x || bounds->min.y < known->min.y || bounds->min.z < known->min.z ||
        bounds->max.x > known->max.x || bounds->max.y > known->max.y || bounds->max.z > known->max.z) {
        // A ray's bounds are small, and the body's own will be wanted again.
        TrBounds own = tr_hull_bounds(body), both = *bounds;
        if (tr_bounds_meet(&own, bounds)) {
            both = (TrBounds){glms_vec3_minv(own.min, bounds->min), glms_vec3_maxv(own.max, bounds->max)};
        }
        tr_hull_look(body, tr_bounds_grown(both, body->bare_radius));
    }
}

TrTouch tr_hull_touch(const TrHull *body, const TrConvex *piece, const TrGap *gap) {
    TrVector face = tr_convexes_upmost_face(&body->room->pieces, piece, gap, body->clearance / 4);
    return (TrTouch){piece->owner, 0, tr_narrow(gap->point), tr_narrow(gap->normal), tr_narrow(face)};
}

static bool is_seam(const TrHull *body, const TrConvex *piece, TrProbe probe, vec3s direction,
                    const TrApproach *approach) {
    probe.center = tr_along(probe.center, tr_widen(direction), approach->distance);
    return tr_convexes_is_seam(&body->room->pieces, piece, &probe, &approach->gap, body->clearance / 4);
}

// `bounds` are the probe's. A ray pays no heed to what it starts inside.
static TrTouch sweep(TrHull *body, const TrProbe *probe, TrBounds bounds, vec3s direction, float distance, bool ray) {
    TrBounds swept = tr_bounds_along(bounds, glms_vec3_scale(direction, distance));
    tr_hull_know(body, &swept);
    const TrConvexes *pieces = &body->room->pieces;
    const TrConvex *met = NULL;
    TrApproach first, approach;
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *piece = &pieces->items[at];
        if (tr_bounds_meet(&swept, &piece->bounds) &&
            tr_convex_stops(piece, probe, tr_widen(direction), distance, body->clearance, &approach) &&
            !(ray && approach.gap.width < -probe->radius) &&
            (!met || approach.distance < first.distance ||
             (approach.distance == first.distance && approach.urgency < first.urgency)) &&
            !is_seam(body, piece, *probe, direction, &approach)) {
            met = piece;
            first = approach;
        }
    }
    if (!met) {
        return (TrTouch){.travel = distance};
    }
    TrTouch touch = tr_hull_touch(body, met, &first.gap);
    touch.travel = (float)first.distance;
    return touch;
}

TrTouch tr_hull_advance(TrHull *body, vec3s direction, float distance) {
    // A long way goes in legs that double, since a wall near by makes the rest not worth gathering.
    float leg = 8 * tr_hull_half_height(body), gone = 0;
    while (true) {
        bool last = !(distance - gone > 2 * leg);
        TrProbe probe = tr_hull_probe(body);
        TrTouch touch = sweep(body, &probe, tr_hull_bounds(body), direction, last ? distance - gone : leg, false);
        // Rounding must not make a body at rest tremble.
        if (touch.collider && touch.travel < body->clearance / 4) {
            touch.travel = 0;
        }
        body->capsule.center = glms_vec3_add(body->capsule.center, glms_vec3_scale(direction, touch.travel));
        gone += touch.travel;
        if (last || touch.collider) {
            touch.travel = gone;
            return touch;
        }
        leg *= 2;
    }
}

TrTouch tr_hull_sight(TrHull *body, TrRay ray, float distance) {
    TrProbe probe = {.center = tr_widen(ray.origin), .radius = body->clearance / 16};
    TrBounds bounds = tr_bounds_about(ray.origin, glms_vec3_broadcast(2 * body->clearance));
    return sweep(body, &probe, bounds, ray.direction, distance, true);
}
