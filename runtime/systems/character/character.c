// CharacterComponent: its tick, and the calls that games make on it.
#include "systems/character/move.h"

#include <troupe/character.h>

static bool is_finite(vec3s v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static uint64_t frame_stamp(const TrCharacterComponent *self) {
    return self->actor->engine->state.frame + 1;
}

static vec3s shortened(vec3s way) {
    float longest = (float)tr_largest(tr_widen(way));
    return longest > TR_LONGEST_MOVE ? glms_vec3_scale(way, TR_LONGEST_MOVE / longest) : way;
}

static vec3s pass_through(TrCharacterComponent *self, vec3s way) {
    self->grounded = self->squeezed = self->tr_pressed = self->tr_jumping = false;
    self->ground_normal = self->ground_velocity = self->drift = glms_vec3_zero();
    self->ground.tr_handle = self->tr_ridden.tr_handle = 0;
    self->tr_footing = self->tr_fallen = 0;
    self->tr_moved_in = frame_stamp(self);
    self->actor->transform.position = glms_vec3_add(self->actor->transform.position, way);
    tr_colliders_moved(self->actor);
    return way;
}

// Looks once for all that the move is likely to meet, and makes way for whatever has moved there.
static void look_ahead(TrMove *move, vec3s way) {
    const TrWalk *walk = &move->walk;
    TrHull *body = &move->walk.body;
    float far = 8 * tr_hull_half_height(body), tolerance = 2 * tr_walk_tolerance(walk);
    float aside = tr_least(sqrtf(way.x * way.x + way.z * way.z), far);
    float above = tr_most(way.y, tr_most(walk->step_height, aside * walk->slope_tangent));
    TrBounds own = tr_hull_bounds(body), bounds = own;
    bounds.min = glms_vec3_sub(own.min, tr_vec3(aside, tr_least(tr_most(-way.y, walk->snap_distance), far), aside));
    bounds.max = glms_vec3_add(own.max, tr_vec3(aside, tr_least(above, far), aside));
    bounds = tr_bounds_grown(bounds, tolerance);
    tr_hull_look(body, bounds);
    if (body->room->pushers.count || move->self->tr_ridden.tr_handle) {
        bounds = tr_bounds_along(bounds, way);
        tr_move_make_way(move, &bounds, TR_PUSHERS_ALL);
    }
}

// How fast it is really going uphill: a wall may be stopping it, and a step is no slope.
static float climbing_speed(TrWalk *walk, vec3s way, float dt) {
    float along_slope = walk->ground.normal.y > 0 ? tr_up_slope(way, walk->ground.normal).y : 0;
    if (!(along_slope > 0)) {
        return 0;
    }
    TrWalk trial = *walk;
    trial.bumps = NULL;
    tr_walk(&trial, tr_level(way), glms_vec3_zero());
    tr_hull_forget(&walk->body);
    return tr_most(tr_least(trial.body.capsule.center.y - walk->body.capsule.center.y, along_slope), 0) / dt;
}

// What a tick that leaves the ground takes with it. Ground that has already carried it has done this frame's part.
static void take_off(TrMove *move, vec3s *way, vec3s *drifted, float dt) {
    TrCharacterComponent *self = move->self;
    vec3s kept =
        self->keeps_ground_speed && is_finite(self->ground_velocity) ? self->ground_velocity : glms_vec3_zero();
    kept.y = tr_most(kept.y, 0);
    float climbing = self->tr_jumping ? climbing_speed(&move->walk, *way, dt) : 0, owed = move->carried ? 0 : dt;
    move->walk.velocity.y += kept.y + climbing;
    way->y += kept.y * owed + climbing * dt;
    *drifted = shortened(glms_vec3_scale(tr_level(kept), owed));
}

static bool has_lost_its_ride(const TrCharacterComponent *self) {
    return self->tr_ridden.tr_handle && !tr_get(TrColliderComponent, self->actor->world, self->tr_ridden);
}

// `dt` is 0 unless it is a tick.
static void go(TrMove *move, vec3s way, float dt) {
    TrCharacterComponent *self = move->self;
    TrWalk *walk = &move->walk;
    vec3s drifted = shortened(glms_vec3_scale(walk->drift, dt));
    float rising = walk->velocity.y;
    look_ahead(move, glms_vec3_add(way, drifted));
    way.y = walk->velocity.y < rising && dt > 0 ? tr_least(way.y, 0) : way.y; // something came down on its head
    if (dt > 0 && !self->tr_carried && !has_lost_its_ride(self)) {
        self->ground_velocity = glms_vec3_zero();
    }
    if (way.y <= 0 && tr_walk_stands(walk) && move->plight == TR_PLIGHT_FREE && tr_walk_glide(walk, &way)) {
        return;
    }
    tr_move_free(move);
    if (way.y <= 0) {
        tr_walk_settle(walk);
    } else if (tr_walk_stands(walk)) {
        if (dt > 0) {
            take_off(move, &way, &drifted, dt);
        }
        walk->peak = walk->ground.footing;
        walk->ground = TR_NO_GROUND;
    }
    tr_walk(walk, shortened(way), tr_walk_stands(walk) ? glms_vec3_zero() : drifted);
}

// Gives how far the actor went. A tick gives its `dt`, and takes from `*velocity` what stopped it.
static vec3s move_by(TrCharacterComponent *self, vec3s way, vec3s *velocity, float dt) {
    const TrColliderComponent *capsule = tr_character_capsule(self);
    if (!capsule) {
        tr_fail(self, "a CharacterComponent needs a ColliderComponent with a capsule shape, and %s has none",
                self->actor->tr_class->name.text);
        return glms_vec3_zero();
    }
    if (self->tr_moved_in != frame_stamp(self) && self->bumps.count) {
        tr_list_clear(&self->bumps);
    }
    TrMove move;
    if (!tr_move_begin(&move, self, capsule)) {
        return pass_through(self, shortened(way));
    }
    move.walk.velocity = *velocity;
    vec3s drift = move.walk.drift;
    go(&move, shortened(way), dt);
    move.walk.body.room->shifts.count = 0;
    if (dt > 0) {
        tr_characters_leave_trail(move.walk.body.room, self, capsule);
    }
    *velocity = move.walk.velocity;
    velocity->y = tr_walk_stands(&move.walk) ? 0 : velocity->y;
    move.walk.drift = dt > 0 ? move.walk.drift : drift;
    self->tr_moved_in = frame_stamp(self);
    self->tr_pressed = false;
    return tr_move_end(&move);
}

void tr_character_catch_up(TrCharacterComponent *self, TrPushers which) {
    const TrColliderComponent *capsule = self->tr_moved_in == frame_stamp(self) ? tr_character_capsule(self) : NULL;
    TrMove move;
    if (!capsule || !tr_move_begin(&move, self, capsule)) {
        return;
    }
    TrWalk *walk = &move.walk;
    TrBounds bounds = tr_bounds_grown(tr_hull_bounds(&walk->body), walk->body.bare_radius);
    if (!tr_move_make_way(&move, &bounds, which)) {
        return;
    }
    if (which == TR_PUSHERS_ALL) {
        tr_move_free(&move);
    }
    if (tr_walk_stands(walk) || (walk->blocker && self->velocity.y <= 0)) {
        tr_walk_settle(walk);
    }
    if (tr_walk_stands(walk) && !self->grounded) {
        self->velocity.y = 0;
    }
    walk->body.room->shifts.count = 0;
    self->tr_pressed = move.plight == TR_PLIGHT_PRESSED;
    tr_move_end(&move);
}

vec3s tr_character_move_(TrCharacterComponent *character, vec3s displacement) {
    if (!character || !character->alive || !character->actor || !character->actor->alive || !character->actor->world) {
        return glms_vec3_zero();
    }
    if (!is_finite(displacement)) {
        tr_fail(character, "tr_character_move: the displacement (%g, %g, %g) is not finite", (double)displacement.x,
                (double)displacement.y, (double)displacement.z);
        return glms_vec3_zero();
    }
    vec3s unused = glms_vec3_zero();
    return move_by(character, displacement, &unused, 0);
}

void tr_character_jump_(TrCharacterComponent *character, float speed) {
    if (!character || !character->alive) {
        return;
    }
    if (!(speed >= 0 && speed <= FLT_MAX)) {
        tr_fail(character, "tr_character_jump: the speed (%g) must be finite, and 0 or more", (double)speed);
        return;
    }
    character->velocity.y = speed;
    character->tr_jumping = true;
}

void tr_character_component_tick_impl(TrCharacterComponent *self, float dt) {
    // Moving at the frame's mean velocity gives a jump the same arc at any frame rate.
    vec3s velocity = self->velocity;
    vec3s displacement = glms_vec3_scale(velocity, dt);
    displacement.y -= self->gravity * dt * dt / 2;
    velocity.y -= self->gravity * dt;
    if (!is_finite(displacement) || !is_finite(velocity)) {
        tr_fail(self, "a character's velocity (%g, %g, %g) and gravity (%g) must be finite", (double)self->velocity.x,
                (double)self->velocity.y, (double)self->velocity.z, (double)self->gravity);
        self->velocity = glms_vec3_zero();
    } else if (dt > 0) {
        move_by(self, displacement, &velocity, dt);
        self->velocity = velocity;
        self->tr_carried = self->tr_jumping = false;
    }
}
