#include "systems/smoothing/tracks.h"
#include "viewing.gen.h"

#include <math.h>

#include "support/test.h"

#define assert_near(actual, expected) assert_float_equal(actual, expected, 1e-4)

static TrEngine *engine;
static TrWorld *world;
static Ball *ball;

void ball_tick_impl(Ball *self, float dt) {
    (void)dt;
    self->transform.position = glms_vec3_add(self->transform.position, self->stride);
}

static void run(uint64_t frames) {
    assert_true(tr_engine_advance(engine, frames));
}

// A ball that has come to x = 0.4, by 0.2 in each frame.
static int start(void **state) {
    (void)state;
    engine = tr_engine_create(&viewing_game);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    ball = tr_world_spawn(world, Ball);
    ball->stride.x = 0.2F;
    tr_smoothing_start(engine);
    run(2);
    return 0;
}

static int stop(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    return 0;
}

FIXTURE(court, start, stop);

static float drawn(const float *number, double fraction) {
    uint64_t hash = tr_engine_hash(engine);
    tr_smoothing_blend(engine, fraction);
    float shown = *number;
    tr_smoothing_unblend(engine);
    assert_true(tr_engine_hash(engine) == hash);
    return shown;
}

#define assert_x(actor, expected) assert_near(drawn(&(actor)->transform.position.x, 0.5), expected)
#define assert_whole(number) assert_true(drawn(&(number), 0.5) == (number))

TEST(the_schemas_step_is_the_default, court) {
    assert_near(tr_engine_time(engine), 0.04);
    TrEngine *other = tr_engine_create(&viewing_game, .step = 0.25);
    assert_true(tr_engine_initialize(other) && tr_engine_advance(other, 2));
    assert_near(tr_engine_time(other), 0.5);
    tr_engine_destroy(other);
}

TEST(a_picture_lies_between_the_last_two_frames, court) {
    for (int quarter = 0; quarter <= 4; quarter++) {
        assert_near(drawn(&ball->transform.position.x, quarter / 4.0), 0.2F + 0.05F * (float)quarter);
    }
    ball->transform.rotation = tr_quat_from_euler(0.2F, 0, 0);
    ball->transform.scale.y = 2;
    ball->body.offset.position.z = 0.1F;
    run(1);
    assert_near(drawn(&ball->transform.rotation.y, 0.5), sinf(0.05F));
    assert_near(drawn(&ball->transform.scale.y, 0.5), 1.5);
    assert_near(drawn(&ball->body.offset.position.z, 0.5), 0.05);
    tr_smoothing_blend(engine, 0.5);
    assert_near(tr_world_time(world), 0.05);
    tr_smoothing_unblend(engine);
}

TEST(what_the_camera_follows_stands_still_in_the_picture, court) {
    TrCamera *camera = tr_world_camera(world);
    ball->arm.lag = 0;
    tr_camera_follow(camera, ball);
    run(2);
    tr_smoothing_blend(engine, 0.25);
    assert_near(camera->position.x, 0.65);
    assert_near(ball->arm.eye.x, 0.65);
    assert_float_equal(tr_camera_project(camera, ball->transform.position).point.x, 400, 0.01);
    tr_smoothing_unblend(engine);
}

TEST(a_far_assignment_is_not_smeared_and_motion_goes_on_after_it, court) {
    for (int i = 0; i < 3; i++) {
        ball->transform.position.x = i % 2 ? 5 : -5;
        run(1);
        assert_whole(ball->transform.position.x);
    }
    run(1);
    assert_x(ball, -4.7);
}

TEST(a_fast_thing_is_blended_from_its_second_frame_and_through_a_bounce, court) {
    ball->stride.x = 8;
    run(2);
    assert_x(ball, 12.4);
    ball->stride.x = -8;
    run(1);
    assert_x(ball, 12.4);
}

TEST(a_thing_on_the_screen_is_judged_in_logical_units, court) {
    Badge *badge = tr_world_spawn(world, Badge);
    run(2);
    badge->transform.position.x = 10;
    run(1);
    assert_x(badge, 5);
    badge->transform.position.x = 800;
    run(1);
    assert_x(badge, 800);
}

TEST(an_about_turn_and_a_flip_are_not_smeared, court) {
    ball->transform.rotation = tr_quat_from_euler(3, 0, 0);
    ball->transform.scale.x = -1;
    run(1);
    assert_whole(ball->transform.rotation.y);
    assert_whole(ball->transform.scale.x);
    assert_x(ball, 0.5);
}

