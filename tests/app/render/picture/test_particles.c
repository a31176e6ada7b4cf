#include "studio.h"

#include "platform/offscreen.h"
#include "systems/smoothing/smoothing.h"

#include <stdlib.h>
#include <string.h>

enum { PICTURE_BYTES = 200 * 100 * TR_IMAGE_CHANNELS };

// Its particles stand still, are a unit wide and do not fade.
static TrEmitterComponent *add_emitter(uint32_t color, vec3s position) {
    TrActor *actor = tr_world_spawn(studio.world, TrActor, .transform.position = position);
    TrEmitterComponent *emitter = tr_component_create(actor, TrEmitterComponent);
    emitter->color = tr_rgb(color);
    emitter->speed = 0;
    emitter->size = 1;
    emitter->life = 10;
    tr_list_push(&emitter->color_over_life, tr_rgb(WHITE));
    tr_actor_attach(actor, emitter);
    return emitter;
}

// One so wide that its middle is solid.
static TrEmitterComponent *add_dot(uint32_t color, vec3s position) {
    TrEmitterComponent *emitter = add_emitter(color, position);
    emitter->size = 4;
    tr_emitter_burst(emitter, 1);
    return emitter;
}

static void wait_for(int frames) {
    assert_true(tr_engine_advance(studio.engine, (uint64_t)frames));
}

static uint32_t draw_calls(void) {
    shoot();
    return tr_renderer_stats(studio.renderer).draw_calls;
}

static uint8_t kept[PICTURE_BYTES];

static void keep_picture(void) {
    shoot();
    assert_true(covered() > 50);
    memcpy(kept, studio.image.pixels, sizeof kept);
}

static void assert_picture_is_kept_one(void) {
    shoot();
    for (size_t i = 0; i < sizeof kept; i++) {
        assert_in_range(abs(kept[i] - studio.image.pixels[i]), 0, 3);
    }
}

TEST(a_particle_is_a_soft_dot_that_fades_out, studio) {
    TrEmitterComponent *emitter = add_dot(GREEN, tr_vec3(0, 0, 0));
    tr_list_clear(&emitter->color_over_life);
    emitter->life = 1;
    shoot();
    assert_color(color_at(0, 0), GREEN);
    assert_in_range(color_at(1, 0) >> 8 & 255, 130, 170);
    assert_color(color_at(1.8F, 1.8F), BACKGROUND);
    wait_for(30);
    shoot();
    assert_color(color_at(0, 0), 0x088f18);
    wait_for(31);
    assert_int_equal(draw_calls(), 0);
}

TEST(a_particle_flies_falls_and_is_slowed, studio) {
    TrEmitterComponent *emitter = add_dot(RED, tr_vec3(-5, 0, 0));
    emitter->actor->transform.rotation = tr_quat_from_euler(0, 0, -GLM_PI_2f); // up becomes right
    tr_emitter_clear(emitter);
    tr_emitter_burst(emitter, 1);
    emitter->spread = 0;
    emitter->speed = 8;
    emitter->gravity = tr_vec3(0, -6, 0);
    wait_for(60);
    shoot();
    assert_color(color_at(3, -3), RED);
    emitter->drag = 1;
    shoot();
    assert_color(color_at(-5 + 8 * (1 - expf(-1)), -6 * expf(-1)), RED);
}

TEST(size_and_colour_follow_their_steps_over_life, studio) {
    TrEmitterComponent *emitter = add_dot(WHITE, tr_vec3(0, 0, 0));
    emitter->life = 2;
    tr_list_push(&emitter->color_over_life, tr_rgb(RED));
    tr_list_push(&emitter->color_over_life, tr_rgb(BLUE));
    tr_list_push(&emitter->size_over_life, 1);
    tr_list_push(&emitter->size_over_life, 2);
    shoot();
    int at_birth = covered();
    wait_for(90);
    shoot();
    assert_color(color_at(0, 0), 0x800080);
    assert_in_range(100 * covered() / at_birth, 290, 320);
}

