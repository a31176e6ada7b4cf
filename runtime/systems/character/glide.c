// The short path for plain walking. It sweeps nothing: it works out where the capsule's bottom would rest at the end of
// a stride, and takes that place if it is ground and nothing else comes near.
#include "systems/character/walk.h"

enum { MAX_GLIDES = 8, MAX_OBSTACLES = 16 };

// The gap is convex along a line, so its width and slope at the end of a move bound it all the way.
static bool stays_clear(const TrHull *body, const TrConvex *piece, const TrProbe *end, TrVector move) {
    TrGap gap;
    return !tr_convex_gap(piece, end, body->clearance + fabs(move.x) + fabs(move.y) + fabs(move.z), &gap) ||
           gap.width >= body->clearance / 2 + tr_greater(tr_dot(gap.normal, move), 0);
}

static bool glide(TrWalk *walk, vec3s stride, float length) {
    TrHull *body = &walk->body;
    vec3s start = body->capsule.center, end = glms_vec3_add(start, stride);
    float tolerance = tr_walk_tolerance(walk), footing = walk->ground.footing;
    float climb = length * walk->slope_tangent + tolerance, rise = tr_most(climb, walk->step_height + tolerance);
    float drop = walk->snap_distance + tolerance;
    TrBounds swept = tr_bounds_along(tr_hull_bounds(body), stride);
    swept.min.y -= drop;
    swept.max.y += rise;
    tr_hull_know(body, &swept);

    double radius = (double)body->capsule.radius + body->clearance, ball = start.y - fabsf(body->capsule.extent.y);
    const TrConvexes *pieces = &body->room->pieces;
    const TrConvex *obstacles[MAX_OBSTACLES], *under = NULL;
    size_t obstacle_count = 0;
    TrRest best = {.height = ball - drop};
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *piece = &pieces->items[at];
        if (piece->bounds.max.y + radius < best.height || !tr_bounds_meet(&swept, &piece->bounds)) {
            continue;
        }
        TrRest rest;
        bool rests = tr_convex_rest(piece, end.x, end.z, radius, best.height, &rest);
        if (rests && rest.height <= ball + rise) {
            under = rest.height > best.height ? piece : under;
            best = rest.height > best.height ? rest : best;
        } else if (obstacle_count == MAX_OBSTACLES) {
            return false;
        } else if (rests || !piece->triangle || piece->bounds.max.y > tr_walk_highest_step(walk, footing)) {
            obstacles[obstacle_count++] = piece;
        }
    }
    if (!under) {
        return false;
    }
    // Rounding must not make a body at rest tremble.
    float lift = (float)(best.height - ball);
    end.y += fabsf(lift) < body->clearance / 4 ? 0 : lift;
    TrProbe probe = {tr_widen(end), tr_widen(body->capsule.extent), body->capsule.radius};
    for (size_t i = 0; i < obstacle_count; i++) {
        if (!stays_clear(body, obstacles[i], &probe, tr_minus(probe.center, tr_widen(start)))) {
            return false;
        }
    }
    TrGap gap = {.normal = tr_times(tr_minus(tr_vector(end.x, best.height, end.z), best.point), 1 / radius),
                 .point = best.point};
    TrTouch touch = tr_hull_touch(body, under, &gap);
    body->capsule.center = end;
    TrGround ground = tr_ground_at(walk, &touch, footing);
    if (!ground.collider || (lift > climb && ground.footing > tr_walk_highest_step(walk, footing))) {
        body->capsule.center = start;
        return false;
    }
    walk->ground = ground;
    return true;
}

bool tr_walk_glide(TrWalk *walk, vec3s *way) {
    if (walk->body.capsule.extent.x != 0 || walk->body.capsule.extent.z != 0) {
        return false;
    }
    vec3s stride = tr_level(*way);
    float length = glms_vec3_norm(stride), longest = tr_walk_longest_stride(walk);
    if (length <= longest) {
        return glide(walk, stride, length);
    }
    if (length > MAX_GLIDES * longest) {
        return false;
    }
    int strides = (int)ceilf(length / longest);
    stride = glms_vec3_divs(stride, (float)strides);
    for (int done = 0; done < strides; done++) {
        if (!glide(walk, stride, length / (float)strides)) {
            *way = glms_vec3_scale(*way, (float)(strides - done) / (float)strides);
            return false;
        }
    }
    return true;
}
