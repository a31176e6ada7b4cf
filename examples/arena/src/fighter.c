// A fighter does what its intent says, whoever wrote it.
#include "arena.gen.h"

void fighter_begin_play_impl(Fighter *self) {
    self->intent.yaw = tr_quat_to_euler(self->transform.rotation).y;
    tr_model_mount(&self->body, "hand", &self->gun);
}

void fighter_possessed_by_impl(Fighter *self, TrController *controller) {
    self->body.tint = tr_cast(Contender, controller->player_state)->color;
    self->shield = 1.5F;
}

void fighter_tick_impl(Fighter *self, float dt) {
    if (self->health <= 0 || tr_world_state(self->world)->phase != TR_PHASE_PLAYING) {
        self->intent = (Intent){.yaw = self->intent.yaw, .pitch = self->intent.pitch};
    }
    if (self->health > 0) {
        self->transform.rotation = tr_quat_from_euler(self->intent.yaw, 0, 0);
        self->arm.pitch = self->intent.pitch = glm_clamp(self->intent.pitch, -1.1F, 0.9F);
    } else {
        self->arm.pitch = glm_lerp(self->arm.pitch, -0.7F, 1 - expf(-3 * dt));
    }

    vec3s wanted = glms_vec3_scale(self->intent.move, self->speed);
    wanted.y = self->legs.velocity.y;
    self->legs.velocity = glms_vec3_lerp(self->legs.velocity, wanted, 1 - expf(-self->agility * dt));
    if (self->intent.jump && self->legs.grounded) {
        tr_character_jump(&self->legs, self->jump_speed);
        tr_cue_play(self->world, CUE_JUMP, .position = self->transform.position);
    }
    self->intent.jump = false;

    self->reloading = fmaxf(self->reloading - (self->overdrive > 0 ? 2 * dt : dt), 0);
    self->overdrive = fmaxf(self->overdrive - dt, 0);
    self->shield = fmaxf(self->shield - dt, 0);
    if (self->intent.fire && self->reloading == 0) {
        fighter_shoot(self);
    }
    fighter_animate(self, dt);
}

vec3s fighter_chest_impl(Fighter *self) {
    return glms_vec3_muladds(TR_UP, 1.1F, self->transform.position);
}

bool fighter_sees_impl(Fighter *self, Fighter *other) {
    vec3s line = glms_vec3_sub(fighter_chest(other), self->arm.sight);
    return other != self && other->health > 0 &&
           !tr_world_raycast(self->world, self->arm.sight, line, glms_vec3_norm(line),
                             .channels = tr_channels(CHANNEL_SCENERY))
                .actor;
}

void fighter_hurt_impl(Fighter *self, float damage, Contender *attacker) {
    if (self->shield > 0 || self->health <= 0 || tr_world_state(self->world)->phase != TR_PHASE_PLAYING) {
        return;
    }
    self->health = fmaxf(self->health - damage, 0);
    tr_emit(self->world, Damaged, .victim = self, .attacker = attacker);
    tr_cue_play(self->world, self->health > 0 ? CUE_HIT : CUE_EXPLOSION, .position = self->transform.position);
    if (self->health > 0) {
        return;
    }
    // The fallen still lie on the floor, but stop neither shots nor the living.
    self->hull.channel = CHANNEL_DEFAULT;
    tr_collider_set_response(&self->hull, CHANNEL_FIGHTER, TR_RESPONSE_IGNORE);
    Blast *blast = tr_world_spawn(self->world, Blast, .transform.position = fighter_chest(self));
    blast->halo.color = blast->sparks.color = self->body.tint;
    fighter_vanish_after(self, 2.2);
    if (self->controller) {
        tr_emit(self->world, Fragged, .victim = tr_cast(Contender, self->controller->player_state),
                .attacker = attacker);
    }
}

void fighter_vanish_impl(Fighter *self) {
    tr_actor_destroy(self);
}
