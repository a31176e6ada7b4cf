#include "systems/character/walk.h"

enum { MAX_SLIDES = 8, MAX_STRIDES = 256, MAX_BUMPS = 32 };

// The surfaces that a slide has met.
typedef struct Planes {
    vec3s normals[MAX_SLIDES];
    int count;
} Planes;

static bool allows(const Planes *planes, vec3s move) {
    float slack = -1e-4F * glms_vec3_norm(move);
    for (int i = 0; i < planes->count; i++) {
        if (glms_vec3_dot(move, planes->normals[i]) < slack) {
            return false;
        }
    }
    return true;
}

// Adds a plane, and gives what is left of `wish`: along that plane, along its crease with another, or nothing.
static vec3s deflect(Planes *planes, vec3s normal, vec3s wish) {
    planes->normals[planes->count++] = normal;
    vec3s move = tr_clip(wish, normal);
    for (int i = planes->count - 2; !allows(planes, move); i--) {
        if (i < 0) {
            return glms_vec3_zero();
        }
        vec3s crease = tr_vec3_normalize(glms_vec3_cross(normal, planes->normals[i]));
        move = glms_vec3_scale(crease, glms_vec3_dot(wish, crease));
    }
    return move;
}

// Gives the share of the move that is left in `*left`.
static TrTouch advance(TrWalk *walk, vec3s move, float *left) {
    float length = glms_vec3_norm(move);
    *left = 0;
    if (length == 0) {
        return (TrTouch){0};
    }
    TrTouch touch = tr_hull_advance(&walk->body, tr_vec3_normalize(move), length);
    *left = 1 - touch.travel / length;
    return touch;
}

void tr_walk_note_bump(TrWalk *walk, const TrTouch *touch) {
    walk->blocker = touch->collider;
    TrList_TrBump *bumps = walk->bumps;
    if (!bumps || bumps->count >= MAX_BUMPS) {
        return;
    }
    TrColliderComponentRef collider = tr_ref(TrColliderComponent, touch->collider);
    for (size_t i = 0; i < bumps->count; i++) {
        const TrBump *known = &bumps->items[i];
        if (known->other_collider.tr_handle == collider.tr_handle &&
            glms_vec3_dot(known->normal, touch->normal) > 0.9F) {
            return;
        }
    }
    TrBump bump = {tr_ref(TrActor, touch->collider->actor), collider, touch->point, touch->normal};
    tr_list_push(bumps, bump);
}

// A steep slope is ground where other slopes or walls stop the slide down it, or the body could never jump out.
// `*slope` is the one that the slide is on, which this touch may replace or leave behind.
static TrGround wedge_at(const TrWalk *walk, TrTouch *slope, const TrTouch *touch, vec3s wish, vec3s deflected,
                         float footing) {
    if (touch->normal.y > TR_UPRIGHT) {
        *slope = *touch;
    } else if (touch->travel > tr_walk_tolerance(walk)) {
        slope->collider = NULL;
    }
    bool held = slope->collider && wish.y < 0 && deflected.y > 1e-3F * wish.y;
    // Being caught must not raise it by a step that it could not have climbed.
    float reached = isinf(footing) ? tr_most(walk->peak, tr_hull_feet(&walk->body)) : footing;
    return held ? (TrGround){slope->collider, TR_UP, tr_least(reached, slope->point.y)} : TR_NO_GROUND;
}

// Goes down to the ground, slipping past what it cannot stand on. With no ground within `drop` it stays, in the air.
static void settle(TrWalk *walk, float drop, float footing) {
    vec3s start = walk->body.capsule.center;
    vec3s wish = glms_vec3_scale(TR_DOWN, drop + tr_walk_tolerance(walk));
    vec3s move = wish;
    Planes planes = {0};
    TrTouch slope = {0};
    while (planes.count < 3) {
        float left;
        TrTouch touch = advance(walk, move, &left);
        walk->ground = tr_ground_at(walk, &touch, footing);
        if (walk->ground.collider) {
            return;
        }
        if (!touch.collider) {
            break;
        }
        wish = glms_vec3_scale(wish, left);
        move = deflect(&planes, touch.normal, wish);
        walk->ground = wedge_at(walk, &slope, &touch, wish, move, footing);
        if (walk->ground.collider) {
            return;
        }
    }
    walk->body.capsule.center = start;
    walk->peak = isinf(footing) ? walk->peak : footing;
}

