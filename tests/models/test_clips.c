#include "../support/allocations.h"
#include "studio.h"

static void a_clip_loops_at_its_speed(void **state) {
    tr_model_play(studio.body, "slide", .speed = 2);
    run_frames(2);
    assert_vec3(node_position("hip"), 1.6, 0, 0);
    run_frames(4);
    assert_vec3(node_position("hip"), 0.8, 0, 0);
    assert_false(studio.body->finished);
    studio.body->speed = -1;
    run_frames(3);
    assert_vec3(node_position("hip"), 3.6, 0, 0);
}

static void count_slides(const TrClipFinishedEvent *event, void *user) {
    assert_ptr_equal(event->component, studio.body);
    assert_ptr_equal(event->actor, studio.robot);
    assert_string_equal(event->clip, "slide");
    ++*(int *)user;
}

static void a_clip_played_once_holds_its_last_pose_and_says_so_once(void **state) {
    int finishes = 0;
    tr_engine_subscribe(studio.engine, TrClipFinishedEvent, count_slides, &finishes);
    tr_model_play(studio.body, "slide", .once = true);
    run_frames(9);
    assert_false(studio.body->finished);
    run_frames(1);
    assert_true(studio.body->finished);
    run_frames(5);
    assert_vec3(node_position("hip"), 4, 0, 0);
    assert_int_equal(finishes, 1);

    tr_model_play(studio.body, "slide", .once = true, .speed = -2, .restart = true);
    assert_false(studio.body->finished);
    run_frames(7);
    assert_vec3(node_position("hip"), 0, 0, 0);
    assert_int_equal(finishes, 2);
}

static void play_next_and_leave(const TrClipFinishedEvent *event, void *user) {
    tr_model_play(event->component, "hop", .fade = 1);
    assert_string_equal(event->clip, "slide");
    for (int i = 0; i < 300; i++) {
        tr_world_spawn(studio.world, Slider);
    }
    tr_actor_destroy(event->actor);
}

static void a_handler_may_play_spawn_and_destroy(void **state) {
    tr_engine_subscribe(studio.engine, TrClipFinishedEvent, play_next_and_leave, NULL);
    RobotRef robot = tr_ref(Robot, studio.robot);
    tr_model_play(studio.body, "slide", .once = true);
    run_frames(12);
    assert_null(tr_get(Robot, studio.world, robot));
}

static void asking_for_the_playing_clip_does_not_restart_it(void **state) {
    for (int i = 0; i < 5; i++) {
        tr_model_play(studio.body, "slide", .fade = 0.1F);
        run_frames(1);
    }
    assert_vec3(node_position("hip"), 2, 0, 0);
}

static void a_stepped_clip_steps(void **state) {
    tr_model_play(studio.body, "hop");
    studio.body->clip_time = 0.49;
    assert_vec3(node_position("hip"), 0, 0, 0);
    studio.body->clip_time = 0.5;
    assert_vec3(node_position("hip"), 0, 2, 0);
    studio.body->clip_time = 0.99;
    assert_vec3(node_position("hip"), 0, 2, 0);
}

static void a_cubic_clip_follows_its_tangents(void **state) {
    tr_model_play(studio.body, "ease");
    assert_float_equal(tr_model_clip_duration(studio.body, "ease"), 2, 0);
    studio.body->clip_time = 1;
    assert_vec3(node_position("hip"), 2 + 2 * 3 / 8.0, 0, 0);
}

static void a_rotation_keeps_an_even_pace(void **state) {
    tr_model_play(studio.body, "wave");
    studio.body->clip_time = 1 / 3.0;
    assert_vec3(node_position("hand"), sqrtf(0.75F), 1.5, 0);
}

static void a_clip_with_no_name_is_known_by_its_number(void **state) {
    tr_model_play(studio.body, "animation_5");
    run_frames(5);
    assert_vec3(node_position("hand"), 2, 2, 0);
}

static void a_cross_fade_blends_clips_that_both_play_on(void **state) {
    tr_model_play(studio.body, "slide");
    run_frames(2);
    tr_model_play(studio.body, "ahead", .fade = 0.4F);
    assert_vec3(node_position("hip"), 0.8, 0, 0);
    run_frames(1);
    assert_vec3(node_position("hip"), 1.2 * 0.75, 0, -2);
    run_frames(3);
    assert_vec3(node_position("hip"), 0, 0, -8);
    tr_model_play(studio.body, "", .fade = 0.2F);
    run_frames(1);
    assert_vec3(node_position("hip"), 0, 0, -4);
}

static void interrupting_a_cross_fade_makes_no_jump(void **state) {
    static const char *const clips[] = {"slide", "ahead", "ease", "hop"};
    for (int i = 0; i < 4; i++) {
        vec3s before = node_position("hip");
        tr_model_play(studio.body, clips[i], .fade = 1);
        assert_vec3(node_position("hip"), before.x, before.y, before.z);
        run_frames(3);
    }
    for (int i = 0; i < 40; i++) {
        tr_model_play(studio.body, clips[i % 4], .fade = 1);
        run_frames(i % 2);
    }
    tr_model_play(studio.body, "ahead", .fade = 1);
    run_frames(10);
    assert_vec3(node_position("hip"), 0, 0, -8);
}

