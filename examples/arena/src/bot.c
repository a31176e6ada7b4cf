// How a bot gets about and fights. It runs, turns and pulls the trigger through the same intent as a person.
#include "arena.gen.h"

static Fighter *nearest_in_sight(Fighter *me) {
    Fighter *nearest = NULL;
    float least = 26;
    TR_EACH(Fighter, other, tr_world_of_type(me->world, Fighter)) {
        float distance = glms_vec3_distance(me->transform.position, other->transform.position);
        if (distance < least && fighter_sees(me, other)) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

// How far the fighter would go out of its way for this; 0 for not at all.
static float appeal(const Fighter *me, const TrActor *thing) {
    const Fighter *rival = tr_cast(Fighter, thing);
    const Pickup *pickup = tr_cast(Pickup, thing);
    if (pickup && pickup->reach.enabled) {
        return tr_cast(HealthPack, thing) ? (float)(me->health < me->max_health / 2) * 4 : 2;
    }
    return (float)(rival && rival != me && rival->health > 0);
}

// A prize, or some place from which to shoot at a rival.
static vec3s choose_destination(const Fighter *me) {
    const TrActor *goal = tr_as(TrActor, me);
    float best = 0;
    TR_EACH(TrActor, thing, tr_world_actors(me->world)) {
        float worth = appeal(me, thing) / (1 + glms_vec3_distance(me->transform.position, thing->transform.position));
        if (worth > best) {
            goal = thing;
            best = worth;
        }
    }
    versors side = tr_quat_from_euler(tr_world_random_range(me->world, 0, 2 * GLM_PIf), 0, 0);
    return glms_vec3_muladds(tr_quat_rotate(side, TR_FORWARD), tr_cast(Fighter, goal) ? 10 : 0,
                             goal->transform.position);
}

static void find_way(Bot *self, const Fighter *me) {
    vec3s at = me->transform.position;
    if (self->patience <= 0 || hypotf(self->destination.x - at.x, self->destination.z - at.z) < 1) {
        self->destination = choose_destination(me);
        self->patience = 4;
    }
    vec3s path[2];
    if (tr_nav_path(self->world, tr_walker(Fighter), at, self->destination, path, 2) >= 2) {
        self->corner = path[1];
    } else { // it tries again at once
        self->corner = at;
        self->patience = 0;
    }
}

static void travel(Bot *self, Fighter *me, float dt) {
    bool blocked = glms_vec3_norm(me->legs.velocity) < me->speed / 3;
    self->patience -= blocked ? 4 * dt : dt;
    vec3s line = glms_vec3_sub(self->corner, me->transform.position);
    vec3s ahead = tr_vec3_normalize(tr_vec3(line.x, 0, line.z));
    float weave = fabsf(line.y) < 0.2F ? self->weave : 0; // a ramp is too narrow to dodge on
    me->intent.move = tr_vec3_normalize(glms_vec3_muladds(glms_vec3_cross(ahead, TR_UP), weave, ahead));
    if (hypotf(line.x, line.z) < 0.7F) {
        find_way(self, me);
    }
}

void bot_begin_play_impl(Bot *self) {
    bot_think_every(self, tr_world_random_range(self->world, 0.35F, 0.5F));
}

void bot_think_impl(Bot *self) {
    Fighter *me = tr_cast(Fighter, self->pawn);
    if (!me) {
        return;
    }
    find_way(self, me);
    Fighter *enemy = nearest_in_sight(me);
    self->enemy = tr_ref(Fighter, enemy);
    self->weave = enemy ? tr_world_random_range(self->world, -0.8F, 0.8F) : 0;
    me->intent.jump = enemy && tr_world_random(self->world) < 0.1F * self->skill;
    float spread = glm_lerp(2.2F, 0.5F, self->skill);
    for (int axis = 0; axis < 3; axis++) {
        self->aim_error.raw[axis] = tr_world_random_range(self->world, -spread, spread) * (axis == 1 ? 0.5F : 1);
    }
}

void bot_tick_impl(Bot *self, float dt) {
    Fighter *me = tr_cast(Fighter, self->pawn);
    if (!me || me->health <= 0) {
        return;
    }
    travel(self, me, dt);

    vec3s look = me->intent.move;
    Fighter *enemy = tr_get(Fighter, self->world, self->enemy);
    bool fighting = enemy && enemy->health > 0;
    if (fighting) {
        look = glms_vec3_sub(glms_vec3_add(fighter_chest(enemy), self->aim_error), me->arm.sight);
        look = glms_vec3_muladds(enemy->legs.velocity, glms_vec3_norm(look) * 0.02F, look); // lead the target
    }
    vec3s angles = tr_quat_to_euler(tr_quat_facing(look));
    float turn = remainderf(angles.y - me->intent.yaw, 2 * GLM_PIf);
    float ease = 1 - expf(-glm_lerp(6, 14, self->skill) * dt);
    me->intent.yaw += turn * ease;
    me->intent.pitch = glm_lerp(me->intent.pitch, angles.x, ease);
    me->intent.fire = fighting && fabsf(turn) < 0.2F;
}
