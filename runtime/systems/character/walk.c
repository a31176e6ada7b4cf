#include "systems/character/walk.h"

enum { MAX_SLIDES = 8, MAX_STRIDES = 256 };

#define DOWN ((vec3s){{0, -1, 0}})
// A normal whose y is within this of 0 is a wall's.
#define UPRIGHT 0.01F
// The cosine above which two normals are the same.
#define ALIKE 0.9999F

// The surfaces that a slide has met.
typedef struct Planes {
    vec3s normals[MAX_SLIDES];
    int count;
} Planes;

static vec3s level(vec3s v) {
    return tr_vec3(v.x, 0, v.z);
}

static vec3s clip(vec3s v, vec3s normal) {
    return glms_vec3_sub(v, glms_vec3_scale(normal, fminf(glms_vec3_dot(v, normal), 0)));
}

// Raises a move until it lies along a slope, so that slopes change neither its heading nor its pace on the map.
static vec3s up_slope(vec3s move, vec3s normal) {
    return tr_vec3(move.x, -glms_vec3_dot(level(move), normal) / normal.y, move.z);
}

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
    vec3s move = clip(wish, normal);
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
    TrTouch touch = tr_body_advance(&walk->body, tr_vec3_normalize(move), length);
    *left = 1 - touch.travel / length;
    return touch;
}

static void note_bump(TrWalk *walk, const TrTouch *touch) {
    for (size_t i = 0; i < walk->bump_count; i++) {
        const TrTouch *known = &walk->bumps[i];
        if (known->collider == touch->collider && glms_vec3_dot(known->impact.normal, touch->impact.normal) > 0.9F) {
            return;
        }
    }
    if (walk->bump_count < TR_MAX_BUMPS) {
        walk->bumps[walk->bump_count++] = *touch;
    }
}

static float tolerance(const TrWalk *walk) {
    return 4 * walk->body.clearance;
}

static float highest_step(const TrWalk *walk, float footing) {
    return footing + walk->step_height + tolerance(walk);
}

static bool is_gentle(const TrWalk *walk, vec3s normal) {
    return normal.y >= walk->slope_cosine;
}

static bool is_on_face(const TrImpact *impact) {
    return glms_vec3_dot(impact->normal, impact->face_normal) > ALIKE;
}

// Whether something steep, such as a pipe or a bevelled kerb, ends below the height of a step.
static bool is_low(TrWalk *walk, const TrImpact *impact, float footing) {
    vec3s over = tr_vec3(impact->point.x, highest_step(walk, footing), impact->point.z);
    vec3s inward = tr_vec3_normalize(level(glms_vec3_negate(impact->normal)));
    float run = fminf(walk->step_height / walk->slope_tangent, 4 * walk->body.capsule.radius);
    return impact->point.y > footing + tolerance(walk) && tr_body_sees(&walk->body, (TrRay){over, inward}, run);
}

// Whether the body is too far round an edge to be held by it. On stairs, a tread below is near enough to help.
static bool hangs(TrWalk *walk, const TrImpact *impact, float footing) {
    vec3s center = walk->body.capsule.center;
    float half_height = tr_body_half_height(&walk->body);
    return impact->point.y > highest_step(walk, center.y - half_height) &&
           (isinf(footing) || tr_body_sees(&walk->body, (TrRay){center, DOWN}, half_height + 2 * walk->step_height));
}

// What the body would stand on at a touch, if anything. An edge is judged by its height and not by the normal, which
// on the capsule's round bottom says only how far over the edge it is.
static TrGround ground_at(TrWalk *walk, const TrTouch *touch, float footing) {
    const TrImpact *impact = &touch->impact;
    TrGround none = {0};
    if (!touch->collider || impact->normal.y < UPRIGHT) {
        return none;
    }
    bool gentle = is_gentle(walk, impact->normal);
    if (gentle && is_on_face(impact)) {
        return (TrGround){touch->collider, impact->face_normal, impact->point.y};
    }
    if (impact->point.y > highest_step(walk, footing) || (!gentle && hangs(walk, impact, footing))) {
        return none;
    }
    if (is_gentle(walk, impact->face_normal)) {
        return (TrGround){touch->collider, impact->face_normal, impact->point.y};
    }
    if (is_low(walk, impact, footing)) {
        return (TrGround){touch->collider, TR_UP, footing};
    }
    return gentle ? (TrGround){touch->collider, impact->normal, fminf(footing, impact->point.y)} : none;
}

// A steep slope is ground where other slopes or walls stop the slide down it, or the body could never jump out.
// `*slope` is the one that the slide is on, which this touch may replace or leave behind.
static TrGround wedge_at(const TrWalk *walk, TrTouch *slope, const TrTouch *touch, vec3s wish, vec3s deflected,
                         float footing) {
    if (touch->impact.normal.y > UPRIGHT) {
        *slope = *touch;
    } else if (touch->travel > tolerance(walk)) {
        slope->collider = NULL;
    }
    bool held = slope->collider && wish.y < 0 && deflected.y > 1e-3F * wish.y;
    return held ? (TrGround){slope->collider, TR_UP, fminf(footing, slope->impact.point.y)} : (TrGround){0};
}

