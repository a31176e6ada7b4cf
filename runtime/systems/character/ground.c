// Which touches are ground.
#include "systems/character/walk.h"

static vec3s inward_of(const TrTouch *touch) {
    return tr_vec3_normalize(tr_level(glms_vec3_negate(touch->normal)));
}

// Whether something steep, such as a pipe or a bevelled kerb, ends below the height of a step.
static bool is_low(TrWalk *walk, const TrTouch *touch, float footing) {
    if (!(touch->point.y > footing - tr_walk_tolerance(walk))) {
        return false;
    }
    vec3s over = tr_vec3(touch->point.x, tr_walk_highest_step(walk, footing), touch->point.z);
    float run = tr_least(walk->step_height / walk->slope_tangent, 4 * walk->body.capsule.radius);
    return !tr_hull_sight(&walk->body, (TrRay){over, inward_of(touch)}, run).collider;
}

// What lies under the middle of the body, down to some height.
static TrTouch look_down(TrWalk *walk, float height) {
    vec3s center = walk->body.capsule.center;
    return tr_hull_sight(&walk->body, (TrRay){center, TR_DOWN}, tr_most(center.y - height, 0));
}

// Whether the body is too far round an edge to be held by it. On stairs, a tread below is near enough to help.
static bool hangs(TrWalk *walk, const TrTouch *touch) {
    float bottom = walk->body.capsule.center.y - tr_hull_half_height(&walk->body);
    return touch->point.y > tr_walk_highest_step(walk, bottom) &&
           !look_down(walk, bottom - 2 * walk->step_height).collider;
}

// Whether a wall rises so near behind an edge that it is no tread.
static bool is_lip(TrWalk *walk, const TrTouch *touch) {
    vec3s along = tr_vec3_normalize(tr_up_slope(inward_of(touch), touch->face_normal));
    vec3s over = glms_vec3_add(touch->point, glms_vec3_scale(TR_UP, tr_walk_tolerance(walk)));
    TrTouch wall = tr_hull_sight(&walk->body, (TrRay){over, along}, walk->body.bare_radius / 4);
    return wall.collider && !tr_walk_is_gentle(walk, wall.normal);
}

// From the air an edge is ground if the body comes down on top of it, or could have landed beside it and stepped up.
static bool lands_on_edge(TrWalk *walk, const TrTouch *touch) {
    float tolerance = tr_walk_tolerance(walk), peak = tr_most(walk->peak, tr_hull_feet(&walk->body));
    bool gentle = tr_walk_is_gentle(walk, touch->normal);
    if (gentle && touch->point.y <= peak + tolerance) {
        return true;
    }
    // A slope that goes on under the body lies this far below where its round bottom touches.
    float slope_drop = gentle ? walk->body.capsule.radius * walk->slope_tangent : 0;
    TrTouch below = look_down(walk, touch->point.y - tr_most(walk->step_height, slope_drop) - tolerance);
    return below.collider && tr_walk_is_gentle(walk, below.normal) && below.point.y <= peak + tolerance &&
           (touch->point.y <= tr_walk_highest_step(walk, below.point.y) || below.normal.y < TR_ALIKE);
}

// On the ground an edge is judged by its height and not by the normal, which on the capsule's round bottom says only
// how far over the edge it is.
TrGround tr_ground_at(TrWalk *walk, const TrTouch *touch, float footing) {
    if (!touch->collider || touch->normal.y < TR_UPRIGHT) {
        return TR_NO_GROUND;
    }
    TrGround on_face = {touch->collider, touch->face_normal, touch->point.y};
    bool gentle = tr_walk_is_gentle(walk, touch->normal), tread = tr_walk_is_gentle(walk, touch->face_normal);
    if (gentle && tr_touch_is_on_face(touch)) {
        return on_face;
    }
    bool held = isinf(footing)
                    ? (gentle || tread) && lands_on_edge(walk, touch)
                    : touch->point.y <= tr_walk_highest_step(walk, footing) && (gentle || !hangs(walk, touch));
    if (!held) {
        return TR_NO_GROUND;
    }
    if (tread) {
        bool known = gentle || fabsf(touch->point.y - footing) <= tr_walk_tolerance(walk);
        return known || !is_lip(walk, touch) ? on_face : TR_NO_GROUND;
    }
    if (is_low(walk, touch, footing)) {
        return (TrGround){touch->collider, TR_UP, footing};
    }
    return gentle ? (TrGround){touch->collider, touch->normal, tr_least(footing, touch->point.y)} : TR_NO_GROUND;
}
