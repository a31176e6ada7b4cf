#include "systems/input/raw.h" // first, since its parameters would shadow the engine of desk.h

#include "desk.h"

#include <math.h>
#include <string.h>

static const TrGamepadState PRESSING_A = {.buttons = 1 << TR_GAMEPAD_A};

static TrControl key(TrKey code) {
    return (TrControl){TR_CONTROL_KEY, (int)code, 0};
}

static const char *binding(int seat, TrAction action, int n) {
    return tr_engine_control_name(engine, tr_engine_binding(engine, seat, action, n));
}

TEST(typed_text_lasts_one_frame_and_has_no_control_characters, desk) {
    assert_string_equal(tr_input_text(NULL), "");
    tr_engine_inject_text(engine, "Zo\xc3\xab\n");
    tr_engine_inject_text(engine, "\t\xf0\x9f\x99\x82");
    run_frames(3);
    assert_string_equal(tr_str(clerk(0)->typed), "Zo\xc3\xab\xf0\x9f\x99\x82");
    assert_string_equal(tr_str(clerk(1)->typed), tr_str(clerk(0)->typed));
}

TEST(long_text_comes_whole_over_several_frames_and_no_character_is_split, desk) {
    char text[3002] = "x";
    for (size_t i = 1; i < sizeof text - 1; i++) {
        text[i] = "\xe2\x82\xac"[(i - 1) % 3];
    }
    tr_engine_inject_text(engine, text);
    run_frames(1);
    assert_int_equal(tr_string_length(clerk(0)->typed), 1021);
    run_frames(3);
    assert_string_equal(tr_str(clerk(0)->typed), text);
}

TEST(text_that_is_not_utf8_fails_the_engine, desk) {
    static const char *const WRONG[] = {"a\xff",     "a\xc3",         "a\x80\x80",
                                        "a\xc0\xaf", "a\xed\xa0\x80", "a\xf4\x90\x80\x80"};
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        tr_engine_inject_text(engine, WRONG[i]);
        assert_false(tr_engine_advance(engine, 1));
        assert_non_null(strstr(tr_engine_error(engine)->message, "not UTF-8, at byte 1"));
    }
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->typed), "");
}

TEST(any_control_can_be_waited_for, desk) {
    tr_engine_inject_key(engine, TR_KEY_LEFT_SHIFT, true);
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->pressed), "Left Shift");
    tr_engine_inject_key(engine, TR_KEY_LEFT_SHIFT, true);
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->pressed), "");
    tr_engine_inject_gamepad(engine, 7, &(TrGamepadState){.right_trigger = 0.6f});
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->pressed), "Right Trigger");
    tr_engine_inject_mouse_button(engine, TR_MOUSE_RIGHT, true);
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->pressed), "Right Click");
}

TEST(keys_are_named_as_the_layout_has_them, desk) {
    tr_engine_inject_key_name(engine, TR_KEY_W, "z");
    tr_engine_inject_key_name(engine, TR_KEY_SEMICOLON, "\xc3\xb6");
    assert_string_equal(binding(0, ACTION_UP, 0), "Z");
    assert_string_equal(tr_engine_control_name(engine, key(TR_KEY_SEMICOLON)), "\xc3\x96");
    assert_string_equal(tr_engine_control_name(engine, key(TR_KEY_KP_EQUAL)), "Keypad =");
    assert_string_equal(tr_engine_control_name(engine, key(TR_KEY_MENU)), "Menu");
    assert_string_equal(tr_engine_control_name(engine, (TrControl){TR_CONTROL_GAMEPAD, 99, 0}), "");
    tr_engine_inject_key_name(engine, TR_KEY_W, NULL);
    assert_string_equal(binding(0, ACTION_UP, 0), "W");
}

TEST(bindings_are_listed_as_they_drive_each_seat, desk) {
    assert_string_equal(binding(0, ACTION_FIRE, 0), "Space");
    assert_string_equal(binding(0, ACTION_FIRE, 1), "Left Click");
    assert_string_equal(binding(0, ACTION_FIRE, 2), "Pad A");
    assert_string_equal(binding(0, ACTION_FIRE, 3), "");
    assert_string_equal(binding(1, ACTION_FIRE, 0), "Pad A");
    assert_string_equal(binding(1, ACTION_LEFT, 0), "Left");
    assert_string_equal(binding(1, ACTION_LEFT, 1), "Left Stick Left");
}

TEST(two_seats_read_one_vector_from_their_own_keys, desk) {
    tr_engine_inject_key(engine, TR_KEY_D, true);
    tr_engine_inject_key(engine, TR_KEY_W, true);
    tr_engine_inject_key(engine, TR_KEY_LEFT, true);
    run_frames(1);
    assert_true(glms_vec2_distance(clerk(0)->move, tr_vec2(sqrtf(0.5f), sqrtf(0.5f))) < 1e-6f);
    assert_true(glms_vec2_eqv(clerk(1)->move, tr_vec2(-1, 0)));
}

TEST(a_seat_is_rebound_alone, desk) {
    tr_engine_bind(engine, 1, ACTION_FIRE, key(TR_KEY_ENTER));
    tr_engine_unbind(engine, 0, ACTION_FIRE, key(TR_KEY_SPACE));
    tap(TR_KEY_ENTER);
    tap(TR_KEY_SPACE);
    assert_int_equal(clerk(0)->presses, 0);
    assert_int_equal(clerk(1)->presses, 1);
    tr_engine_reset_bindings(engine, ACTION_FIRE);
    tap(TR_KEY_ENTER);
    tap(TR_KEY_SPACE);
    assert_int_equal(clerk(0)->presses, 1);
    assert_int_equal(clerk(1)->presses, 1);
}

TEST(a_gamepad_is_given_to_a_seat_and_takes_what_it_holds_along, desk) {
    tr_engine_inject_gamepad(engine, 0, &PRESSING_A);
    run_frames(1);
    tr_engine_give_gamepad(engine, 0, 1);
    run_frames(1);
    assert_true(clerk(0)->fire == 0 && clerk(1)->fire == 1);
    assert_int_equal(tr_engine_gamepad_seat(engine, 1), 0);
}

TEST(what_is_taken_stays_from_the_game_until_it_is_let_go_even_through_a_save, desk) {
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    run_frames(1);
    before_reading = tr_input_take_all;
    tr_engine_inject_text(engine, "hidden");
    run_frames(2);
    before_reading = NULL;
    assert_true(tr_engine_save(engine, "user://a.save"));
    restart();
    assert_true(tr_engine_load(engine, "user://a.save"));
    run_frames(1);
    assert_true(clerk(0)->fire == 0);
    assert_string_equal(tr_str(clerk(0)->typed), "");
    tr_engine_inject_key(engine, TR_KEY_SPACE, false);
    run_frames(1);
    assert_true(clerk(0)->presses == 1 && clerk(0)->releases == 1);
    tap(TR_KEY_SPACE);
    assert_true(clerk(0)->presses == 2 && clerk(0)->releases == 2);
}

TEST(taking_the_pointer_leaves_the_keys, desk) {
    before_reading = tr_input_take_pointer;
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    tr_engine_inject_key(engine, TR_KEY_D, true);
    run_frames(1);
    assert_true(clerk(0)->presses == 0 && clerk(0)->move.x == 1);
}
