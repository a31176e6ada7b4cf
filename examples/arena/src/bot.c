// How a bot fights. It turns and pulls the trigger through the same intent as a person.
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

void bot_begin_play_impl(Bot *self) {
    bot_think_every(self, tr_world_random_range(self->world, 0.35F, 0.5F));
}

void bot_think_impl(Bot *self) {
    Fighter *me = tr_cast(Fighter, self->pawn);
    if (!me) {
        return;
    }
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
    bot_travel(self, me, dt);

    vec3s look = me->intent.move;
    Fighter *enemy = tr_get(Fighter, self->world, self->enemy);
    bool fighting = enemy && enemy->health > 0;
    if (fighting) {
        look = glms_vec3_sub(glms_vec3_add(fighter_chest(enemy), self->aim_error), me->boom.sight);
        look = glms_vec3_muladds(enemy->legs.velocity, glms_vec3_norm(look) * 0.02F, look); // lead the target
    }
    vec3s angles = tr_quat_to_euler(tr_quat_facing(look));
    float turn = remainderf(angles.y - me->intent.yaw, 2 * GLM_PIf);
    float ease = 1 - expf(-glm_lerp(6, 14, self->skill) * dt);
    me->intent.yaw += turn * ease;
    me->intent.pitch = glm_lerp(me->intent.pitch, angles.x, ease);
    me->intent.fire = fighting && fabsf(turn) < 0.2F;
}
