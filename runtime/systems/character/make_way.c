// What solids that move do to a character: the ground carries it, and anything may push it. Their moves are gone
// through together, in steps too short for any to pass it.
#include "systems/character/move.h"

enum { MAX_STEPS = 1024, MAX_SHOVES = 8, LONGEST_CHAIN = 8, MAX_CHAINED = 64 };

// In the character's heights a second. Anything faster was put somewhere else, and did not go there.
#define FASTEST 150.0F
// The least part of a push that must be level for it to move a character along the ground.
#define LEAST_LEVEL 0.3F

static versors inverse(versors q) {
    return (versors){{-q.x, -q.y, -q.z, q.w}};
}

static TrPlace place_at(const TrShift *shift, float share) {
    if (share == 0 || share == 1) {
        return share == 0 ? shift->from : shift->to;
    }
    versors a = shift->from.rotation, b = shift->to.rotation, q;
    float toward = tr_quat_dot(a, b) < 0 ? -share : share;
    for (int i = 0; i < 4; i++) {
        q.raw[i] = a.raw[i] * (1 - share) + b.raw[i] * toward;
    }
    float length = sqrtf(tr_quat_dot(q, q));
    vec3s way = glms_vec3_sub(shift->to.position, shift->from.position);
    return (TrPlace){glms_vec3_add(shift->from.position, glms_vec3_scale(way, share)),
                     {{q.x / length, q.y / length, q.z / length, q.w / length}}};
}

static versors turn_between(const TrPlace *from, const TrPlace *to) {
    versors a = from->rotation, b = to->rotation;
    bool same = a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
    return same ? TR_QUAT_IDENTITY : tr_quat_mul(b, inverse(a));
}

// How far a point goes that is fixed to something which goes from one place to another.
static vec3s way_of_point(vec3s point, const TrPlace *from, const TrPlace *to) {
    vec3s arm = glms_vec3_sub(point, from->position);
    vec3s swing = glms_vec3_sub(tr_quat_rotate(turn_between(from, to), arm), arm);
    return glms_vec3_add(glms_vec3_sub(to->position, from->position), swing);
}

// Where the ground bears the character.
static vec3s sole_of(const TrSolid *capsule) {
    return glms_vec3_sub(capsule->center, tr_vec3(0, fabsf(capsule->extent.y), 0));
}

static void feel_at(TrShift *shift, float share) {
    TrPlace place = place_at(shift, share);
    TrSolid *felt = &shift->felt;
    *felt = shift->solid;
    vec3s anchor = shift->pushes ? felt->center : sole_of(felt);
    felt->center = glms_vec3_add(felt->center, way_of_point(anchor, &shift->base, &place));
    if (shift->pushes) {
        versors turn = turn_between(&shift->base, &place);
        felt->extent = felt->kind == TR_SOLID_CAPSULE ? tr_quat_rotate(turn, felt->extent) : felt->extent;
        for (int i = 0; i < 3; i++) {
            felt->axes[i] = tr_quat_rotate(turn, felt->axes[i]);
        }
    }
}

// No less than the furthest that any part of it near the body goes.
static float travel_near(const TrHull *body, const TrShift *shift) {
    float slide = glms_vec3_distance(shift->from.position, shift->to.position);
    versors turn = turn_between(&shift->from, &shift->to);
    float angle = GLM_PIf * sqrtf(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z);
    float arm = glms_vec3_distance(body->capsule.center, shift->from.position) + slide + tr_hull_half_height(body);
    return slide + angle * arm;
}

// Keeps the shifts in spawn order, which no cache sways.
static bool add_shift(TrMove *move, TrColliderComponent *collider, TrPlace from, TrPlace to) {
    const TrHull *body = &move->walk.body;
    TrCharacters *room = body->room;
    TrShift shift = {collider, from, to, .base = to, .pushes = true};
    float furthest = FASTEST * 2 * tr_hull_half_height(body) * (room->dt > 0 ? room->dt : 1 / 60.0F);
    if (!(glms_vec3_norm(way_of_point(body->capsule.center, &from, &to)) <= furthest) ||
        !tr_colliders_block(body->collider, collider) || !tr_collider_solid(collider, &shift.solid)) {
        return false;
    }
    size_t at = room->shifts.count;
    TR_PUSH(room->shifts, shift);
    for (; at; at--) {
        const TrColliderComponent *other = room->shifts.items[at - 1].collider;
        if (other->actor == collider->actor ? other->tr_order < collider->tr_order
                                            : other->actor->tr_order < collider->actor->tr_order) {
            break;
        }
        room->shifts.items[at] = room->shifts.items[at - 1];
    }
    room->shifts.items[at] = shift;
    return true;
}

