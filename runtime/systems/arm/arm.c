#include "systems/arm/arm.h"

#include "world/call.h"
#include "world/component.h"
#include "world/fixed.h"

#include <troupe/camera.h>
#include <troupe/collision.h>
#include <troupe/parent.h>

#include <math.h>

// Room to work in.
typedef TR_ARRAY(TrActor *) Ignored;

// Short of a wall, so that the next sweep starts clear of it.
static const float GAP = 0.01F;

// One frame of an exponential lag, solved for a target that moves evenly, so that the frame's length does not matter:
// go `share` of the way to the point that lies `along` the target's move.
typedef struct Easing {
    float share, along;
} Easing;

static Easing easing(float lag, float dt) {
    if (!(lag > 0)) {
        return (Easing){1, 1};
    }
    double lags = (double)dt / lag, share = -expm1(-lags);
    return (Easing){(float)share, lags > 1e-6 ? (float)(1 / share - 1 / lags) : 0.5F};
}

static vec3s between(vec3s a, vec3s b, float t) {
    return t == 1 ? b : glms_vec3_add(a, glms_vec3_scale(glms_vec3_sub(b, a), t));
}

static versors ease_turn(versors eased, versors from, versors to, Easing how) {
    return how.along == 1 ? to : tr_quat_slerp(eased, tr_quat_slerp(from, to, how.along), how.share);
}

static void add_children(Ignored *ignored, const TrActor *parent) {
    size_t first = ignored->count, count = tr_actor_children(parent, NULL, 0);
    while (ignored->count < first + count) {
        TR_PUSH(*ignored, NULL);
    }
    tr_actor_children(parent, ignored->items + first, count);
}

// What the actor carries is no wall. One with no collider is taken for a rig on its parent, which is none either.
static TrQueryFilter walls_of(const TrArmComponent *self) {
    const TrColliderComponent *own = tr_actor_component(self->actor, TrColliderComponent);
    TrActor *bearer = own ? NULL : tr_actor_parent(self->actor);
    Ignored *ignored = tr_system_data(self->actor->engine, &tr_arm_system);
    ignored->count = 0;
    TR_PUSH(*ignored, self->actor);
    for (size_t i = 0; i < ignored->count; i++) {
        add_children(ignored, ignored->items[i]);
    }
    TR_PUSH(*ignored, bearer);
    TrQueryFilter filter = {
        .channels = {self->walls.items, self->walls.count},
        .ignore = {(const TrActor *const *)ignored->items, ignored->count},
    };
    if (!self->walls.count) {
        filter.like = own ? own : tr_actor_component(bearer, TrColliderComponent);
        filter.blocking = filter.like != NULL;
    }
    return filter;
}

// How much of a move the camera can make, from 0 to 1.
static float room_for(const TrArmComponent *self, const TrQueryFilter *walls, vec3s from, vec3s move) {
    float length = glms_vec3_norm(move);
    if (!(self->clearance > 0 && length > 0)) {
        return 1;
    }
    TrQueryHit wall = tr_world_sweep_(self->world, tr_sphere(self->clearance), from, TR_QUAT_IDENTITY, move, walls);
    if (wall.started_inside) {
        // The pivot is nearer to a wall than the clearance, so there is room for no more than a line.
        wall = tr_world_raycast_(self->world, from, move, length + self->clearance, walls);
        wall.distance -= self->clearance;
    }
    return wall.actor ? fmaxf(wall.distance - GAP, 0) / length : 1;
}

static void keep_out_of_walls(TrArmComponent *self, float dt) {
    TrQueryFilter walls = walls_of(self);
    // From the true pivot, since the one that lags may have cut a corner.
    vec3s pivot = self->tr_last_pivot;
    vec3s shoulder = glms_vec3_add(self->tr_eased_pivot, tr_quat_rotate(self->tr_eased_heading, self->shoulder));
    self->sight = between(pivot, shoulder, room_for(self, &walls, pivot, glms_vec3_sub(shoulder, pivot)));

    vec3s back = tr_quat_rotate(self->aim, tr_vec3(0, 0, 1));
    float taken = self->length * (1 - room_for(self, &walls, self->sight, glms_vec3_scale(back, self->length)));
    self->shortened = fmaxf(taken, fminf(self->shortened - self->return_speed * dt, self->length));
    self->eye = glms_vec3_add(self->sight, glms_vec3_scale(back, self->length - self->shortened));
}

static void place(TrArmComponent *self, float dt) {
    TrTransform base = self->actor->transform;
    base.rotation = self->turns_with_actor ? base.rotation : TR_QUAT_IDENTITY;
    TrTransform pivot = tr_transform_compose(base, self->offset);
    versors heading = tr_quat_mul(pivot.rotation, tr_quat_from_euler(self->yaw, 0, 0));
    versors aim = tr_quat_mul(heading, tr_quat_from_euler(0, self->pitch, 0));

    // One frame's NaN must not stay for ever.
    bool smooth = self->tr_under_way && isfinite(self->eye.x + self->eye.y + self->eye.z);
    Easing move = easing(smooth ? self->lag : 0, dt), turn = easing(smooth ? self->turn_lag : 0, dt);
    self->tr_eased_pivot =
        between(self->tr_eased_pivot, between(self->tr_last_pivot, pivot.position, move.along), move.share);
    self->tr_eased_heading = ease_turn(self->tr_eased_heading, self->tr_last_heading, heading, turn);
    self->aim = ease_turn(self->aim, self->tr_last_aim, aim, turn);
    self->tr_last_pivot = pivot.position;
    self->tr_last_heading = heading;
    self->tr_last_aim = aim;
    self->shortened = smooth ? self->shortened : 0;
    keep_out_of_walls(self, dt);
}

// So that `sight` can be read at once. The frame's end places it afresh, wherever the actor has been put by then.
void tr_arm_component_begin_play_impl(TrArmComponent *self) {
    place(self, 0);
}

void tr_arm_snap_(TrArmComponent *arm) {
    if (arm && arm->alive && arm->tr_under_way) {
        tr_actor_thaw(arm->actor);
        arm->tr_under_way = false;
    }
}

static void advance(TrArmComponent *arm, float dt) {
    TrEngine *engine = arm->actor->engine;
    tr_actor_thaw(arm->actor);
    // As a call of its own, so that its queries look again at only the actors that it reaches.
    TrCaller caller = tr_call_name(engine, NULL, "late_tick");
    place(arm, dt);
    arm->tr_under_way = true;
    tr_call_unname(engine, caller);
}

void tr_arms_advance(TrWorld *world, TrTickRound round) {
    for (uint32_t row = 0; tr_bitset_gather(tr_system_actors(world, &tr_arm_system), row, &row, 1); row++) {
        const TrActor *actor = world->actors.rows.items[row];
        TR_EACH_STORED_COMPONENT(component, actor) {
            TrArmComponent *arm = tr_cast(TrArmComponent, component);
            if (arm && arm->alive && arm->enabled) {
                advance(arm, round.paused && !actor->tick_when_paused ? 0 : round.dt);
            } else {
                tr_arm_snap_(arm);
            }
        }
    }
}

static void destroy(TrEngine *engine) {
    Ignored *ignored = tr_system_data(engine, &tr_arm_system);
    free((void *)ignored->items);
}

const TrSystem tr_arm_system = {
    .name = "arm", .size = sizeof(Ignored), .destroy = destroy, .component = tr_class(TrArmComponent)};
