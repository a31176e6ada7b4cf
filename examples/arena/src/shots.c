// From the trigger to the glow where a bolt lands.
#include "arena.gen.h"

void fighter_shoot_impl(Fighter *self) {
    // The muzzle is off the line of the crosshair, so the bolt flies to whatever that line meets.
    vec3s aim = tr_quat_rotate(tr_quat_from_euler(self->intent.yaw, self->intent.pitch, 0), TR_FORWARD);
    TrQueryHit seen = tr_world_raycast(self->world, self->arm.sight, aim, 60, .like = &self->hull, .blocking = true);
    vec3s mark = glms_vec3_muladds(aim, seen.actor ? fmaxf(seen.distance, 2) : 60, self->arm.sight);

    // At close quarters the barrel pokes through things, and the bolt must not start beyond them.
    vec3s chest = fighter_chest(self);
    vec3s muzzle = tr_model_node_world_transform(&self->gun, "muzzle").position;
    vec3s reach = glms_vec3_sub(muzzle, chest);
    if (tr_world_raycast(self->world, chest, reach, glms_vec3_norm(reach), .like = &self->hull, .blocking = true)
            .actor) {
        muzzle = chest;
    }

    Bolt *bolt = tr_world_spawn(self->world, Bolt, .transform.position = muzzle,
                                .transform.rotation = tr_quat_facing(glms_vec3_sub(mark, muzzle)));
    bolt->shooter = tr_ref(Fighter, self);
    bolt->credit = tr_ref(Contender, self->controller ? tr_cast(Contender, self->controller->player_state) : NULL);
    bolt->halo.material.color = bolt->lamp.light.color = self->body.tint;
    self->reloading = self->reload_seconds;
    tr_cue_play(self->world, CUE_SHOT, .position = muzzle);
}

void bolt_tick_impl(Bolt *self, float dt) {
    vec3s move = tr_quat_rotate(self->transform.rotation, tr_vec3(0, 0, -self->speed * dt));
    TrQueryHit hit = tr_world_sweep(self->world, tr_sphere(self->radius), self->transform.position, TR_QUAT_IDENTITY,
                                    move, .channels = tr_channels(CHANNEL_SCENERY, CHANNEL_FIGHTER),
                                    .ignore = tr_actors(tr_get(Fighter, self->world, self->shooter)));
    self->transform.position = glms_vec3_add(self->transform.position, move);
    self->range -= self->speed * dt;
    if (hit.actor) {
        vec3s at = glms_vec3_muladds(hit.normal, 0.25F, hit.point);
        Flash *flash = tr_world_spawn(self->world, Flash, .transform.position = at);
        flash->halo.color = flash->sparks.color = self->halo.material.color;
        Contender *attacker = tr_get(Contender, self->world, self->credit); // who may have left the game
        fighter_hurt(attacker ? tr_cast(Fighter, hit.actor) : NULL, self->damage, attacker);
    }
    if (hit.actor || self->range <= 0) {
        tr_actor_destroy(self);
    }
}