// Goes down to the ground, slipping past what it cannot stand on. With no ground within `drop` it stays, in the air.
static void settle(TrWalk *walk, float drop, float footing) {
    vec3s start = walk->body.capsule.center;
    vec3s wish = glms_vec3_scale(DOWN, drop + tolerance(walk));
    vec3s move = wish;
    Planes planes = {0};
    TrTouch slope = {0};
    while (planes.count < 3) {
        float left;
        TrTouch touch = advance(walk, move, &left);
        walk->ground = ground_at(walk, &touch, footing);
        if (walk->ground.collider) {
            return;
        }
        if (!touch.collider) {
            break;
        }
        wish = glms_vec3_scale(wish, left);
        move = deflect(&planes, touch.impact.normal, wish);
        walk->ground = wedge_at(walk, &slope, &touch, wish, move, footing);
        if (walk->ground.collider) {
            return;
        }
    }
    walk->body.capsule.center = start;
}

// Tries up, along and down. On success it gives the share of the move that is left in `*left`.
static bool step_up(TrWalk *walk, vec3s move, float *left) {
    TrBody *body = &walk->body;
    vec3s start = body->capsule.center;
    float rise = tr_body_advance(body, TR_UP, walk->step_height + tolerance(walk)).travel;
    TrTouch ahead = advance(walk, move, left);
    if (!ahead.collider || ahead.travel > body->clearance) {
        TrTouch below = tr_body_advance(body, DOWN, rise + tolerance(walk));
        TrGround ground = ground_at(walk, &below, walk->ground.footing);
        if (ground.collider && ground.footing <= highest_step(walk, walk->ground.footing)) {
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
        move = glms_vec3_scale(level(move), left);
        TrGround ground = ground_at(walk, &touch, walk->ground.footing);
        on_slope = false;
        if (ground.collider && is_gentle(walk, touch.impact.normal)) {
            walk->ground = ground;
            on_slope = is_on_face(&touch.impact);
            move = up_slope(move, touch.impact.normal);
        } else if (touch.impact.normal.y > -UPRIGHT &&
                   touch.impact.point.y <= highest_step(walk, walk->ground.footing) && step_up(walk, move, &left)) {
            wish = glms_vec3_scale(wish, left);
            move = glms_vec3_scale(move, left);
        } else {
            note_bump(walk, &touch);
            // A level ceiling over a ramp is a wall that faces down the ramp.
            vec3s facing = touch.impact.normal.y < -ALIKE ? walk->ground.normal : touch.impact.normal;
            vec3s wall = tr_vec3_normalize(level(facing));
            move = deflect(&walls, wall, wish);
            walk->velocity = clip(walk->velocity, wall);
        }
    }
    settle(walk, walk->snap_distance + fmaxf(climbed, 0), walk->ground.footing);
}

// Walks until the move is done or the ground is gone, and gives what is left. Strides are short, so that a fast
// character meets the same steps and drops as a slow one.
static vec3s walk_on_ground(TrWalk *walk, vec3s displacement) {
    float length = glms_vec3_norm(level(displacement));
    float radius = walk->body.bare_radius;
    float longest = glm_clamp(walk->snap_distance / walk->slope_tangent, radius / 8, radius / 2);
    int strides = (int)fminf(ceilf(length / longest), MAX_STRIDES);
    for (int done = 1; done <= strides; done++) {
        stride(walk, glms_vec3_divs(level(displacement), (float)strides));
        if (!walk->ground.collider) {
            return glms_vec3_scale(displacement, (float)(strides - done) / (float)strides);
        }
    }
    return glms_vec3_zero();
}

// Moves through the air until the move is done or it lands, and gives what is left.
static vec3s fly(TrWalk *walk, vec3s wish) {
    Planes planes = {0};
    Planes walls = {0};
    TrTouch slope = {0};
    vec3s move = wish;
    while (planes.count < MAX_SLIDES) {
        float left;
        TrTouch touch = advance(walk, move, &left);
        if (!touch.collider) {
            break;
        }
        note_bump(walk, &touch);
        vec3s normal = touch.impact.normal;
        wish = glms_vec3_scale(wish, left);
        if (wish.y <= 0) {
            walk->ground = ground_at(walk, &touch, INFINITY);
            if (walk->ground.collider) {
                return wish;
            }
        }
        if (normal.y < -UPRIGHT) {
            walk->velocity = clip(walk->velocity, normal);
        } else if (is_gentle(walk, normal)) {
            wish.y = fmaxf(wish.y, up_slope(wish, normal).y);
        } else {
            // Pushing at a steep slope must neither lift the body nor hold it up, even by way of another wall.
            vec3s wall = tr_vec3_normalize(level(normal));
            vec3s sideways = deflect(&walls, wall, level(wish));
            wish = tr_vec3(sideways.x, wish.y, sideways.z);
            walk->velocity = clip(walk->velocity, wall);
        }
        move = deflect(&planes, normal, wish);
        walk->ground = wedge_at(walk, &slope, &touch, wish, move, INFINITY);
        if (walk->ground.collider) {
            return wish;
        }
    }
    return glms_vec3_zero();
}

void tr_walk(TrWalk *walk, vec3s displacement, float footing) {
    float height = walk->body.capsule.center.y;
    tr_body_free(&walk->body);
    if (displacement.y <= 0) {
        settle(walk, isfinite(footing) ? walk->snap_distance : 0, footing + walk->body.capsule.center.y - height);
    }
    for (int legs = 0; legs < MAX_SLIDES && glms_vec3_norm2(displacement) > 0; legs++) {
        displacement = walk->ground.collider ? walk_on_ground(walk, displacement) : fly(walk, displacement);
    }
    if (walk->ground.collider) {
        walk->velocity.y = 0;
    }
}
