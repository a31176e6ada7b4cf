// What towers, shots, enemies and the ferry do by themselves.
#include "siege.h"

#include <math.h>

static const float SHOT_SPEED = 18;

void tower_tick_impl(Tower *self, float dt) {
    self->wait -= dt;
    if (self->wait > 0) {
        return;
    }
    Enemy *foremost = NULL;
    TR_EACH(Enemy, enemy, tr_world_of_type(self->world, Enemy)) {
        bool in_range = glms_vec3_distance(enemy->transform.position, self->transform.position) <= self->range;
        if (in_range && (!foremost || enemy->agent.remaining < foremost->agent.remaining)) {
            foremost = enemy;
        }
    }
    if (foremost) {
        self->wait = self->reload;
        self->head.offset.rotation =
            tr_quat_facing(glms_vec3_sub(foremost->transform.position, self->transform.position));
        vec3s muzzle = tr_component_world_transform(&self->head).position;
        Shot *shot = tr_world_spawn(self->world, Shot, .transform.position = muzzle);
        shot->target = tr_ref(Enemy, foremost);
        shot->damage = self->damage;
        shot->splash = self->splash;
        shot->chill = self->chill;
        shot->trail.color = self->head.material.color;
        tr_cue_play(self->world, self->sound);
    }
}

void shot_tick_impl(Shot *self, float dt) {
    const Enemy *target = tr_get(Enemy, self->world, self->target);
    if (!target) {
        tr_actor_destroy(self);
        return;
    }
    vec3s way = glms_vec3_sub(tr_component_world_transform(&target->body).position, self->transform.position);
    if (glms_vec3_norm(way) > SHOT_SPEED * dt) {
        self->transform.position = glms_vec3_muladds(tr_vec3_normalize(way), SHOT_SPEED * dt, self->transform.position);
        return;
    }
    TR_EACH(Enemy, enemy, tr_world_of_type(self->world, Enemy)) {
        if (glms_vec3_distance(enemy->transform.position, target->transform.position) <= self->splash) {
            enemy->wounds += self->damage;
            enemy->chilled = fmaxf(enemy->chilled, self->chill);
        }
    }
    if (self->splash > 0) {
        throw_sparks(self->world, target->transform.position, self->trail.color);
    }
    tr_actor_destroy(self);
}

void enemy_tick_impl(Enemy *self, float dt) {
    self->chilled -= dt;
    self->agent.speed = self->chilled > 0 ? self->pace / 2 : self->pace;
    self->bar.offset.scale.x = 1 - self->wounds / self->health;
    if (self->wounds >= self->health) {
        siege_of(self->world)->gold += self->bounty;
        siege_of(self->world)->score += (int)self->health;
        throw_sparks(self->world, self->transform.position, self->body.material.color);
        tr_cue_play(self->world, CUE_COIN);
        tr_actor_destroy(self);
    }
}

void ferry_tick_impl(Ferry *self, float dt) {
    (void)dt;
    self->transform.position.x = self->reach * sinf(0.25f * (float)tr_world_time(self->world));
}