TEST(particles_fill_their_shape, studio) {
    TrEmitterComponent *emitter = add_emitter(WHITE, tr_vec3(0, 0, 0));
    emitter->size = 0.3F;
    emitter->actor->transform.rotation = tr_quat_from_euler(0, GLM_PI_2f, 0);
    emitter->shape = (TrEmitterShape){.sphere.radius = 3, .disc.radius = 4, .box.size = tr_vec3(10, 1, 4)};
    tr_emitter_burst(emitter, 8000);
    const int areas[] = {
        [TR_EMITTER_SHAPE_SPHERE] = 2827, [TR_EMITTER_SHAPE_BOX] = 4000, [TR_EMITTER_SHAPE_DISC] = 5026};
    for (int kind = TR_EMITTER_SHAPE_SPHERE; kind <= TR_EMITTER_SHAPE_DISC; kind++) {
        emitter->shape.kind = (TrEmitterShapeKind)kind;
        shoot();
        assert_in_range(100 * covered() / areas[kind], 98, 112);
    }
}

TEST(particles_sort_among_what_is_transparent_and_hide_behind_what_is_not, studio) {
    TrEmitterComponent *front = add_dot(RED, tr_vec3(0, 0, 2));
    add_dot(GREEN, tr_vec3(0, 0, -2));
    TrMeshComponent *pane = add_mesh(TR_GEOMETRY_PLANE, BLUE, tr_vec3(0, 0, 0));
    pane->opacity = front->opacity = 0.5F;
    assert_int_equal(draw_calls(), 3);
    assert_color(color_at(0, 0), 0x804040);
    front->layer = -1;
    shoot();
    assert_color(color_at(0, 0), 0x008080);
    pane->opacity = 1;
    shoot();
    assert_color(color_at(0, 0), 0x800080);
}

TEST(additive_particles_add_and_fog_takes_them_away, studio) {
    add_dot(0x800000, tr_vec3(-5, 0, 0))->additive = true;
    add_dot(RED, tr_vec3(0, 0, 0));
    add_dot(RED, tr_vec3(5, 0, 0))->receive_fog = false;
    assert_int_equal(draw_calls(), 1);
    assert_color(color_at(-5, 0), 0x902030);
    add_fog(0, 20);
    shoot();
    assert_color(color_at(-5, 0), 0x502030);
    assert_color(color_at(0, 0), 0x800080);
    assert_color(color_at(5, 0), RED);
}

TEST(textures_are_upright_and_share_a_draw_with_each_other_and_with_dots, studio) {
    add_dot(WHITE, tr_vec3(-5, 0, 0))->texture = tr_engine_load_texture(studio.engine, "left_half.png");
    shoot();
    assert_color(color_at(-6, 0), WHITE);
    assert_color(color_at(-4, 0), BACKGROUND);
    add_dot(WHITE, tr_vec3(0, 0, 0))->texture = tr_engine_load_texture(studio.engine, "quarters.png");
    add_dot(GREEN, tr_vec3(5, 0, 0));
    assert_int_equal(draw_calls(), 1);
    assert_color(color_at(-6, 0), WHITE);
    assert_color(color_at(-4, 0), BACKGROUND);
    assert_color(color_at(-1, 1), RED);
    assert_color(color_at(1, 1), GREEN);
    assert_color(color_at(-1, -1), BLUE);
    assert_color(color_at(5, 0), GREEN);
}

TEST(a_trail_is_left_without_gaps_unless_it_is_broken_or_carried, studio) {
    TrEmitterComponent *trail = add_emitter(WHITE, tr_vec3(-8, 3, 0));
    TrEmitterComponent *broken = add_emitter(WHITE, tr_vec3(-8, 0, 0));
    TrEmitterComponent *carried = add_emitter(WHITE, tr_vec3(-8, -3, 0));
    trail->rate = broken->rate = carried->rate = 30000;
    carried->carries = true;
    wait_for(2);
    trail->actor->transform.position.x = broken->actor->transform.position.x = carried->actor->transform.position.x = 8;
    tr_emitter_break_trail(broken);
    wait_for(1);
    shoot();
    for (int x = -8; x <= 8; x++) {
        assert_color(color_at((float)x, 3), WHITE);
        assert_color(color_at((float)x, 0), abs(x) == 8 ? WHITE : BACKGROUND);
        assert_color(color_at((float)x, -3), x == 8 ? WHITE : BACKGROUND);
    }
}

