// Each kind of item, under each device.
#include "desk.h"

#include "systems/menu/keyboard.h"

#include <string.h>

TEST(the_focus_passes_over_what_is_disabled_and_goes_round, title) {
    assert_string_equal(focused(), "New game");
    strike(TR_KEY_UP);
    assert_string_equal(focused(), "Quit");
    strike(TR_KEY_S);
    assert_string_equal(focused(), "New game");
    top()->items.items[2].hidden = true;
    push(TR_GAMEPAD_DPAD_DOWN);
    assert_string_equal(focused(), "Quit");
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    run(1);
    assert_true(tr_engine_quit_requested(engine));
}

TEST(a_held_stick_repeats_after_a_delay, options) {
    focus(TAG_LIVES);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.left_stick = tr_vec2(1, 0)});
    run(20);
    assert_int_equal(profile()->lives, 4);
    run(120);
    assert_int_equal(profile()->lives, 9);
    assert_int_equal(profile()->events, 6);
}

TEST(a_click_counts_only_if_it_ends_on_the_item_that_it_began_on, title) {
    tr_engine_inject_pointer(engine, on(TAG_OPTIONS, 0.5F));
    run(1);
    assert_string_equal(focused(), "Options");
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    run(1);
    tr_engine_inject_pointer(engine, tr_vec2(5, 5));
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, false);
    run(1);
    click(on(TAG_RESUME, 0.5F));
    assert_int_equal(profile()->events, 0);
    tap(on(TAG_OPTIONS, 0.5F));
    assert_string_equal(heard(), "pressed options 0");
    assert_non_null(tr_cast(Options, top()));
}

TEST(toggles_flip_their_own_value_or_a_setting, options) {
    click(on(TAG_HINTS, 0.5F));
    assert_string_equal(heard(), "hints off");
    assert_false(tr_menu_item(top(), TAG_HINTS)->on);
    strike(TR_KEY_DOWN);
    push(TR_GAMEPAD_A);
    assert_string_equal(heard(), "screen on");
    assert_true(tr_engine_full_screen(engine));
}

TEST(a_slider_steps_and_is_dragged_past_its_ends, options) {
    focus(TAG_MUSIC);
    strike(TR_KEY_LEFT);
    assert_string_equal(heard(), "music 0.95");
    tr_engine_inject_touch(engine, 0, on(TAG_MUSIC, 0.7F), true);
    run(1);
    assert_in_range((int)(100 * tr_engine_bus_volume(engine, BUS_MUSIC)), 20, 80);
    tr_engine_inject_touch(engine, 0, tr_vec2(0, 0), true);
    run(1);
    assert_true(tr_engine_bus_volume(engine, BUS_MUSIC) == 0);
}

TEST(a_choice_goes_round_an_enum_or_its_options, options) {
    focus(TAG_LEVEL);
    strike(TR_KEY_LEFT);
    assert_int_equal(profile()->difficulty, DIFFICULTY_VERY_HARD);
    click(on(TAG_LEVEL, 0.95F));
    assert_string_equal(heard(), "level #0");
    click(on(TAG_LEVEL, 0.52F));
    assert_string_equal(heard(), "level #2");
    TrMenuItem *choice = tr_menu_add(top(), TR_MENU_CHOICE, "Side", .tag = TAG_SLOT);
    focus(TAG_SLOT);
    strike(TR_KEY_RIGHT);
    assert_int_equal(choice->selected, 0);
    tr_list_push(&choice->options, "Red");
    tr_list_push(&choice->options, "Blue");
    strike(TR_KEY_ENTER);
    assert_string_equal(heard(), "slot #1");
}

TEST(a_text_field_edits_whole_characters_up_to_its_length, options) {
    type("é\n日本語");
    assert_string_equal(heard(), "typed Adaé日本");
    strike(TR_KEY_LEFT);
    strike(TR_KEY_BACKSPACE);
    strike(TR_KEY_HOME);
    strike(TR_KEY_DELETE);
    strike(TR_KEY_SPACE);
    type("w ");
    strike(TR_KEY_ENTER);
    assert_string_equal(heard(), "submitted w daé本");
    assert_string_equal(focused(), "Difficulty");
    tr_string_set(&profile()->name, "");
    assert_true(tr_engine_load_instance(engine));
    assert_string_equal(tr_str(profile()->name), "w daé本");
}

