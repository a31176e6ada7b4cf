#include "systems/character/room.h"

enum { MAX_PUSHES = 12, EVEN_ESCAPES = 32, ESCAPES = 64 };

// The narrowest gap, if any is below `within`.
static bool find_deepest(TrHull *body, const TrProbe *probe, double within, TrGap *deepest) {
    TrVector reach = tr_along(tr_magnitudes(probe->half), tr_vector(1, 1, 1), probe->radius + body->clearance);
    TrBounds bounds = tr_bounds_about(tr_narrow(probe->center), tr_narrow(reach));
    tr_hull_know(body, &bounds);
    const TrConvexes *pieces = &body->room->pieces;
    bool found = false;
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *piece = &pieces->items[at];
        TrGap gap;
        if (tr_bounds_meet(&bounds, &piece->bounds) && tr_convex_gap(piece, probe, within, &gap)) {
            within = gap.width;
            *deepest = gap;
            found = true;
        }
    }
    return found;
}

// Freeing itself must not take the body through a wall that it was not inside.
static bool can_reach(TrHull *body, vec3s place) {
    vec3s way = glms_vec3_sub(place, body->capsule.center);
    float distance = glms_vec3_norm(way);
    return distance < body->clearance ||
           !tr_hull_sight(body, (TrRay){body->capsule.center, tr_vec3_normalize(way)}, distance).collider;
}

static bool push_out(TrHull *body, float radius, vec3s *place) {
    TrProbe probe = tr_hull_probe(body);
    probe.radius = radius;
    for (int pushes = 0; pushes < MAX_PUSHES; pushes++) {
        TrGap deepest;
        if (!find_deepest(body, &probe, body->clearance / 4, &deepest)) {
            *place = tr_narrow(probe.center);
            return can_reach(body, *place);
        }
        probe.center = tr_along(probe.center, deepest.normal, body->clearance - deepest.width);
    }
    return false;
}

static bool is_buried(TrHull *body) {
    TrProbe middle = {.center = tr_widen(body->capsule.center), .radius = body->clearance};
    return find_deepest(body, &middle, 0, &(TrGap){.width = 0});
}

// For where pushes cancel out, such as in the seam between two boxes. It tries even steps, then growing ones.
static bool escape(TrHull *body, int steps, bool through_walls) {
    static const vec3s ways[] = {{{0, 1, 0}}, {{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}, {{0, -1, 0}}};
    TrProbe probe = tr_hull_probe(body);
    float distance = 0;
    for (int step = 0; step < steps; step++) {
        distance += step < EVEN_ESCAPES ? tr_hull_half_height(body) / 4 : distance / 6;
        for (size_t i = 0; i < TR_COUNT_OF(ways); i++) {
            vec3s place = glms_vec3_add(body->capsule.center, glms_vec3_scale(ways[i], distance));
            probe.center = tr_widen(place);
            if (!find_deepest(body, &probe, 0, &(TrGap){.width = 0}) && (through_walls || can_reach(body, place))) {
                body->capsule.center = place;
                return true;
            }
        }
    }
    return false;
}

bool tr_hull_free(TrHull *body, TrPlight plight) {
    TrProbe probe = tr_hull_probe(body);
    TrGap deepest;
    if (!find_deepest(body, &probe, body->clearance / 4, &deepest)) {
        return true;
    }
    // In a tight spot it does without its skin.
    vec3s place;
    bool has_room =
        push_out(body, body->capsule.radius, &place) || push_out(body, body->bare_radius - body->clearance / 8, &place);
    if (has_room) {
        vec3s way = glms_vec3_sub(place, body->capsule.center);
        float distance = glms_vec3_norm(way), inch = body->bare_radius / 8;
        // Between two solids that all but face each other, the room may be far off for how little it is inside them.
        bool gives_way = plight == TR_PLIGHT_FREE && distance <= -4 * deepest.width;
        if (plight == TR_PLIGHT_PLACED || gives_way || distance <= inch) {
            body->capsule.center = place;
            return true;
        }
        if (plight != TR_PLIGHT_PRESSED) {
            body->capsule.center = glms_vec3_add(body->capsule.center, glms_vec3_scale(way, inch / distance));
        }
        return false;
    }
    if (plight == TR_PLIGHT_PLACED && push_out(body, body->bare_radius - body->clearance, &place)) {
        body->capsule.center = place; // it fits exactly
        return false;
    }
    if (plight == TR_PLIGHT_PLACED || (plight == TR_PLIGHT_FREE && is_buried(body))) {
        // Deep in a heap of solids, every way out leads through others.
        return escape(body, EVEN_ESCAPES, false) || (is_buried(body) && escape(body, ESCAPES, true));
    }
    return false;
}
