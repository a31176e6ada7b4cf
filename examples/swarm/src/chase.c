#include "swarm.gen.h"

#include <math.h>

static const float CLEARING = 16;    // the crowd starts outside this radius
static const float AREA_EACH = 1.6F; // of ground, for each chaser
static const float GOLDEN_ANGLE = 2.3999632F;

void quarry_tick_impl(Quarry *self, float dt) {
    (void)dt;
    const TrPlayerController *player = tr_cast(TrPlayerController, self->controller);
    if (!player) {
        return;
    }
    float x = tr_input_value(player->input, ACTION_RIGHT) - tr_input_value(player->input, ACTION_LEFT);
    float z = tr_input_value(player->input, ACTION_DOWN) - tr_input_value(player->input, ACTION_UP);
    float pace = self->speed / fmaxf(hypotf(x, z), 1);
    self->legs.velocity = tr_vec3(x * pace, self->legs.velocity.y, z * pace);
    if (self->legs.grounded && tr_input_pressed(player->input, ACTION_JUMP)) {
        tr_character_jump(&self->legs, 9);
    }
    if (self->transform.position.y < -20) {
        self->transform.position = tr_vec3(0, 5, 0);
    }
}

void chaser_tick_impl(Chaser *self, float dt) {
    (void)dt;
    const Quarry *quarry = tr_get(Quarry, self->world, self->quarry);
    if (quarry) {
        vec3s way = glms_vec3_sub(quarry->transform.position, self->transform.position);
        way = glms_vec3_scale_as(tr_vec3(way.x, 0, way.z), self->speed);
        self->legs.velocity = tr_vec3(way.x, self->legs.velocity.y, way.z);
    }
}

void chase_begin_play_impl(Chase *self) {
    TrWorld *world = self->world;
    tr_game_mode_add_player(self, .name = "You");
    // They stand as the seeds of a sunflower do, so that none starts inside another.
    for (int i = 0; i < self->options.chasers; i++) {
        float radius = sqrtf(CLEARING * CLEARING + AREA_EACH * (float)i / GLM_PIf), angle = GOLDEN_ANGLE * (float)i;
        float eagerness = tr_world_random(world);
        Chaser *chaser = tr_world_create(world, Chaser);
        chaser->transform.position = tr_vec3(radius * cosf(angle), 0.71F, radius * sinf(angle));
        chaser->quarry = tr_ref(Quarry, tr_world_find(world, Quarry));
        chaser->speed = 2 + 2 * eagerness;
        chaser->body.material.color =
            (TrColor){0.35F + 0.65F * eagerness, 0.55F - 0.15F * eagerness, 1 - eagerness / 2, 1};
        tr_actor_spawn(chaser);
    }
    tr_engine_show_overlay(tr_world_engine(world), true);
    tr_game_mode_set_phase(self, TR_PHASE_PLAYING);
}

void chase_tick_impl(Chase *self, float dt) {
    (void)dt;
    const Quarry *quarry = tr_world_find(self->world, Quarry);
    if (quarry) {
        vec3s focus =
            tr_vec3(quarry->transform.position.x - 6, 0, quarry->transform.position.z); // clear of the overlay
        TrCamera *camera = tr_world_camera(self->world);
        camera->position = glms_vec3_add(focus, tr_vec3(0, 30, 26));
        tr_camera_look_at(camera, focus);
    }
}
