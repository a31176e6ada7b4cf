#include "pads.h"

#include <troupe/save.h>
#include <troupe/snapshot.h>

static const TrGamepadState A_HELD = {.buttons = 1 << TR_GAMEPAD_A};

static void frame_with_pad(TrGamepadState state) {
    tr_engine_inject_gamepad(engine, 0, &state);
    run_frame();
}

TEST(gamepad_n_drives_the_nth_player_and_bots_take_none, pads) {
    tr_engine_inject_gamepad(engine, 1, &A_HELD);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
}

static TrGameMode *mode(void) {
    return tr_world_mode(tr_engine_world(engine));
}

static int seat_of(int index) {
    return tr_input_seat(player(index)->input);
}

TEST(a_player_keeps_a_seat_and_a_new_one_takes_the_lowest_free, pads) {
    tr_game_mode_remove_controller(mode(), player(FIRST));
    frame_with_pad(A_HELD);
    assert_action(SECOND, ACTION_FIRE, 0, NONE);
    tr_engine_inject_gamepad(engine, 1, &A_HELD);
    run_frame();
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
    tr_game_mode_add_player(mode(), .index = 9);
    tr_game_mode_add_player(mode(), .index = FIRST);
    assert_true(seat_of(9) == 0 && seat_of(SECOND) == 1 && seat_of(FIRST) == 2);
}

TEST(a_player_may_ask_for_a_seat_that_is_free, pads) {
    assert_int_equal(tr_input_seat(tr_game_mode_add_player(mode(), .seat = 5)->input), 5);
    const int refused[] = {5, -2, TR_MAX_SEATS};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_false(tr_game_mode_add_player(mode(), .seat = refused[i])->alive);
        assert_false(tr_engine_advance(engine, 1));
    }
}

TEST(seats_are_state, pads) {
    tr_game_mode_remove_controller(mode(), player(FIRST));
    run_frame();
    uint64_t hash = tr_engine_hash(engine);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot) && tr_engine_save(engine, "user://seats.save"));
    for (int from_save = 0; from_save < 2; from_save++) {
        tr_game_mode_remove_controller(mode(), player(SECOND));
        tr_game_mode_add_player(mode(), .index = SECOND);
        run_frame();
        assert_int_equal(seat_of(SECOND), 0);
        assert_true(from_save ? tr_engine_load(engine, "user://seats.save") : tr_snapshot_restore(snapshot));
        assert_int_equal(seat_of(SECOND), 1);
        assert_int_equal(tr_engine_hash(engine), hash);
    }
    assert_int_equal(tr_input_seat(tr_game_mode_add_player(mode())->input), 0);
    tr_snapshot_destroy(snapshot);
}

TEST(a_save_that_names_no_seats_gives_them_by_index, pads) {
    assert_true(tr_engine_save(engine, "user://seats.save"));
    tr_game_mode_remove_controller(mode(), player(FIRST));
    tr_game_mode_add_player(mode(), .seat = 7);
    assert_true(tr_engine_load(engine, "user://seats.save"));
    assert_true(seat_of(FIRST) == 0 && seat_of(SECOND) == 1);
}

TEST(a_player_beyond_the_last_seat_waits_for_one, pads) {
    for (int i = 2; i <= TR_MAX_SEATS; i++) {
        tr_game_mode_add_player(tr_world_mode(tr_engine_world(engine)));
    }
    tr_engine_share_keyboard(engine, true);
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    run_frame();
    assert_action(TR_MAX_SEATS, ACTION_FIRE, 1, PRESSED); // the bot took an index
    assert_action(TR_MAX_SEATS + 1, ACTION_FIRE, 0, NONE);
    tr_game_mode_remove_controller(mode(), player(SECOND));
    assert_int_equal(seat_of(TR_MAX_SEATS + 1), 1);
}

TEST(a_gamepad_may_come_and_go, pads) {
    frame_with_pad(A_HELD);
    tr_engine_inject_gamepad(engine, 0, NULL);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    frame_with_pad(A_HELD);
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
}

TEST(the_dead_zone_is_radial_and_the_value_rises_from_its_rim, pads) {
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

TEST(the_dead_zone_can_be_anything_from_none_to_all, pads) {
    tr_engine_set_dead_zone(engine, 0);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.1f)});
    assert_action(FIRST, ACTION_THRUST, 0.1, PRESSED);
    tr_engine_set_dead_zone(engine, 1);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(1, 1)});
    assert_action(FIRST, ACTION_THRUST, 0, RELEASED);
}

TEST(an_analog_action_takes_its_strongest_binding, pads) {
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.6f), .left_trigger = 0.3f});
    assert_action(FIRST, ACTION_THRUST, 0.5, PRESSED);
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(0, 0.6f), .left_trigger = 0.7f});
    assert_action(FIRST, ACTION_THRUST, 0.7, NONE);
}

TEST(a_trembling_trigger_presses_a_digital_action_once, pads) {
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

TEST(a_faulty_gamepad_is_clamped, pads) {
    frame_with_pad((TrGamepadState){.left_stick = tr_vec2(NAN, INFINITY), .right_trigger = NAN});
    assert_action(FIRST, ACTION_THRUST, 1, PRESSED);
    assert_action(FIRST, ACTION_STEER, 0, NONE);
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
}

TEST(the_pointer_stays_and_its_buttons_have_edges, pads) {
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

TEST(motion_counts_only_while_the_cursor_is_captured, pads) {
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

TEST(the_wheel_adds_up_for_one_frame, pads) {
    tr_engine_inject_wheel(engine, tr_vec2(0, 1));
    tr_engine_inject_wheel(engine, tr_vec2(0, 0.5f));
    run_frame();
    assert_near(seen[FIRST].wheel.y, 1.5);
    run_frame();
    assert_near(seen[FIRST].wheel.y, 0);
}

TEST(losing_focus_releases_everything, pads) {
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
