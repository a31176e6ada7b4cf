#include "swarm.gen.h"

#include <math.h>

static const float RADIUS = 40;
static const float TWIST = 7.5F; // each orbit is turned a little more than the one inside it, which makes the arms

void star_tick_impl(Star *self, float dt) {
    self->angle += self->rate * dt;
    self->angle -= self->angle > GLM_PIf ? 2 * GLM_PIf : 0;
    vec3s along = glms_vec3_scale(self->long_axis, cosf(self->angle));
    self->transform.position = glms_vec3_muladds(self->short_axis, sinf(self->angle), along);
}

// From -1 to 1, and most often near 0.
static float scatter(TrWorld *world) {
    float first = tr_world_random(world);
    return first - tr_world_random(world);
}

// Gold at the core, through rose, to blue at the rim.
static TrColor star_color(float reach, float brightness) {
    const vec3s gold = {{1, 0.86F, 0.55F}}, rose = {{1, 0.45F, 0.6F}}, blue = {{0.35F, 0.62F, 1}};
    vec3s color = glms_vec3_lerpc(glms_vec3_lerpc(gold, rose, 3 * reach - 0.2F), blue, 3 * reach - 0.9F);
    return (TrColor){color.r * brightness, color.g * brightness, color.b * brightness, 1};
}

static void spawn_star(TrWorld *world) {
    float reach = fabsf(scatter(world)) + 0.002F; // 0 at the core and 1 at the rim
    float turn = TWIST * reach + 0.3F * scatter(world);
    float thickness = 0.04F + 0.7F * expf(-12 * reach);
    vec3s along = tr_vec3(cosf(turn), thickness * scatter(world), sinf(turn));
    vec3s across = tr_vec3(-along.z, thickness * scatter(world), along.x);
    float brightness = tr_world_random(world);

    Star *star = tr_world_create(world, Star);
    star->long_axis = glms_vec3_scale(along, RADIUS * reach);
    star->short_axis = glms_vec3_scale(across, 0.68F * RADIUS * reach);
    star->angle = tr_world_random_range(world, -GLM_PIf, GLM_PIf);
    star->rate = 0.1F / (reach + 0.1F);
    star->transform.scale = glms_vec3_broadcast(0.7F + 1.6F * powf(brightness, 40));
    star->glow.material.color = star_color(reach, 0.6F + 0.6F * brightness);
    tr_actor_spawn(star);
}

void galaxy_begin_play_impl(Galaxy *self) {
    for (int i = 0; i < self->options.stars; i++) {
        spawn_star(self->world);
    }
    tr_engine_show_overlay(tr_world_engine(self->world), true);
    tr_game_mode_set_phase(self, TR_PHASE_PLAYING);
}

void galaxy_tick_impl(Galaxy *self, float dt) {
    (void)dt;
    float angle = (float)(0.04 * tr_world_time(self->world));
    TrCamera *camera = tr_world_camera(self->world);
    camera->position = tr_vec3(36 * sinf(angle), 27, 36 * cosf(angle));
    tr_camera_look_at(camera, tr_vec3(-8 * cosf(angle), -4, 8 * sinf(angle))); // to the left, where the overlay lies
}