static bool is_underfoot(const TrMove *move, const TrColliderComponent *collider) {
    return move->self->grounded && tr_ref_equal_(move->self->ground.tr_handle, collider->actor->tr_handle);
}

static void add_pusher(TrMove *move, TrColliderComponent *collider) {
    TrCharacters *room = move->walk.body.room;
    TrPlace from, to;
    if (tr_pusher_take_move(room, move->self, collider, &from, &to) && !tr_shift_of(room, collider)) {
        add_shift(move, collider, from, to);
    }
}

// Whether it has moved in this frame or the last. One that sat some out was left behind by its ground.
static bool is_keeping_up(const TrCharacterComponent *character) {
    return character->tr_moved_in >= character->actor->engine->state.frame;
}

// Gives the ground, if it has moved.
static TrColliderComponent *add_ground(TrMove *move) {
    TrCharacterComponent *self = move->self;
    TrColliderComponent *ground = self->rides_ground && self->tr_ridden.tr_handle
                                      ? tr_get(TrColliderComponent, self->actor->world, self->tr_ridden)
                                      : NULL;
    if (!ground || !ground->actor || !tr_walk_stands(&move->walk)) {
        return NULL;
    }
    TrPlace from = {self->tr_ridden_position, self->tr_ridden_rotation}, to = tr_collider_place(ground);
    if (!is_keeping_up(self)) {
        const TrPusher *pusher = tr_pusher_of(move->walk.body.room, ground);
        from = pusher ? pusher->place : to;
    }
    bool is_turn = fabsf(tr_quat_dot(from.rotation, from.rotation) - 1) < 1e-3F;
    return is_turn && !tr_places_equal(&from, &to) && add_shift(move, ground, from, to) ? ground : NULL;
}

// Others on the same ground go along with it, whether or not they have had their turn.
static void add_fellows(TrMove *move, TrShift ride) {
    TrHull *body = &move->walk.body;
    TrQueryFilter filter = {.like = body->collider, .blocking = true};
    TrBounds bounds = tr_bounds_grown(tr_hull_bounds(body), travel_near(body, &ride) + 2 * body->bare_radius);
    TrNearColliders near = tr_colliders_near(move->self->actor->world, bounds, &filter);
    for (size_t at = 0; at < near.count; at++) {
        const TrNearCollider *other = &near.items[at];
        const TrCharacterComponent *fellow =
            other->solid.kind == TR_SOLID_CAPSULE ? tr_character_of(other->collider->actor) : NULL;
        if (fellow && fellow->rides_ground && is_keeping_up(fellow) &&
            fellow->tr_ridden.tr_handle == move->self->tr_ridden.tr_handle &&
            !tr_shift_of(body->room, other->collider)) {
            TR_PUSH(body->room->shifts, (TrShift){other->collider, ride.from, ride.to, other->solid,
                                                  .base = {fellow->tr_ridden_position, fellow->tr_ridden_rotation}});
        }
    }
}

static void step_aside(TrWalk *walk, vec3s way) {
    if (way.y == 0 && tr_walk_stands(walk)) {
        vec3s velocity = walk->velocity;
        tr_walk(walk, way, glms_vec3_zero());
        walk->velocity = velocity;
    } else {
        tr_walk_carry(walk, way);
    }
}

// A character in the way is shoved in turn.
static void shove(TrMove *move, vec3s way, int chain, int *chained) {
    TrWalk *walk = &move->walk;
    vec3s start = walk->body.capsule.center;
    walk->blocker = NULL;
    step_aside(walk, way);
    const TrColliderComponent *blocker = walk->blocker;
    TrCharacterComponent *other = blocker ? tr_character_of(blocker->actor) : NULL;
    TrMove theirs;
    if (!other || !other->enabled || chain == LONGEST_CHAIN || *chained >= MAX_CHAINED ||
        tr_shift_of(walk->body.room, blocker) || tr_character_capsule(other) != blocker ||
        !tr_move_begin(&theirs, other, blocker) || theirs.plight == TR_PLIGHT_PLACED) {
        return;
    }
    ++*chained;
    vec3s rest = glms_vec3_sub(way, glms_vec3_sub(walk->body.capsule.center, start));
    rest.y = way.y == 0 ? 0 : rest.y;
    // Its own collider still stands where this move began, so the other is told where it really is.
    TrShift own = {.collider = (TrColliderComponent *)walk->body.collider, .felt = walk->body.capsule};
    own.felt.radius = walk->body.bare_radius;
    TR_PUSH(walk->body.room->shifts, own);
    shove(&theirs, rest, chain + 1, chained);
    walk->body.room->shifts.count--;
    theirs.walk.ground.collider = NULL; // its ride is its own affair
    tr_move_end(&theirs);
    tr_hull_forget(&walk->body);
    step_aside(walk, rest);
}