TEST(escape_ends_typing_before_it_closes_the_menu, options) {
    type("m");
    strike(TR_KEY_ESCAPE);
    assert_non_null(tr_cast(Options, top()));
    strike(TR_KEY_ESCAPE);
    assert_string_equal(heard(), "pressed back 0");
    assert_non_null(tr_cast(Title, top()));
}

static void tap_key(char character) {
    int cell = 0;
    while (tr_keyboard_character(cell, false) != character) {
        cell++;
    }
    TrRect key = tr_keyboard_key_area(engine, cell);
    tap(tr_vec2(key.x + 5, key.y + 5));
}

TEST(a_gamepad_and_a_finger_type_on_the_screen, options) {
    const TrGamepadControl buttons[] = {TR_GAMEPAD_A, TR_GAMEPAD_X,         TR_GAMEPAD_DPAD_LEFT,
                                        TR_GAMEPAD_A, TR_GAMEPAD_DPAD_DOWN, TR_GAMEPAD_START};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        push(buttons[i]);
    }
    assert_string_equal(heard(), "submitted Adp");
    tap(on(TAG_NAME, 0.8F));
    tap_key(TR_KEYBOARD_SHIFT);
    tap_key('z');
    tap_key('z');
    tap_key(TR_KEYBOARD_DONE);
    assert_string_equal(heard(), "submitted AdpZz");
}

TEST(a_binding_row_replaces_the_controls_of_one_device, yard) {
    tr_world_open_menu(world(), Options);
    focus(TAG_JUMP);
    strike(TR_KEY_ENTER);
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_ENTER);
    run(400);
    strike(TR_KEY_K);
    assert_int_equal(profile()->events, 0);
    strike(TR_KEY_ENTER);
    strike(TR_KEY_DOWN);
    assert_string_equal(heard(), "bound jump");
    assert_string_equal(focused(), "Jump");
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_SPACE);
    assert_int_equal(profile()->presses, 0);
    strike(TR_KEY_DOWN);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.buttons = 1U << TR_GAMEPAD_Y});
    run(1);
    tr_engine_inject_gamepad(engine, 0, NULL);
    assert_int_equal(profile()->presses, 2);

    tr_world_open_menu(world(), Options);
    click(across(top(), &top()->items.items[7].items.items[0], 0.5F));
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_SPACE);
    assert_int_equal(profile()->presses, 3);
}

TEST(a_handler_may_empty_the_menu, title) {
    tr_menu_add(top(), TR_MENU_BUTTON, "Wipe", .number = -1, .opens = tr_class(Slots));
    strike(TR_KEY_END);
    strike(TR_KEY_ENTER);
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_DOWN);
    strike(TR_KEY_ENTER);
    assert_string_equal(focused(), "nothing");
    assert_int_equal(profile()->events, 2);
}

TEST(a_broken_tie_from_code_names_its_item, title) {
    tr_menu_add(tr_world_spawn(world(), TrMenu), TR_MENU_TOGGLE, "Cheat", .field = "lives");
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, "\"Cheat\": it cannot hold the field 'lives'"));
    strike(TR_KEY_ENTER);
    assert_int_equal(profile()->lives, 3);
}

static const char *kept_name(void) {
    tr_string_set(&profile()->name, "");
    assert_true(tr_engine_load_instance(engine));
    return tr_str(profile()->name);
}

TEST(what_was_being_typed_is_kept_when_the_game_closes_the_menu, options) {
    type("m");
    tr_actor_destroy(top());
    run(1);
    assert_string_equal(kept_name(), "Adam");
}

TEST(what_was_being_typed_is_kept_when_the_level_closes, options) {
    type("m");
    level_yard_open(world());
    run(1);
    assert_string_equal(kept_name(), "Adam");
}