// The fountain is so high that only particles over half a second old are in view.
TEST(a_new_rate_a_stop_or_the_actors_end_leaves_those_in_flight_alone, studio) {
    TrEmitterComponent *fountain = add_emitter(WHITE, tr_vec3(0, 9, 0));
    fountain->rate = 40;
    fountain->speed = 2;
    fountain->speed_variation = fountain->size_variation = 0.5F;
    fountain->gravity = tr_vec3(0, -8, 0);
    fountain->lingers = true;
    wait_for(100);
    TrSnapshot *snapshot = tr_snapshot_create(studio.engine);
    assert_true(tr_snapshot_take(snapshot));
    wait_for(20);
    keep_picture();
    for (int change = 0; change < 4; change++) {
        assert_true(tr_snapshot_restore(snapshot));
        fountain->rate = change == 1 ? 900 : 40;
        fountain->emitting = change != 2;
        if (change == 3) {
            tr_actor_destroy(fountain->actor);
        }
        wait_for(20);
        assert_picture_is_kept_one();
    }
    tr_snapshot_destroy(snapshot);
}

TEST(particles_move_the_same_after_a_month_of_play, studio) {
    tr_engine_set_clock(studio.engine, tr_clock_constant(3600));
    wait_for(720);
    tr_engine_set_clock(studio.engine, tr_clock_constant(0.01));
    TrEmitterComponent *emitter = add_dot(RED, tr_vec3(0, 0, 0));
    emitter->direction = tr_vec3(1, 0, 0);
    emitter->spread = 0;
    emitter->speed = 100;
    wait_for(7);
    shoot();
    assert_color(color_at(7, 0), RED);
}

TEST(a_hundred_thousand_particles_are_one_draw_call_from_one_emitter_or_a_thousand, studio) {
    for (int emitters = 1; emitters <= 1000; emitters *= 1000) {
        reopen_level();
        for (int i = 0; i < emitters; i++) {
            int column = i % 40, row = i / 40;
            vec3s at = tr_vec3((float)column * 0.4F - 8, (float)row * 0.3F - 4, (float)(i % 7));
            TrEmitterComponent *emitter = add_emitter(WHITE, at);
            emitter->size = 0.2F;
            emitter->additive = i % 2;
            tr_emitter_burst(emitter, 100000 / emitters);
        }
        assert_int_equal(draw_calls(), 1);
        assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 200000);
        assert_int_equal(covered(), 4 * emitters);
    }
}

TEST(particles_are_culled_by_where_they_are_and_not_by_their_emitter, studio) {
    TrEmitterComponent *emitter = add_dot(RED, tr_vec3(0, 50, 0));
    emitter->gravity = tr_vec3(0, -100, 0);
    assert_int_equal(draw_calls(), 0);
    wait_for(60);
    tr_emitter_burst_at(emitter, 1, tr_vec3(5, 0, 0));
    tr_emitter_burst_at(emitter, 1000, tr_vec3(500, 0, 0));
    shoot();
    assert_color(color_at(0, 0), RED);
    assert_color(color_at(5, 0), RED);
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 4);
}

TEST(the_particle_shader_is_compiled_with_a_level_that_has_an_emitter, studio) {
    char why[256];
    TrRenderer *shared = studio.renderer;
    studio.renderer = tr_renderer_create(tr_offscreen_gl_function, why, sizeof why);
    shoot();
    tr_renderer_prepare(studio.renderer, studio.engine);
    size_t without = tr_renderer_programs(studio.renderer);
    reopen_level();
    TrEmitterComponent *emitter = add_emitter(RED, tr_vec3(0, 0, 0));
    shoot();
    tr_renderer_prepare(studio.renderer, studio.engine);
    assert_int_equal(tr_renderer_programs(studio.renderer), without + 1);
    tr_emitter_burst(emitter, 1);
    assert_int_equal(draw_calls(), 1);
    assert_int_equal(tr_renderer_programs(studio.renderer), without + 1);
    tr_renderer_destroy(studio.renderer);
    studio.renderer = shared;
}

TEST(a_picture_between_frames_has_particles_on_their_way_and_none_that_is_yet_to_be_born, studio) {
    tr_smoothing_start(studio.engine);
    TrEmitterComponent *flying = add_dot(RED, tr_vec3(-8, 0, 0));
    flying->direction = TR_RIGHT;
    flying->spread = 0;
    flying->speed = 8 * 60;
    wait_for(2);
    add_dot(GREEN, tr_vec3(-5, 0, 0));
    tr_smoothing_blend(studio.engine, 0.5);
    shoot();
    tr_smoothing_unblend(studio.engine);
    assert_true(color_at(4, 0) >> 16 > 200);
    assert_color(color_at(8, 0), BACKGROUND);
    assert_color(color_at(-5, 0), BACKGROUND);
    shoot();
    assert_true(color_at(8, 0) >> 16 > 200);
    assert_true((color_at(-5, 0) >> 8 & 255) > 200);
}