// One step of the shifts.
typedef struct Step {
    float from, to;
    vec3s start; // of the body
} Step;

// The touch of the pusher that asks the most of the body, with that as its travel. It is never more than the pusher has
// gained on the body in this step, so one that is already deep inside throws nothing.
static TrTouch find_push(TrHull *body, const Step *step) {
    TrBounds bounds = tr_hull_bounds(body);
    tr_hull_know(body, &bounds);
    TrProbe probe = tr_hull_probe(body);
    TrTouch most = {0};
    const TrConvexes *pieces = &body->room->pieces;
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *piece = &pieces->items[at];
        const TrShift *shift = tr_shift_of(body->room, piece->owner);
        TrGap gap;
        if (!shift || !shift->pushes || !tr_bounds_meet(&bounds, &piece->bounds) ||
            !tr_convex_gap(piece, &probe, body->clearance / 2, &gap)) {
            continue;
        }
        TrPlace before = place_at(shift, step->from), after = place_at(shift, step->to);
        vec3s lead = glms_vec3_add(way_of_point(tr_narrow(gap.point), &after, &before),
                                   glms_vec3_sub(body->capsule.center, step->start));
        float gained = -glms_vec3_dot(lead, tr_narrow(gap.normal));
        float amount = tr_least(body->clearance - (float)gap.width, gained + body->clearance);
        if (gained > 0 && amount > most.travel &&
            !tr_convexes_is_seam(pieces, piece, &probe, &gap, body->clearance / 4)) {
            most = (TrTouch){piece->owner, amount, tr_narrow(gap.point), .normal = tr_narrow(gap.normal)};
        }
    }
    return most;
}

// Ground lifts it straight up, and anything steeper pushes it along the level.
static vec3s way_of_push(const TrMove *move, const TrTouch *push) {
    const TrWalk *walk = &move->walk;
    vec3s normal = push->normal, level = tr_level(normal);
    bool stands = tr_walk_stands(walk), bears = stands && is_underfoot(move, push->collider);
    float square = glms_vec3_norm2(level);
    if (normal.y > LEAST_LEVEL && (bears || tr_walk_is_gentle(walk, normal) || square < LEAST_LEVEL * LEAST_LEVEL)) {
        return tr_vec3(0, push->travel / normal.y, 0);
    }
    if (normal.y < -TR_UPRIGHT && !stands) {
        return glms_vec3_scale(normal, push->travel);
    }
    return square < LEAST_LEVEL * LEAST_LEVEL ? glms_vec3_zero() : glms_vec3_scale(level, push->travel / square);
}

static void give_way(TrMove *move, const Step *step) {
    TrWalk *walk = &move->walk;
    vec3s start = walk->body.capsule.center;
    float asked = 0, gain = 1;
    for (int shoves = 0, chained = 0; shoves < MAX_SHOVES; shoves++) {
        TrTouch push = find_push(&walk->body, step);
        asked = tr_most(asked, push.travel);
        // A wedge that closes on it must not shoot it out.
        if (!push.collider || glms_vec3_distance(walk->body.capsule.center, start) > 3 * asked) {
            return;
        }
        tr_walk_note_bump(walk, &push);
        if (push.normal.y < -walk->slope_cosine) {
            move->self->velocity.y = walk->velocity.y = tr_least(walk->velocity.y, 0);
        }
        vec3s before = walk->body.capsule.center;
        shove(move, glms_vec3_scale(way_of_push(move, &push), gain), 0, &chained);
        // Along a slanting wall only part of a shove tells, so the next is that much harder.
        float told = glms_vec3_dot(glms_vec3_sub(walk->body.capsule.center, before), push.normal) / push.travel / gain;
        if (!(told > 0.1F)) {
            return;
        }
        gain = told < 0.9F ? 1 / told : 1;
    }
}

