#include "systems/character/move.h"

#include "systems/parents/parents.h"

// Just short of upright, so that a wall is never ground.
#define STEEPEST_SLOPE 1.55F

// NaN gives 0.
static float up_to(float value, float highest) {
    return tr_least(tr_most(value, 0), highest);
}

// A series, since maths libraries differ in the last bit. Good to 1e-6 up to a right angle.
static float cosine(float angle) {
    float x = angle * angle;
    return 1 - x * (1 / 2.0F - x * (1 / 24.0F - x * (1 / 720.0F - x * (1 / 40320.0F - x * (1 / 3628800.0F)))));
}

const TrColliderComponent *tr_character_capsule(const TrCharacterComponent *self) {
    TR_EACH_STORED_COMPONENT(component, self->actor) {
        const TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
        if (collider && !(collider->tr_flags & TR_FLAG_DETACHED) && collider->shape.kind == TR_SHAPE_CAPSULE) {
            return collider;
        }
    }
    return NULL;
}

TrCharacterComponent *tr_character_of(const TrActor *actor) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        TrCharacterComponent *character = tr_cast(TrCharacterComponent, component);
        if (character && character->alive) {
            return character;
        }
    }
    return NULL;
}

bool tr_move_begin(TrMove *move, TrCharacterComponent *self, const TrColliderComponent *capsule) {
    TrWalk *walk = &move->walk;
    TrHull *body = &walk->body;
    if (!capsule->enabled || !tr_collider_solid(capsule, &body->capsule)) {
        return false;
    }
    tr_hull_begin(body, tr_characters_of(self->actor->world), capsule, self->skin);
    move->self = self;
    move->start = body->capsule.center;
    move->turn = TR_QUAT_IDENTITY;
    move->carried = false;
    float strayed = glms_vec3_distance2(move->start, self->tr_left_at);
    bool placed = !self->tr_moved_in || !(strayed <= body->bare_radius * body->bare_radius);
    if (placed) {
        self->ground_velocity = glms_vec3_zero();
    }
    move->plight = placed             ? TR_PLIGHT_PLACED
                   : self->tr_pressed ? TR_PLIGHT_PRESSED
                   : self->squeezed   ? TR_PLIGHT_SQUEEZED
                                      : TR_PLIGHT_FREE;

    // A hair over the limit, so that a slope built at exactly that angle is ground.
    walk->slope_cosine = cosine(up_to(self->slope_limit, STEEPEST_SLOPE) + 2e-3F);
    walk->slope_tangent = sqrtf(1 - walk->slope_cosine * walk->slope_cosine) / walk->slope_cosine;
    walk->step_height = up_to(self->step_height, TR_LONGEST_MOVE);
    walk->snap_distance = up_to(self->snap_distance, TR_LONGEST_MOVE);
    float footing = move->start.y + self->tr_footing;
    walk->ground = self->grounded && isfinite(footing) ? (TrGround){NULL, self->ground_normal, footing} : TR_NO_GROUND;
    walk->peak = tr_hull_feet(body) + (placed ? 0 : up_to(self->tr_fallen, TR_LONGEST_MOVE));
    walk->velocity = self->velocity;
    // Only a landing ends a drift, so one that flies or swims has none.
    bool drifts = !placed && self->gravity > 0 && glms_vec3_norm2(self->drift) < INFINITY;
    walk->drift = drifts ? tr_level(self->drift) : glms_vec3_zero();
    walk->bumps = &self->bumps;
    walk->blocker = NULL;
    walk->squeezed = self->squeezed && !placed;
    return true;
}

void tr_move_free(TrMove *move) {
    TrWalk *walk = &move->walk;
    float height = walk->body.capsule.center.y;
    bool freed = tr_hull_free(&walk->body, move->plight);
    move->plight = freed ? TR_PLIGHT_FREE : move->plight == TR_PLIGHT_PRESSED ? TR_PLIGHT_PRESSED : TR_PLIGHT_SQUEEZED;
    walk->squeezed = !freed;
    walk->ground.footing += walk->body.capsule.center.y - height;
}

static void write_ground(TrCharacterComponent *self, const TrGround *ground, float height) {
    TrColliderComponent *collider = ground->collider;
    self->grounded = true;
    self->tr_footing = ground->footing - height;
    self->tr_fallen = 0;
    self->drift = glms_vec3_zero();
    if (!collider) {
        return; // it was only shoved along what it stood on
    }
    self->ground_normal = ground->normal;
    if (!self->ground.tr_handle || self->ground.tr_handle != collider->actor->tr_handle) {
        self->ground = tr_ref(TrActor, collider->actor);
    }
    // One that has a parent is carried by that alone.
    if (self->rides_ground && !collider->fixed && !tr_parents_link_of(self->actor)) {
        TrPlace place = tr_collider_place(collider);
        self->tr_ridden = tr_ref(TrColliderComponent, collider);
        self->tr_ridden_position = place.position;
        self->tr_ridden_rotation = place.rotation;
        tr_characters_of(self->actor->world)->riding = true;
    } else {
        self->tr_ridden.tr_handle = 0;
        self->ground_velocity = glms_vec3_zero();
    }
}

vec3s tr_move_end(TrMove *move) {
    TrCharacterComponent *self = move->self;
    const TrWalk *walk = &move->walk;
    vec3s center = walk->body.capsule.center;
    if (tr_walk_stands(walk)) {
        write_ground(self, &walk->ground, center.y);
    } else {
        self->drift = self->grounded && self->keeps_ground_speed ? tr_level(self->ground_velocity) : walk->drift;
        self->grounded = false;
        self->ground_normal = self->ground_velocity = glms_vec3_zero();
        self->ground.tr_handle = self->tr_ridden.tr_handle = 0;
        self->tr_footing = 0;
        self->tr_fallen = tr_most(walk->peak - tr_hull_feet(&walk->body), 0);
    }
    self->squeezed = move->plight == TR_PLIGHT_SQUEEZED || move->plight == TR_PLIGHT_PRESSED;
    self->tr_left_at = center;

    TrTransform *transform = &self->actor->transform;
    vec3s went = glms_vec3_sub(center, move->start);
    if (move->turn.y != 0) { // about the capsule, which may lie off the actor's origin
        vec3s arm = glms_vec3_sub(transform->position, move->start);
        went = glms_vec3_add(went, glms_vec3_sub(tr_quat_rotate(move->turn, arm), arm));
        versors q = tr_quat_mul(move->turn, transform->rotation);
        float scale = 1.5F - tr_quat_dot(q, q) / 2; // so that rounding never adds up
        scale = fabsf(scale - 1) < 0.01F ? scale : 1;
        transform->rotation = (versors){{q.x * scale, q.y * scale, q.z * scale, q.w * scale}};
    }
    transform->position = glms_vec3_add(transform->position, went);
    tr_colliders_moved(self->actor);
    return went;
}