void tr_walk_settle(TrWalk *walk) {
    settle(walk, tr_walk_stands(walk) ? walk->snap_distance : 0, walk->ground.footing);
}

// Tries up, along and down. On success it gives the share of the move that is left in `*left`.
static bool step_up(TrWalk *walk, vec3s move, float *left) {
    TrHull *body = &walk->body;
    vec3s start = body->capsule.center;
    float rise = tr_hull_advance(body, TR_UP, walk->step_height + tr_walk_tolerance(walk)).travel;
    TrTouch ahead = advance(walk, move, left);
    if (!ahead.collider || ahead.travel > body->clearance) {
        TrTouch below = tr_hull_advance(body, TR_DOWN, rise + tr_walk_tolerance(walk));
        TrGround ground = tr_ground_at(walk, &below, walk->ground.footing);
        if (ground.collider && ground.footing <= tr_walk_highest_step(walk, walk->ground.footing)) {
            walk->ground = ground;
            return true;
        }
        if (!below.collider) {
            return true; // it has stepped clean over, and the ground falls away
        }
    }
    body->capsule.center = start;
    return false;
}

// A short, level move on the ground. Whatever it cannot climb is an upright wall to it.
static void stride(TrWalk *walk, vec3s wish) {
    Planes walls = {0};
    vec3s move = wish;
    float climbed = 0;
    bool on_slope = false;
    for (int slides = 0; slides < MAX_SLIDES; slides++) {
        float left;
        TrTouch touch = advance(walk, move, &left);
        float rise = move.y * (1 - left);
        climbed += rise;
        walk->ground.footing += on_slope ? rise : 0;
        if (!touch.collider) {
            break;
        }
        wish = glms_vec3_scale(wish, left);
        move = glms_vec3_scale(tr_level(move), left);
        TrGround ground = tr_ground_at(walk, &touch, walk->ground.footing);
        on_slope = false;
        if (ground.collider && tr_walk_is_gentle(walk, touch.normal)) {
            walk->ground = ground;
            on_slope = tr_touch_is_on_face(&touch);
            move = tr_up_slope(move, touch.normal);
        } else if (!walk->squeezed && touch.normal.y > -TR_UPRIGHT &&
                   touch.point.y <= tr_walk_highest_step(walk, walk->ground.footing) && step_up(walk, move, &left)) {
            wish = glms_vec3_scale(wish, left);
            move = glms_vec3_scale(move, left);
        } else {
            tr_walk_note_bump(walk, &touch);
            // A level ceiling over a ramp is a wall that faces down the ramp.
            vec3s facing = touch.normal.y < -TR_ALIKE ? walk->ground.normal : touch.normal;
            vec3s wall = tr_vec3_normalize(tr_level(facing));
            move = deflect(&walls, wall, wish);
            walk->velocity = tr_clip(walk->velocity, wall);
        }
        if (glms_vec3_norm2(move) == 0) {
            break;
        }
    }
    settle(walk, walk->snap_distance + tr_most(climbed, 0), walk->ground.footing);
}

// Walks until the move is done or the ground is gone, and gives what is left.
static vec3s walk_on_ground(TrWalk *walk, vec3s displacement) {
    float length = glms_vec3_norm(tr_level(displacement));
    int strides = (int)tr_least(ceilf(length / tr_walk_longest_stride(walk)), MAX_STRIDES);
    for (int done = 1; done <= strides; done++) {
        stride(walk, glms_vec3_divs(tr_level(displacement), (float)strides));
        if (!tr_walk_stands(walk)) {
            return glms_vec3_scale(displacement, (float)(strides - done) / (float)strides);
        }
    }
    return glms_vec3_zero();
}

// What is left of a move through the air, in two parts.
typedef struct Flight {
    vec3s steered; // level, and the game's own
    vec3s falling; // its rise or fall, and its drift
    Planes walls;  // that the steering has met
    Planes slopes; // that the fall has met
    vec3s speed;   // of the fall, before them
} Flight;

