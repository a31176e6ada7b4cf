#include "studio.h"
#include "support/allocations.h"
#include "systems/smoothing/smoothing.h"

#include <troupe/snapshot.h>

TEST(a_clip_loops_at_its_speed, studio) {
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

TEST(a_clip_played_once_holds_its_last_pose_and_says_so_once, studio) {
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

TEST(a_handler_may_play_spawn_and_destroy, studio) {
    tr_engine_subscribe(studio.engine, TrClipFinishedEvent, play_next_and_leave, NULL);
    RobotRef robot = tr_ref(Robot, studio.robot);
    tr_model_play(studio.body, "slide", .once = true);
    run_frames(12);
    assert_null(tr_get(Robot, studio.world, robot));
}

TEST(asking_for_the_playing_clip_does_not_restart_it, studio) {
    for (int i = 0; i < 5; i++) {
        tr_model_play(studio.body, "slide", .fade = 0.1F);
        run_frames(1);
    }
    assert_vec3(node_position("hip"), 2, 0, 0);
}

TEST(a_stepped_clip_steps, studio) {
    tr_model_play(studio.body, "hop");
    studio.body->clip_time = 0.49;
    assert_vec3(node_position("hip"), 0, 0, 0);
    studio.body->clip_time = 0.5;
    assert_vec3(node_position("hip"), 0, 2, 0);
    studio.body->clip_time = 0.99;
    assert_vec3(node_position("hip"), 0, 2, 0);
}

TEST(a_cubic_clip_follows_its_tangents, studio) {
    tr_model_play(studio.body, "ease");
    assert_float_equal(tr_model_clip_duration(studio.body, "ease"), 2, 0);
    studio.body->clip_time = 1;
    assert_vec3(node_position("hip"), 2 + 2 * 3 / 8.0, 0, 0);
}

TEST(a_rotation_keeps_an_even_pace, studio) {
    tr_model_play(studio.body, "wave");
    studio.body->clip_time = 1 / 3.0;
    assert_vec3(node_position("hand"), sqrtf(0.75F), 1.5, 0);
}

TEST(a_clip_with_no_name_is_known_by_its_number, studio) {
    tr_model_play(studio.body, "animation_5");
    run_frames(5);
    assert_vec3(node_position("hand"), 2, 2, 0);
}

TEST(a_cross_fade_blends_clips_that_both_play_on, studio) {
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

TEST(interrupting_a_cross_fade_makes_no_jump, studio) {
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

TEST(dropping_one_of_too_many_fading_clips_makes_no_jump, studio) {
    // Only "ahead" moves the hip along Z, by -8, so that gives its share of the pose.
    tr_model_play(studio.body, "ahead");
    for (int i = 0; i < 4; i++) {
        tr_model_play(studio.body, "", .fade = 1, .restart = true);
        run_frames(2);
    }
    double share = 0.8 * 0.8 * 0.8 * 0.8;
    for (int i = 0; i < 3; i++) {
        assert_vec3(node_position("hip"), 0, 0, -8 * share);
        tr_model_play(studio.body, "", .fade = 1, .restart = true);
    }
    run_frames(5);
    assert_vec3(node_position("hip"), 0, 0, -4 * share);
    run_frames(5);
    assert_vec3(node_position("hip"), 0, 0, 0);
}

static versors hip_rotation(void) {
    return tr_model_node_world_transform(studio.body, "hip").rotation;
}

static float degrees_from(versors before) {
    return glm_deg(2 * acosf(fminf(fabsf(glms_quat_dot(before, hip_rotation())), 1)));
}

// The most that the hip turns in one of these frames.
static float fastest_turn(int frames) {
    float most = 0;
    for (int i = 0; i < frames; i++) {
        versors before = hip_rotation();
        run_frames(1);
        most = fmaxf(most, degrees_from(before));
    }
    return most;
}

// "spin" turns 6 degrees in a frame, and "tumble" 9.
TEST(a_cross_fade_is_smooth_as_a_spin_passes_half_a_turn, studio) {
    for (int start = 0; start < 60; start += 7) {
        for (int frames = 30; frames < 200; frames *= 2) {
            tr_model_play(studio.body, "spin", .restart = true);
            run_frames((uint64_t)start);
            tr_model_play(studio.body, "", .fade = (float)frames / 10);
            assert_true(fastest_turn(frames + 1) < 20);
            assert_float_equal(degrees_from(TR_QUAT_IDENTITY), 0, 0.1);
            tr_model_play(studio.body, "spin", .fade = (float)frames / 10, .speed = -1);
            assert_true(fastest_turn(frames + 1) < 20);
        }
    }
}

TEST(interrupted_fades_between_spins_are_smooth, studio) {
    static const char *const clips[] = {"spin", "tumble", ""};
    uint32_t seed = 1;
    for (int i = 0; i < 200; i++) {
        seed = seed * 1664525 + 1013904223;
        versors before = hip_rotation();
        tr_model_play(studio.body, clips[(seed >> 8) % 3], .fade = 5, .restart = true, .speed = seed >> 31 ? 1 : -1);
        assert_float_equal(degrees_from(before), 0, 0.2);
        assert_true(fastest_turn((int)(seed >> 16) % 30) < 45);
    }
}

TEST(a_snapshot_keeps_a_fade_that_has_passed_half_a_turn, studio) {
    RobotRef robot = tr_ref(Robot, studio.robot);
    tr_model_play(studio.body, "spin");
    run_frames(15);
    tr_model_play(studio.body, "", .fade = 3);
    run_frames(20);
    versors kept = hip_rotation();
    TrSnapshot *snapshot = tr_snapshot_create(studio.engine);
    assert_true(tr_snapshot_take(snapshot));
    run_frames(20);
    assert_true(tr_snapshot_restore(snapshot));
    tr_snapshot_destroy(snapshot);
    studio.body = &tr_get(Robot, tr_engine_world(studio.engine), robot)->body;
    assert_float_equal(degrees_from(kept), 0, 0.1);
    assert_float_equal(degrees_from(TR_QUAT_IDENTITY), 210 / 3.0, 0.1);
}

static void finish_sliding(void) {
    tr_model_play(studio.body, "slide", .once = true, .restart = true);
    run_frames(10);
    assert_true(studio.body->finished && tr_model_finished(studio.body));
}

TEST(a_clip_that_is_turned_back_or_looped_is_not_finished, studio) {
    finish_sliding();
    tr_model_play(studio.body, "slide", .once = true, .speed = 3);
    tr_model_play(studio.body, "slide", .once = true, .speed = 0);
    assert_true(studio.body->finished);
    tr_model_play(studio.body, "slide", .once = true, .speed = -1);
    assert_false(studio.body->finished);
    finish_sliding();
    tr_model_play(studio.body, "slide");
    assert_false(studio.body->finished);
}

TEST(finished_follows_the_fields_even_in_a_pause, studio) {
    for (int field = 0; field < 3; field++) {
        finish_sliding();
        studio.body->speed = field == 0 ? -1 : 1;
        studio.body->clip_time = field == 1 ? 0.5 : 1;
        studio.body->looping = field == 2;
        assert_false(tr_model_finished(studio.body));
        tr_world_set_paused(studio.world, true);
        run_frames(1);
        assert_false(studio.body->finished);
        tr_world_set_paused(studio.world, false);
    }
}

TEST(a_clip_that_finishes_again_within_a_frame_says_so_again, studio) {
    int finishes = 0;
    tr_engine_subscribe(studio.engine, TrClipFinishedEvent, count_slides, &finishes);
    finish_sliding();
    studio.body->speed = -100;
    run_frames(3);
    assert_int_equal(finishes, 2);
    studio.body->clip_time = 0.5;
    run_frames(3);
    assert_int_equal(finishes, 3);
}

TEST(changing_clips_allocates_nothing_once_warm, studio) {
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

TEST(a_schema_can_set_a_clip_and_each_component_poses_alone, studio) {
    Slider *slider = tr_world_spawn(studio.world, Slider);
    run_frames(5);
    assert_vec3(tr_model_node_world_transform(&slider->body, "hip").position, 1, 0, 0);
    assert_vec3(node_position("hip"), 0, 0, 0);
}

TEST(pausing_or_disabling_holds_a_clip, studio) {
    tr_model_play(studio.body, "slide");
    run_frames(1);
    tr_world_set_paused(studio.world, true);
    run_frames(3);
    tr_world_set_paused(studio.world, false);
    studio.body->enabled = false;
    run_frames(3);
    assert_vec3(node_position("hip"), 0.4, 0, 0);
}

TEST(an_unknown_clip_is_an_error_that_lists_the_clips, studio) {
    const char *message = "robot.glb has no clip \"dance\"; its clips are: \"slide\", \"hop\", \"ease\", \"wave\"";
    tr_model_play(studio.body, "slide");
    tr_model_play(studio.body, "dance");
    expect_error(message);
    assert_string_equal(tr_str(studio.body->clip), "slide");
    tr_string_set(&studio.body->clip, "dance");
    expect_error(message);
    run_frames(1);
}

TEST(a_model_that_is_not_loaded_finishes_any_clip_at_once, studio) {
    studio.body->model = 0;
    tr_model_play(studio.body, "bow");
    tr_model_play(studio.body, "dance", .once = true, .fade = 1);
    run_frames(1);
    assert_true(studio.body->finished);
    assert_false(tr_model_has_clip(studio.body, "dance"));
}

TEST(numbers_that_are_not_finite_spoil_no_pose, studio) {
    tr_model_play(studio.body, "slide", .speed = NAN);
    expect_error("finite speed");
    tr_model_play(studio.body, "slide");
    studio.body->clip_time = NAN;
    studio.body->speed = INFINITY;
    assert_vec3(node_position("hip"), 0, 0, 0);
    run_frames(1);
    assert_vec3(node_position("hip"), 0, 0, 0);
}

TEST(a_picture_between_frames_has_the_pose_between_them_even_over_the_end_of_a_loop, studio) {
    tr_smoothing_start(studio.engine);
    tr_model_play(studio.body, "slide", .speed = 2);
    run_frames(2);
    tr_smoothing_blend(studio.engine, 0.5);
    assert_vec3(node_position("hip"), 1.2, 0, 0);
    tr_smoothing_unblend(studio.engine);
    assert_vec3(node_position("hip"), 1.6, 0, 0);
    studio.body->clip_time = 0.9;
    run_frames(1);
    tr_smoothing_blend(studio.engine, 0.25);
    assert_vec3(node_position("hip"), 3.8, 0, 0);
    tr_smoothing_unblend(studio.engine);
}