static void the_faintest_of_too_many_fading_clips_is_dropped(void **state) {
    // Only "ahead" moves the hip along Z, by -8, so that gives its share of the pose.
    tr_model_play(studio.body, "ahead");
    for (int i = 0; i < 4; i++) {
        tr_model_play(studio.body, "", .fade = 1, .restart = true);
        run_frames(2);
    }
    double share = 0.8 * 0.8 * 0.8 * 0.8;
    assert_vec3(node_position("hip"), 0, 0, -8 * share);
    tr_model_play(studio.body, "", .fade = 1, .restart = true);
    share /= 1 - 0.2 * 0.8 * 0.8 * 0.8; // the oldest rest pose goes
    assert_vec3(node_position("hip"), 0, 0, -8 * share);
    tr_model_play(studio.body, "", .fade = 1, .restart = true); // the newest goes, having no share yet
    assert_vec3(node_position("hip"), 0, 0, -8 * share);
}

static void changing_clips_allocates_nothing_once_warm(void **state) {
    static const char *const clips[] = {"slide", "ahead", "ease", "hop"};
    for (int round = 0; round < 3; round++) {
        bytes_allocated = 0;
        for (int i = 0; i < 12; i++) {
            tr_model_play(studio.body, clips[i % 4], .fade = i < 8 ? 1 : 0.1F);
            run_frames(2);
        }
        tr_model_play(studio.body, "slide", .once = true);
        run_frames(10);
        assert_true(studio.body->finished);
    }
    assert_int_equal(bytes_allocated, 0);
}

static void a_schema_can_set_a_clip_and_each_component_poses_alone(void **state) {
    Slider *slider = tr_world_spawn(studio.world, Slider);
    run_frames(5);
    assert_vec3(tr_model_node_world_transform(&slider->body, "hip").position, 1, 0, 0);
    assert_vec3(node_position("hip"), 0, 0, 0);
}

static void pausing_or_disabling_holds_a_clip(void **state) {
    tr_model_play(studio.body, "slide");
    run_frames(1);
    tr_world_set_paused(studio.world, true);
    run_frames(3);
    tr_world_set_paused(studio.world, false);
    studio.body->enabled = false;
    run_frames(3);
    assert_vec3(node_position("hip"), 0.4, 0, 0);
}

static void an_unknown_clip_is_an_error_that_lists_the_clips(void **state) {
    const char *message = "robot.glb has no clip \"dance\"; its clips are: \"slide\", \"hop\", \"ease\", \"wave\"";
    tr_model_play(studio.body, "slide");
    tr_model_play(studio.body, "dance");
    expect_error(message);
    assert_string_equal(tr_str(studio.body->clip), "slide");
    tr_string_set(&studio.body->clip, "dance");
    expect_error(message);
    run_frames(1);
}

static void a_model_that_is_not_loaded_finishes_any_clip_at_once(void **state) {
    studio.body->model = 0;
    tr_model_play(studio.body, "dance", .once = true);
    run_frames(1);
    assert_true(studio.body->finished);
    assert_false(tr_model_has_clip(studio.body, "dance"));
}

static void numbers_that_are_not_finite_spoil_no_pose(void **state) {
    tr_model_play(studio.body, "slide", .speed = NAN);
    expect_error("finite speed");
    tr_model_play(studio.body, "slide");
    studio.body->clip_time = NAN;
    studio.body->speed = INFINITY;
    assert_vec3(node_position("hip"), 0, 0, 0);
    run_frames(1);
    assert_vec3(node_position("hip"), 0, 0, 0);
}

int run_clip_tests(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_clip_loops_at_its_speed),
        STUDIO_TEST(a_clip_played_once_holds_its_last_pose_and_says_so_once),
        STUDIO_TEST(a_handler_may_play_spawn_and_destroy),
        STUDIO_TEST(asking_for_the_playing_clip_does_not_restart_it),
        STUDIO_TEST(a_stepped_clip_steps),
        STUDIO_TEST(a_cubic_clip_follows_its_tangents),
        STUDIO_TEST(a_rotation_keeps_an_even_pace),
        STUDIO_TEST(a_clip_with_no_name_is_known_by_its_number),
        STUDIO_TEST(a_cross_fade_blends_clips_that_both_play_on),
        STUDIO_TEST(interrupting_a_cross_fade_makes_no_jump),
        STUDIO_TEST(the_faintest_of_too_many_fading_clips_is_dropped),
        STUDIO_TEST(changing_clips_allocates_nothing_once_warm),
        STUDIO_TEST(a_schema_can_set_a_clip_and_each_component_poses_alone),
        STUDIO_TEST(pausing_or_disabling_holds_a_clip),
        STUDIO_TEST(an_unknown_clip_is_an_error_that_lists_the_clips),
        STUDIO_TEST(a_model_that_is_not_loaded_finishes_any_clip_at_once),
        STUDIO_TEST(numbers_that_are_not_finite_spoil_no_pose),
    };
    return cmocka_run_group_tests_name("clips", tests, NULL, NULL);
}
