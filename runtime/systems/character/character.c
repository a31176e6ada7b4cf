// CharacterComponent: reads its fields, makes one walk, and writes down how it ended.
#include "systems/character/walk.h"

#include <troupe/character.h>

// Longer moves are cut short, which keeps the arithmetic finite.
#define LONGEST_MOVE 1e6F
// Just short of upright, so that a wall is never ground.
#define STEEPEST_SLOPE 1.55F

// NaN gives the lowest.
static float within(float value, float lowest, float highest) {
    return fminf(fmaxf(value, lowest), highest);
}

// A series, since maths libraries differ in the last bit. Good to 1e-6 up to a right angle.
static float cosine(float angle) {
    float sum = 1;
    for (int n = 10; n > 0; n -= 2) {
        sum = 1 - sum * angle * angle / (float)(n * (n - 1));
    }
    return sum;
}

static bool is_finite(vec3s v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static const TrColliderComponent *find_capsule(const TrCharacterComponent *self) {
    TR_EACH(TrColliderComponent, collider, tr_actor_components_of(self->actor, TrColliderComponent)) {
        if (collider->shape.kind == TR_SHAPE_CAPSULE) {
            return collider;
        }
    }
    return NULL;
}

static void read_limits(const TrCharacterComponent *self, TrWalk *walk) {
    // A hair over the limit, so that a slope built at exactly that angle is ground.
    float slope = within(self->slope_limit, 0, STEEPEST_SLOPE) + 2e-3F;
    walk->slope_cosine = cosine(slope);
    walk->slope_tangent = sqrtf(1 - walk->slope_cosine * walk->slope_cosine) / walk->slope_cosine;
    walk->step_height = within(self->step_height, 0, LONGEST_MOVE);
    walk->snap_distance = within(self->snap_distance, 0, LONGEST_MOVE);
}

static void write_outcome(TrCharacterComponent *self, const TrWalk *walk) {
    const TrGround *ground = &walk->ground;
    self->grounded = ground->collider != NULL;
    self->ground_normal = ground->normal;
    self->ground = tr_ref(TrActor, ground->collider ? ground->collider->actor : NULL);
    self->tr_footing = ground->collider ? ground->footing - walk->body.capsule.center.y : 0;
    tr_list_clear(&self->bumps);
    for (size_t i = 0; i < walk->bump_count; i++) {
        const TrTouch *touch = &walk->bumps[i];
        TrBump bump = {.other = tr_ref(TrActor, touch->collider->actor),
                       .other_collider = tr_ref(TrColliderComponent, touch->collider),
                       .point = touch->impact.point,
                       .normal = touch->impact.normal};
        tr_list_push(&self->bumps, bump);
    }
}

// Gives how far the actor went, and takes from `*velocity` what stopped it.
static vec3s move(TrCharacterComponent *self, vec3s displacement, vec3s *velocity) {
    const TrColliderComponent *collider = find_capsule(self);
    if (!collider) {
        tr_fail(self, "a CharacterComponent needs a ColliderComponent with a capsule shape, and %s has none",
                self->actor->tr_class->name.text);
        return glms_vec3_zero();
    }
    float longest = glms_vec3_max(glms_vec3_abs(displacement));
    if (longest > LONGEST_MOVE) {
        displacement = glms_vec3_scale(displacement, LONGEST_MOVE / longest);
    }
    TrWalk walk = {.velocity = *velocity};
    TrSolid capsule;
    if (collider->enabled && tr_collider_solid(collider, &capsule)) {
        read_limits(self, &walk);
        float reach = fmaxf(walk.step_height, walk.snap_distance) + capsule.radius;
        tr_body_begin(&walk.body, collider, capsule, within(self->skin, 0, capsule.radius), displacement, reach);
        tr_walk(&walk, displacement, self->grounded ? capsule.center.y + self->tr_footing : INFINITY);
        displacement = glms_vec3_sub(walk.body.capsule.center, capsule.center);
    }
    write_outcome(self, &walk);
    *velocity = walk.velocity;
    self->actor->transform.position = glms_vec3_add(self->actor->transform.position, displacement);
    return displacement;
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
    return move(character, displacement, &unused);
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
        move(self, displacement, &velocity);
        self->velocity = velocity;
    }
}
