#include "pads.h"

#include <string.h>

static void key(TrKey which, bool down) {
    tr_engine_inject_key(engine, which, down);
}

TEST(an_edge_lasts_one_frame_and_the_value_is_held, pads) {
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    assert_action(FIRST, ACTION_THRUST, 0, NONE);
    assert_false(tr_input_pressed(player(FIRST)->input, ACTION_FIRE));
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    key(TR_KEY_SPACE, false);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
}

TEST(input_does_not_show_before_its_frame, pads) {
    key(TR_KEY_MENU, true);
    assert_near(tr_input_value(player(FIRST)->input, ACTION_MENU), 0);
    run_frame();
    assert_action(FIRST, ACTION_MENU, 1, PRESSED);
}

TEST(a_second_key_or_an_auto_repeat_is_no_edge, pads) {
    key(TR_KEY_SPACE, true);
    run_frame();
    key(TR_KEY_SPACE, true);
    key(TR_KEY_ENTER, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    key(TR_KEY_SPACE, false);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    key(TR_KEY_ENTER, false);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
}

TEST(a_tap_shorter_than_a_frame_gives_both_edges, pads) {
    key(TR_KEY_SPACE, true);
    key(TR_KEY_SPACE, false);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, PRESSED | RELEASED);
}

static bool every_other_tick(double now, double *delta, void *user) {
    (void)now;
    *delta = 0.01;
    return ++*(int *)user % 2 == 0;
}

TEST(an_edge_waits_while_the_clock_declines, pads) {
    int ticks = 0;
    tr_engine_set_clock(engine, tr_clock_custom(every_other_tick, &ticks));
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
}

TEST(a_paused_frame_still_takes_input, pads) {
    tr_world_set_paused(tr_engine_world(engine), true);
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
}

TEST(the_keyboard_is_the_first_players_until_it_is_shared, pads) {
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_action(SECOND, ACTION_FIRE, 0, NONE);
    tr_engine_share_keyboard(engine, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
}

TEST(consuming_hides_an_edge_from_one_controller_for_one_frame, pads) {
    tr_engine_share_keyboard(engine, true);
    player(FIRST)->consumes = ACTION_FIRE;
    key(TR_KEY_SPACE, true);
    key(TR_KEY_W, true);
    run_frame();
    assert_true(seen[FIRST].consumed);
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
    assert_action(FIRST, ACTION_THRUST, 1, PRESSED);
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
    run_frame();
    assert_false(seen[FIRST].consumed);
    player(FIRST)->consumes = 0;
    key(TR_KEY_SPACE, false);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, RELEASED);
}

TEST(bindings_change_at_run_time, pads) {
    tr_engine_clear_bindings(engine, ACTION_FIRE);
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, NONE);

    tr_engine_bind_key(engine, ACTION_FIRE, TR_KEY_F);
    tr_engine_bind_mouse_button(engine, ACTION_MENU, TR_MOUSE_BACK);
    tr_engine_bind_gamepad(engine, ACTION_STEER, TR_GAMEPAD_DPAD_LEFT);
    key(TR_KEY_F, true);
    key(TR_KEY_F, false);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_BACK, true);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.buttons = 1 << TR_GAMEPAD_DPAD_LEFT});
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 0, PRESSED | RELEASED);
    assert_action(FIRST, ACTION_MENU, 1, PRESSED);
    assert_action(FIRST, ACTION_STEER, 1, PRESSED);

    tr_engine_reset_bindings(engine, ACTION_FIRE);
    tr_engine_reset_bindings(engine, ACTION_MENU);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, PRESSED);
    assert_action(FIRST, ACTION_MENU, 0, RELEASED);
}

TEST(binding_a_held_key_again_is_no_edge, pads) {
    key(TR_KEY_SPACE, true);
    run_frame();
    tr_engine_clear_bindings(engine, ACTION_FIRE);
    tr_engine_bind_key(engine, ACTION_FIRE, TR_KEY_SPACE);
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
}

TEST(bindings_and_held_input_outlive_a_level, pads) {
    tr_engine_bind_key(engine, ACTION_FIRE, TR_KEY_F);
    key(TR_KEY_F, true);
    level_lobby_open(tr_engine_world(engine));
    run_frame();
    run_frame();
    assert_action(FIRST, ACTION_FIRE, 1, NONE);
}

TEST(an_injected_action_is_one_more_binding, pads) {
    tr_engine_inject_action(engine, 1, ACTION_FIRE, 0.1f);
    tr_engine_inject_action(engine, 0, ACTION_THRUST, 0.25f);
    run_frame();
    assert_action(SECOND, ACTION_FIRE, 1, PRESSED);
    assert_action(FIRST, ACTION_FIRE, 0, NONE);
    assert_action(FIRST, ACTION_THRUST, 0.25, PRESSED);
    key(TR_KEY_W, true);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 1, NONE);
    key(TR_KEY_W, false);
    run_frame();
    assert_action(FIRST, ACTION_THRUST, 0.25, NONE);
}

TEST(no_input_and_no_action_read_as_rest, pads) {
    key(TR_KEY_SPACE, true);
    run_frame();
    assert_near(tr_input_value(NULL, ACTION_FIRE), 0);
    assert_false(tr_input_consume(NULL, ACTION_FIRE));
    assert_false(tr_input_mouse_button_down(NULL, TR_MOUSE_LEFT));
    assert_near(tr_input_value(player(FIRST)->input, 0), 0);
    assert_near(tr_input_value(player(FIRST)->input, 99), 0);
}

static void expect_misuse(const char *message) {
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, message));
    run_frame();
}

TEST(misuse_names_the_call_and_leaves_the_engine_usable, pads) {
    tr_engine_bind_key(engine, 5, TR_KEY_A);
    expect_misuse("tr_engine_bind_key: 5 is not an action");
    key((TrKey)400, true);
    expect_misuse("400 is not a key");
    tr_engine_inject_mouse_button(engine, (TrMouseButton)5, true);
    expect_misuse("5 is not a mouse button");
    tr_engine_bind_gamepad(engine, ACTION_FIRE, (TrGamepadControl)25);
    expect_misuse("25 is not a gamepad control");
    tr_engine_inject_gamepad(engine, TR_MAX_SEATS, NULL);
    expect_misuse("from 0 to 15, not 16");
    tr_engine_inject_action(engine, 0, ACTION_THRUST, NAN);
    expect_misuse("from 0 to 1");
    tr_engine_set_dead_zone(engine, 1.5f);
    expect_misuse("not 1.5");
    tr_engine_inject_pointer(engine, tr_vec2(INFINITY, 0));
    expect_misuse("not finite");
}