TEST(a_teleport_however_short_cuts_children_arms_and_the_camera, court) {
    TrCamera *camera = tr_world_camera(world);
    Ball *child = tr_world_spawn(world, Ball, .transform.position = tr_vec3(1, 0, 0));
    tr_actor_set_parent(child, ball);
    tr_camera_follow(camera, child);
    run(3);
    assert_true(child->arm.eye.x < child->transform.position.x - 0.1F);
    tr_actor_teleport(ball, tr_vec3(1.1F, 0, 0));
    run(1);
    assert_x(ball, 1.3);
    assert_x(child, 1.9);
    assert_near(drawn(&camera->position.x, 0.5), 1.9);
    run(1);
    assert_x(child, 2);
    tr_actor_teleport((TrActor *)NULL, tr_vec3(0, 0, 0));
}

TEST(a_cut_or_a_new_target_is_not_smeared, court) {
    TrCamera *camera = tr_world_camera(world);
    camera->position.x = 0.2F;
    run(1);
    assert_near(drawn(&camera->position.x, 0.5), 0.1);
    camera->position.x = 20;
    run(1);
    assert_whole(camera->position.x);
    tr_camera_follow(camera, tr_world_spawn(world, TrActor, .transform.position = tr_vec3(20.1F, 0, 10)));
    run(1);
    assert_near(drawn(&camera->position.x, 0.5), 20.1);
}

TEST(a_newcomer_takes_no_past_from_its_slot_or_from_another_level, court) {
    tr_actor_destroy(ball);
    run(1);
    ball = tr_world_spawn(world, Ball, .transform.position = tr_vec3(0.5F, 0, 0));
    run(1);
    assert_whole(ball->transform.position.x);
    level_placed_open(world);
    run(1);
    assert_whole(tr_world_camera(world)->position.z);
    TR_EACH(Ball, each, tr_world_of_type(world, Ball)) {
        assert_x(each, 0);
    }
}

TEST(a_restore_is_a_cut_and_the_frames_run_again_are_the_last_two, court) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    run(2);
    assert_true(tr_snapshot_restore(snapshot));
    assert_x(ball, 0.4);
    ball->stride.x = -0.2F;
    run(1);
    assert_x(ball, 0.3);
    tr_snapshot_destroy(snapshot);
}

TEST(a_rewind_and_a_load_are_cuts, court) {
    tr_engine_keep_history(engine, 8);
    run(3);
    tr_engine_request_rewind(engine, 1);
    run(1);
    assert_whole(ball->transform.position.x);
    assert_true(tr_engine_save(engine, "user://court.save"));
    run(1);
    assert_true(tr_engine_load(engine, "user://court.save"));
    TR_EACH(Ball, each, tr_world_of_type(world, Ball)) {
        ball = each;
    }
    assert_whole(ball->transform.position.x);
    run(1);
    assert_x(ball, ball->transform.position.x - 0.1F);
}

TEST(what_the_host_writes_between_frames_is_drawn_as_written, court) {
    ball->transform.position.x = 0.5F;
    assert_x(ball, 0.5);
}

static float distance_along_x(void) {
    return tr_world_raycast(world, tr_vec3(-10, 0, 0), tr_vec3(1, 0, 0), 20).distance;
}

TEST(a_query_in_a_picture_leaves_no_blended_pose_for_later_ones, court) {
    Puck *puck = tr_world_spawn(world, Puck);
    puck->stride.x = 0.2F;
    run(2);
    float whole = distance_along_x();
    tr_smoothing_blend(engine, 0.5);
    assert_near(distance_along_x(), whole - 0.1F);
    tr_smoothing_unblend(engine);
    assert_true(distance_along_x() == whole);
}

TEST(fixed_actors_and_a_game_that_is_never_blended_keep_no_notes, court) {
    size_t tracks = tr_smoothing_of(engine)->tracks.count;
    tr_world_spawn(world, Post);
    run(2);
    assert_int_equal(tr_smoothing_of(engine)->tracks.count, tracks);

    TrEngine *plain = tr_engine_create(&viewing_game, .level = LEVEL_PLACED);
    assert_true(tr_engine_initialize(plain) && tr_engine_advance(plain, 2));
    tr_smoothing_blend(plain, 1);
    assert_int_equal(tr_smoothing_of(plain)->tracks.count, 0);
    tr_engine_destroy(plain);
}
