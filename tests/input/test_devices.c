#include "pads.h"

static const TrGamepadState A_HELD = {.buttons = 1 << TR_GAMEPAD_A};

static void frame_with_pad(TrGamepadState state) {
    tr_engine_inject_gamepad(engine, 0, &state);
    run_frame();
}

static void gamepad_n_drives_the_nth_player_and_bots_take_none(void **state) {
    (void)state;
    tr_engine_inject_gamepad(engine, 1, &A_HELD);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
}

static void seats_close_up_when_a_player_leaves(void **state) {
    (void)state;
    tr_game_mode_remove_controller(tr_world_mode(tr_engine_world(engine)), player(FIRST));
    frame_with_pad(A_HELD);
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
}

static void a_player_beyond_the_last_seat_reads_rest(void **state) {
    (void)state;
    for (int i = 2; i <= TR_MAX_SEATS; i++) {
        tr_game_mode_add_player(tr_world_mode(tr_engine_world(engine)));
    }
    tr_engine_share_keyboard(engine, true);
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    run_frame();
    assert_action(TR_MAX_SEATS, ACTION_FIRE, 1, PRESSED); // the bot took an index
    assert_action(TR_MAX_SEATS + 1, ACTION_FIRE, 0, NONE);
}

static void a_gamepad_may_come_and_go(void **state) {
    (void)state;
    frame_with_pad(A_HELD);
    tr_engine_inject_gamepad(engine, 0, NULL);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    frame_with_pad(A_HELD);
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
}

static void the_dead_zone_is_radial_and_the_value_rises_from_its_rim(void **state) {
    (void)state;
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0.14f, 0.14f)});
    assert_action(FIRST, ACTION_THRUST, 0, NONE);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0.144f, 0.192f)}); // each axis is inside; the length is 0.24
    assert_action(FIRST, ACTION_STEER, 0.03, PRESSED);
    assert_action(FIRST, ACTION_THRUST, 0.04, PRESSED);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(1, 1)});
    assert_action(FIRST, ACTION_THRUST, sqrtf(0.5f), NONE);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, -1)});
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
}

static void the_dead_zone_can_be_anything_from_none_to_all(void **state) {
    (void)state;
    tr_engine_set_dead_zone(engine, 0);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.1f)});
    assert_action(FIRST, ACTION_THRUST, 0.1, PRESSED);
    tr_engine_set_dead_zone(engine, 1);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(1, 1)});
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
}

static void an_analog_action_takes_its_strongest_binding(void **state) {
    (void)state;
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.6f), .left_trigger = 0.3f});
    assert_action(FIRST, ACTION_THRUST, 0.5, PRESSED);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.6f), .left_trigger = 0.7f});
    assert_action(FIRST, ACTION_THRUST, 0.7, NONE);
}

static void a_trembling_trigger_presses_a_digital_action_once(void **state) {
    (void)state;
    frame_with_pad((TrGamepadState){.right_trigger = 0.45f});
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
    frame_with_pad((TrGamepadState){.right_trigger = 0.55f});
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    frame_with_pad((TrGamepadState){.right_trigger = 0.45f});
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    frame_with_pad((TrGamepadState){.right_trigger = 0.3f, .right_stick = tr_vec2(-1, 0)});
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    assert_action(FIRST, ACTION_MENU, 1, PRESSED);
}

static void a_faulty_gamepad_is_clamped(void **state) {
    (void)state;
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(NAN, INFINITY), .right_trigger = NAN});
    assert_action(FIRST, ACTION_THRUST, 1, PRESSED);
    assert_action(FIRST, ACTION_STEER, 0, NONE);
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
}

static void the_pointer_stays_and_its_buttons_have_edges(void **state) {
    (void)state;
    tr_engine_inject_pointer(engine, tr_vec2(-5, 20));
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_FORWARD, true);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_FORWARD, false);
    run_frame();
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_LEFT], DOWN | PRESSED);
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_FORWARD], PRESSED | RELEASED);
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    run_frame();
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_LEFT], DOWN);
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_FORWARD], NONE);
    assert_near(seen[FIRST].pointer.x, -5);
    assert_near(seen[SECOND].pointer.y, 20);
}

static void motion_counts_only_while_the_cursor_is_captured(void **state) {
    (void)state;
    tr_engine_inject_mouse_motion(engine, tr_vec2(100, 100));
    tr_engine_capture_cursor(engine, true);
    assert_true(tr_engine_cursor_captured(engine));
    tr_engine_inject_mouse_motion(engine, tr_vec2(1, 2));
    tr_engine_inject_mouse_motion(engine, tr_vec2(3, 4));
    run_frame();
    assert_near(seen[FIRST].motion.x, 4);
    assert_near(seen[FIRST].motion.y, 6);
    run_frame();
    assert_near(seen[FIRST].motion.x, 0);
}

static void the_wheel_adds_up_for_one_frame(void **state) {
    (void)state;
    tr_engine_inject_wheel(engine, tr_vec2(0, 1));
    tr_engine_inject_wheel(engine, tr_vec2(0, 0.5f));
    run_frame();
    assert_near(seen[FIRST].wheel.y, 1.5);
    run_frame();
    assert_near(seen[FIRST].wheel.y, 0);
}

static void losing_focus_releases_everything(void **state) {
    (void)state;
    tr_engine_inject_key(engine, TR_KEY_W, true);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    tr_engine_inject_gamepad(engine, 1, &A_HELD);
    tr_engine_inject_action(engine, 1, ACTION_STEER, 0.5f);
    run_frame();
    tr_engine_inject_focus_lost(engine);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    assert_action(SECOND, ACTION_FIRE, 0, RELEASED);
    assert_action(SECOND, ACTION_STEER, 0, RELEASED);
    assert_int_equal(seen[FIRST].buttons[TR_MOUSE_LEFT], RELEASED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        INPUT_TEST(gamepad_n_drives_the_nth_player_and_bots_take_none),
        INPUT_TEST(seats_close_up_when_a_player_leaves),
        INPUT_TEST(a_player_beyond_the_last_seat_reads_rest),
        INPUT_TEST(a_gamepad_may_come_and_go),
        INPUT_TEST(the_dead_zone_is_radial_and_the_value_rises_from_its_rim),
        INPUT_TEST(the_dead_zone_can_be_anything_from_none_to_all),
        INPUT_TEST(an_analog_action_takes_its_strongest_binding),
        INPUT_TEST(a_trembling_trigger_presses_a_digital_action_once),
        INPUT_TEST(a_faulty_gamepad_is_clamped),
        INPUT_TEST(the_pointer_stays_and_its_buttons_have_edges),
        INPUT_TEST(motion_counts_only_while_the_cursor_is_captured),
        INPUT_TEST(the_wheel_adds_up_for_one_frame),
        INPUT_TEST(losing_focus_releases_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