// By anything that moves, but for `bearer`.
static bool is_pressed(TrHull *body, const TrColliderComponent *bearer) {
    TrBounds bounds = tr_hull_bounds(body);
    tr_hull_know(body, &bounds);
    TrProbe bare = tr_hull_probe(body);
    bare.radius = body->bare_radius;
    const TrConvexes *pieces = &body->room->pieces;
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *piece = &pieces->items[at];
        const TrShift *shift = tr_shift_of(body->room, piece->owner);
        if (shift && shift->pushes && piece->owner != bearer && tr_bounds_meet(&bounds, &piece->bounds) &&
            tr_convex_gap(piece, &bare, 0, &(TrGap){.width = 0})) {
            return true;
        }
    }
    return false;
}

// Gives how far it went.
static vec3s carry(TrMove *move, TrColliderComponent *ground, const Step *step) {
    TrHull *body = &move->walk.body;
    TrShift *ride = tr_shift_of(body->room, ground);
    TrPlace before = place_at(ride, step->from), after = place_at(ride, step->to);
    ride->hidden = true;
    tr_walk_carry(&move->walk, way_of_point(sole_of(&body->capsule), &before, &after));
    ride->hidden = false;
    tr_hull_forget(body);
    return glms_vec3_sub(body->capsule.center, step->start);
}

static void note_ride(TrMove *move, const TrShift *ride, vec3s carried) {
    float dt = move->walk.body.room->dt;
    versors turn = turn_between(&ride->from, &ride->to);
    float length = sqrtf(turn.y * turn.y + turn.w * turn.w);
    move->turn = length > 0 ? (versors){{0, turn.y / length, 0, turn.w / length}} : TR_QUAT_IDENTITY;
    move->carried = move->self->tr_carried = true;
    move->self->ground_velocity = dt > 0 ? glms_vec3_divs(carried, dt) : move->self->ground_velocity;
}

bool tr_move_make_way(TrMove *move, const TrBounds *bounds, TrPushers which) {
    TrHull *body = &move->walk.body;
    TrCharacters *room = body->room;
    TrColliderComponent *ground = move->plight == TR_PLIGHT_PLACED ? NULL : add_ground(move);
    if (room->pushers.count) {
        tr_pushers_find(room, bounds);
        for (size_t i = 0; i < room->found.count; i++) {
            TrColliderComponent *collider = room->pushers.items[room->found.items[i]].collider;
            if (collider->alive && (which == TR_PUSHERS_ALL || is_underfoot(move, collider))) {
                add_pusher(move, collider);
            }
        }
        for (size_t i = 0; body->known.min.x < INFINITY && i < room->pieces.count; i++) {
            if (!i || room->pieces.items[i].owner != room->pieces.items[i - 1].owner) {
                add_pusher(move, room->pieces.items[i].owner);
            }
        }
    }
    // One that the game has just put here was not in their way.
    room->shifts.count = move->plight == TR_PLIGHT_PLACED ? 0 : room->shifts.count;
    if (!room->shifts.count) {
        return false;
    }
    float travel = 0;
    for (size_t i = 0; i < room->shifts.count; i++) {
        travel = tr_most(travel_near(body, &room->shifts.items[i]), travel);
    }
    if (ground) {
        add_fellows(move, *tr_shift_of(room, ground));
    }
    int steps = (int)tr_most(tr_least(ceilf(travel / (body->bare_radius / 2)), MAX_STEPS), 1);
    vec3s carried = glms_vec3_zero(), sole = sole_of(&body->capsule);
    for (int done = 0; done < steps; done++) {
        Step step = {(float)done / (float)steps, (float)(done + 1) / (float)steps, body->capsule.center};
        for (size_t i = 0; i < room->shifts.count; i++) {
            feel_at(&room->shifts.items[i], step.to);
        }
        tr_hull_forget(body);
        if (ground) {
            carried = glms_vec3_add(carried, carry(move, ground, &step));
        }
        give_way(move, &step);
    }
    const TrColliderComponent *bearer = NULL; // ground that has gained nothing on it
    if (ground) {
        const TrShift *ride = tr_shift_of(room, ground);
        note_ride(move, ride, carried);
        float rise = way_of_point(sole, &ride->from, &ride->to).y;
        bearer = carried.y >= rise - fabsf(rise) / 8 ? ground : NULL;
    }
    if (is_pressed(body, bearer)) {
        move->plight = TR_PLIGHT_PRESSED;
    }
    return true;
}
