#include "pads.h"

#include <troupe/replay.h>
#include <troupe/save.h>

#include <stdio.h>
#include <string.h>

static const vec2s LEFT_STICK = {{200, 500}}, RIGHT_STICK = {{1000, 500}}, FIRE = {{1000, 200}}, START = {{695, 55}};
static const vec2s BARE = {{600, 300}};

static void touch(int finger, vec2s from, float right, float up) {
    tr_engine_inject_touch(engine, finger, tr_vec2(from.x + right, from.y - up), true);
}

static void lift(int finger, vec2s point) {
    tr_engine_inject_touch(engine, finger, point, false);
}

static void assert_pointer(float x, float y, int button) {
    assert_near(seen[FIRST].pointer.x, x);
    assert_near(seen[FIRST].pointer.y, y);
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_LEFT], button);
}

TEST(a_finger_is_the_pointer_and_the_left_button, pads) {
    touch(-7, BARE, 0, 0);
    run_frame();
    assert_pointer(600, 300, DOWN | PRESSED);
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    touch(-7, LEFT_STICK, 0, 90);
    run_frame();
    assert_pointer(200, 410, DOWN);
    assert_action(FIRST, ACTION_THRUST, 0, NONE);
    lift(-7, BARE);
    run_frame();
    assert_pointer(600, 300, RELEASED);
}

TEST(a_drag_is_motion_and_a_landing_is_not, pads) {
    tr_engine_capture_cursor(engine, true);
    touch(1, BARE, 0, 0);
    touch(1, BARE, 30, 10);
    lift(1, tr_vec2(630, 290));
    touch(2, BARE, -100, 100);
    run_frame();
    assert_near(seen[FIRST].motion.x, 30);
    assert_near(seen[FIRST].motion.y, -10);
}

TEST(a_second_finger_never_takes_the_pointer, pads) {
    touch(1, BARE, 0, 0);
    touch(2, BARE, 50, 0);
    lift(1, BARE);
    touch(2, BARE, 60, 0);
    run_frame();
    assert_pointer(600, 300, PRESSED | RELEASED);
}

TEST(a_finger_on_a_button_holds_it_and_is_not_the_pointer, pads) {
    touch(1, FIRE, 0, 60); // just outside its rim
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    assert_action(SECOND, ACTION_FIRE, 0, NONE);
    touch(1, START, 0, 0);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    assert_action(FIRST, ACTION_MENU, 0, NONE);
    lift(1, START);
    touch(2, START, 0, 0);
    lift(2, START);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    assert_action(FIRST, ACTION_MENU, 0, PRESSED | RELEASED);
    assert_pointer(0, 0, NONE);
}

TEST(a_stick_rises_from_its_dead_zone_to_its_rim, pads) {
    touch(1, LEFT_STICK, 0, 15);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0, NONE);
    touch(1, LEFT_STICK, 0, 60);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0.5, PRESSED);
    touch(1, LEFT_STICK, 3e30f, 4e30f);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0.8, NONE);
    assert_action(FIRST, ACTION_STEER, 0.6, PRESSED);
}

TEST(fingers_work_at_once_and_the_first_on_a_stick_steers, pads) {
    touch(1, FIRE, 0, 0);
    touch(2, LEFT_STICK, 0, 100);
    touch(3, RIGHT_STICK, -100, 0);
    touch(4, BARE, 0, 0);
    touch(5, LEFT_STICK, 100, 0);
    lift(1, FIRE);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 1, PRESSED);
    assert_action(FIRST, ACTION_STEER, 0, NONE);
    assert_action(FIRST, ACTION_MENU, 1, PRESSED);
    assert_pointer(600, 300, DOWN | PRESSED);
    lift(2, LEFT_STICK);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
    assert_action(FIRST, ACTION_STEER, 1, PRESSED);
}

TEST(fingers_past_the_limit_are_ignored_and_losing_focus_lifts_all, pads) {
    for (int finger = 0; finger < TR_MAX_FINGERS; finger++) {
        touch(finger, FIRE, 0, 0);
    }
    touch(99, START, 0, 0);
    run_frame();
    assert_action(FIRST, ACTION_MENU, 0, NONE);
    tr_engine_inject_focus_lost(engine);
    lift(3, BARE);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    assert_pointer(0, 0, NONE);
}

TEST(controls_that_are_put_away_let_go_and_let_fingers_through, pads) {
    touch(1, LEFT_STICK, 0, 100);
    run_frame();
    tr_engine_enable_touch_controls(engine, false);
    touch(2, START, 0, 0);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
    assert_action(FIRST, ACTION_MENU, 0, NONE);
    assert_pointer(START.x, START.y, DOWN | PRESSED);
}

TEST(rebinding_an_action_leaves_its_touch_controls, pads) {
    tr_engine_clear_bindings(engine, ACTION_FIRE);
    touch(1, FIRE, 0, 0);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
}

TEST(the_screen_is_in_use_from_a_touch_until_a_key, pads) {
    assert_false(tr_engine_uses_touch_screen(engine));
    touch(1, BARE, 0, 0);
    tr_engine_inject_key(engine, TR_KEY_A, true);
    assert_true(tr_engine_uses_touch_screen(engine));
    lift(1, BARE);
    tr_engine_inject_key(engine, TR_KEY_B, true);
    assert_false(tr_engine_uses_touch_screen(engine));
    tr_engine_inject_touch_screen(engine, true);
    assert_true(tr_engine_uses_touch_screen(engine));
}

TEST(a_point_that_is_not_finite_fails_the_engine, pads) {
    touch(1, BARE, NAN, 0);
    assert_non_null(strstr(tr_engine_error(engine)->message, "tr_engine_inject_touch"));
}

TEST(a_save_holds_the_fingers, pads) {
    touch(4, LEFT_STICK, 0, 60);
    run_frame();
    assert_true(tr_engine_save(engine, "touch.save"));
    lift(4, BARE);
    run_frame();
    assert_true(tr_engine_load(engine, "touch.save"));
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0.5, NONE);
    lift(4, BARE);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
    assert_int_equal(remove("touch.save"), 0);
}

TEST(a_recording_plays_with_no_touch_screen, pads) {
    assert_true(tr_engine_record(engine, "touch.replay"));
    touch(1, LEFT_STICK, 0, 60);
    touch(2, BARE, 0, 0);
    run_frame();
    assert_true(tr_engine_stop_recording(engine));
    tr_engine_destroy(engine);

    engine = tr_engine_create(&pads_game);
    memset(seen, 0, sizeof seen);
    assert_true(tr_engine_replay(engine, "touch.replay") && tr_engine_replay_frame(engine));
    assert_action(FIRST, ACTION_THRUST, 0.5, PRESSED);
    assert_pointer(600, 300, DOWN | PRESSED);
    assert_false(tr_engine_uses_touch_screen(engine));
    assert_int_equal(remove("touch.replay"), 0);
}