// Pushing at a steep slope must neither lift the body nor hold it up, even by way of another wall. Only the fall slides
// down it, and keeps the speed that it really has, so that nothing changes when the slope ends.
static void meet_steep(TrWalk *walk, Flight *flight, vec3s normal) {
    vec3s wall = tr_vec3_normalize(tr_level(normal));
    flight->steered = deflect(&flight->walls, wall, flight->steered);
    flight->falling = tr_clip(flight->falling, wall);
    flight->speed = tr_clip(flight->speed, wall);
    walk->velocity = tr_clip(walk->velocity, wall);
    vec3s speed = flight->speed;
    if (speed.y < 0) {
        speed = deflect(&flight->slopes, normal.y > TR_UPRIGHT ? normal : wall, speed);
        walk->velocity.y = tr_least(speed.y, 0);
    }
    walk->drift = tr_level(speed);
}

// Moves through the air until the move is done or it lands, and gives what is left.
static vec3s fly(TrWalk *walk, vec3s displacement, vec3s drifted) {
    Flight flight = {.steered = tr_level(displacement),
                     .falling = tr_vec3(drifted.x, displacement.y, drifted.z),
                     .speed = tr_vec3(walk->drift.x, walk->velocity.y, walk->drift.z)};
    Planes planes = {0};
    TrTouch slope = {0};
    vec3s move = glms_vec3_add(flight.steered, flight.falling);
    while (planes.count < MAX_SLIDES) {
        float left;
        TrTouch touch = advance(walk, move, &left);
        walk->peak = tr_most(walk->peak, tr_hull_feet(&walk->body));
        if (!touch.collider) {
            break;
        }
        tr_walk_note_bump(walk, &touch);
        flight.steered = glms_vec3_scale(flight.steered, left);
        flight.falling = glms_vec3_scale(flight.falling, left);
        vec3s rest = tr_vec3(flight.steered.x, flight.falling.y, flight.steered.z);
        TrGround ground = tr_ground_at(walk, &touch, INFINITY);
        if (ground.collider && rest.y <= 0) {
            walk->ground = ground;
            return rest;
        }
        if (touch.normal.y < -TR_UPRIGHT) {
            walk->velocity = tr_clip(walk->velocity, touch.normal);
            walk->drift = tr_level(tr_clip(walk->drift, touch.normal));
            flight.speed = tr_vec3(walk->drift.x, walk->velocity.y, walk->drift.z);
        } else if (ground.collider && tr_walk_is_gentle(walk, touch.normal)) {
            vec3s whole = glms_vec3_add(flight.steered, flight.falling);
            flight.falling.y = tr_most(whole.y, tr_up_slope(whole, touch.normal).y);
        } else {
            meet_steep(walk, &flight, touch.normal);
        }
        vec3s wish = glms_vec3_add(flight.steered, flight.falling);
        move = deflect(&planes, touch.normal, wish);
        walk->ground = wedge_at(walk, &slope, &touch, wish, move, INFINITY);
        if (walk->ground.collider) {
            return tr_vec3(flight.steered.x, wish.y, flight.steered.z);
        }
    }
    return glms_vec3_zero();
}

void tr_walk(TrWalk *walk, vec3s displacement, vec3s drifted) {
    for (int legs = 0; legs < MAX_SLIDES && glms_vec3_norm2(displacement) + glms_vec3_norm2(drifted) > 0; legs++) {
        displacement = tr_walk_stands(walk) ? walk_on_ground(walk, displacement) : fly(walk, displacement, drifted);
        drifted = glms_vec3_zero();
    }
}

void tr_walk_carry(TrWalk *walk, vec3s displacement) {
    float height = walk->body.capsule.center.y, left;
    Planes planes = {0};
    for (vec3s move = displacement; planes.count < MAX_SLIDES;) {
        TrTouch touch = advance(walk, move, &left);
        if (!touch.collider) {
            break;
        }
        tr_walk_note_bump(walk, &touch);
        bool steep = touch.normal.y > 0 && !tr_walk_is_gentle(walk, touch.normal) && displacement.y >= 0;
        displacement = glms_vec3_scale(displacement, left);
        move = deflect(&planes, steep ? tr_vec3_normalize(tr_level(touch.normal)) : touch.normal, displacement);
    }
    walk->ground.footing += walk->body.capsule.center.y - height;
}
