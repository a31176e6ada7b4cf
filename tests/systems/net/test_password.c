// Whichever password is entered, and however, the recording and a save are the same bytes.
#include "table.h"

#include "systems/input/raw.h"
#include "systems/menu/keyboard.h"
#include "systems/storage/storage.h"

#include <troupe/window.h>

#include <string.h>

#define RECORDING FILES "/password.replay"

enum { PASSWORD, ADDRESS, PLAYERS, FRAMES = 400 };

typedef void (*Way)(TrEngine *engine, const char *password);

static void step(TrEngine *engine) {
    assert_true(tr_engine_advance(engine, 1));
}

static void strike(TrEngine *engine, TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
}

// As a window reports it. The key stays down.
static void type_letter(TrEngine *engine, char letter) {
    tr_engine_inject_key(engine, TR_KEY_LEFT_SHIFT, letter < 'a');
    tr_engine_inject_key(engine, (TrKey)(TR_KEY_A + (letter | ' ') - 'a'), true);
    tr_engine_inject_text(engine, (char[]){letter, 0});
}

static void type_rest(TrEngine *engine, const char *rest) {
    for (; *rest; rest++) {
        step(engine);
        type_letter(engine, *rest);
    }
    step(engine);
    tr_engine_inject_key(engine, TR_KEY_LEFT_SHIFT, false);
}

static TrMenu *door(TrEngine *engine) {
    return tr_world_find(tr_engine_world(engine), TrMenu);
}

static vec2s middle(TrRect area) {
    return tr_vec2(area.x + area.width / 2, area.y + area.height / 2);
}

static vec2s place_of(TrEngine *engine, int item) {
    return middle(tr_menu_bounds(door(engine), &door(engine)->items.items[item]));
}

static void wait_until(TrEngine *engine, uint64_t frame) {
    while (tr_engine_frame(engine) < frame) {
        step(engine);
    }
}

static TrFileOutcome read_file(TrEngine *engine, const char *path) {
    return tr_storage_read(tr_storage_of(engine), TR_FOR_HOST, path, (TrFileGate){.limit = SIZE_MAX});
}

static void assert_replays(uint64_t hash) {
    TrEngine *again = replayed(RECORDING);
    assert_true(tr_engine_hash(again) == hash);
    assert_string_equal(tr_str(tr_net_of(again)->form.password), "");
    tr_engine_destroy(again);
}

// A way may leave a save of its own in the middle.
static void assert_kept_secret(Way way) {
    static const char *const PASSWORDS[] = {"wasP", "Qzmk"};
    static const char *const PATHS[] = {RECORDING, "user://end.save", "user://middle.save"};
    TrFileOutcome files[2][TR_COUNT_OF(PATHS)];
    for (size_t i = 0; i < 2; i++) {
        TrEngine *engine = tr_engine_create(&party_game, .level = LEVEL_LOBBY, .seed = 1);
        assert_true(tr_engine_record(engine, RECORDING) && tr_engine_initialize(engine));
        way(engine, PASSWORDS[i]);
        wait_until(engine, FRAMES);
        assert_string_equal(tr_str(tr_net_of(engine)->form.password), PASSWORDS[i]);
        assert_int_equal(tr_net_take_request(engine).kind, TR_REQUEST_NONE);
        assert_true(tr_engine_save(engine, PATHS[1]) && tr_engine_stop_recording(engine));
        for (size_t n = 0; n < TR_COUNT_OF(PATHS); n++) {
            files[i][n] = read_file(engine, PATHS[n]);
        }
        assert_replays(tr_engine_hash(engine));
        tr_engine_destroy(engine);
    }
    for (size_t n = 0; n < TR_COUNT_OF(PATHS); n++) {
        assert_int_equal(files[0][n].size, files[1][n].size);
        assert_memory_equal(tr_str(files[0][n].bytes), tr_str(files[1][n].bytes), files[0][n].size);
        tr_file_outcome_free(&files[0][n]);
        tr_file_outcome_free(&files[1][n]);
    }
}

static void from_the_first_frame(TrEngine *engine, const char *password) {
    type_letter(engine, *password);
    type_rest(engine, password + 1);
    tr_engine_inject_text(engine, *password == 'w' ? "é" : "€");
    assert_true(tr_engine_save(engine, "user://middle.save"));
    strike(engine, TR_KEY_BACKSPACE);
    step(engine);
    strike(engine, TR_KEY_ENTER);
    step(engine);
    tr_engine_inject_text(engine, "127.0.0.1");
    step(engine);
    assert_string_equal(tr_str(tr_net_of(engine)->form.join_address), "127.0.0.1");
}

static void amid_notices(TrEngine *engine, const char *password) {
    for (int i = 0; password[i]; i++) {
        type_letter(engine, password[i]);
        tr_engine_inject_focus_gained(engine);
        tr_net_report(engine, (TrNetStatus){.phase = TR_NET_WAITING, .players = i});
        tr_engine_inject_pointer(engine, place_of(engine, i));
        step(engine);
    }
    tr_engine_inject_key(engine, TR_KEY_LEFT_SHIFT, false);
}

static void as_a_key_focuses_it(TrEngine *engine, const char *password) {
    strike(engine, TR_KEY_DOWN);
    step(engine);
    tr_engine_inject_text(engine, "127.0.0.1");
    strike(engine, TR_KEY_UP);
    type_letter(engine, *password);
    type_rest(engine, password + 1);
    assert_string_equal(tr_str(tr_net_of(engine)->form.join_address), "127.0.0.1");
}

static void as_the_pointer_focuses_it(TrEngine *engine, const char *password) {
    step(engine);
    tr_engine_inject_pointer(engine, place_of(engine, PLAYERS));
    step(engine);
    tr_engine_inject_pointer(engine, place_of(engine, PASSWORD));
    type_letter(engine, *password);
    type_rest(engine, password + 1);
}

static void after_a_try_with_the_focus_elsewhere(TrEngine *engine, const char *password) {
    strike(engine, TR_KEY_UP);
    type_rest(engine, password);
    step(engine);
    strike(engine, TR_KEY_DOWN);
    type_rest(engine, password);
}

static void as_a_click_focuses_it_in_a_toolbar(TrEngine *engine, const char *password) {
    tr_engine_inject_pointer(engine, place_of(engine, PASSWORD));
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    step(engine);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, false);
    type_letter(engine, *password);
    type_rest(engine, password + 1);
}

static void in_a_toolbar(TrEngine *engine, const char *password) {
    assert_true(tr_engine_stop_recording(engine));
    door(engine)->modal = false;
    assert_true(tr_engine_record(engine, RECORDING));
    as_a_click_focuses_it_in_a_toolbar(engine, password);
}

static int cell_of(char character) {
    int cell = 0;
    while (tr_keyboard_character(cell, false) != character && tr_keyboard_character(cell, true) != character) {
        cell++;
    }
    return cell;
}

static void push(TrEngine *engine, TrGamepadControl button) {
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.buttons = 1U << button});
    assert_true(tr_engine_advance(engine, 2));
    tr_engine_inject_gamepad(engine, 0, NULL);
    step(engine);
}

// By way of the first column, where no key is wide.
static void pick(TrEngine *engine, int *at, char character) {
    int cell = cell_of(character);
    for (; *at % TR_KEYBOARD_COLUMNS; --*at) {
        push(engine, TR_GAMEPAD_DPAD_LEFT);
    }
    for (; *at != cell - cell % TR_KEYBOARD_COLUMNS; *at = (*at + TR_KEYBOARD_COLUMNS) % TR_KEYBOARD_CELLS) {
        push(engine, TR_GAMEPAD_DPAD_DOWN);
    }
    for (; *at != cell; ++*at) {
        push(engine, TR_GAMEPAD_DPAD_RIGHT);
    }
    push(engine, TR_GAMEPAD_A);
}

static void by_gamepad(TrEngine *engine, const char *password) {
    push(engine, TR_GAMEPAD_A);
    int at = cell_of('q');
    for (; *password; password++) {
        if (*password < 'a') {
            pick(engine, &at, TR_KEYBOARD_SHIFT);
        }
        pick(engine, &at, *password);
    }
    push(engine, TR_GAMEPAD_A);
    push(engine, TR_GAMEPAD_X);
    wait_until(engine, FRAMES - 10);
    assert_true(tr_engine_save(engine, "user://middle.save"));
    push(engine, TR_GAMEPAD_START);
    assert_ptr_equal(tr_menu_focused(door(engine)), &door(engine)->items.items[ADDRESS]);
    push(engine, TR_GAMEPAD_DPAD_DOWN);
    assert_ptr_equal(tr_menu_focused(door(engine)), &door(engine)->items.items[PLAYERS]);
}

static void touch(TrEngine *engine, vec2s point) {
    tr_engine_inject_touch(engine, 0, point, true);
    assert_true(tr_engine_advance(engine, 2));
    tr_engine_inject_touch(engine, 0, point, false);
    step(engine);
}

static void touch_key(TrEngine *engine, char character) {
    touch(engine, middle(tr_keyboard_key_area(engine, cell_of(character))));
}

static void touch_all(TrEngine *engine, const char *password) {
    touch(engine, place_of(engine, PASSWORD));
    for (; *password; password++) {
        if (*password < 'a') {
            touch_key(engine, TR_KEYBOARD_SHIFT);
        }
        touch_key(engine, *password);
    }
    assert_true(tr_engine_save(engine, "user://middle.save"));
}

static void by_finger(TrEngine *engine, const char *password) {
    touch_all(engine, password);
    touch_key(engine, TR_KEYBOARD_DONE);
    assert_ptr_equal(tr_menu_focused(door(engine)), &door(engine)->items.items[ADDRESS]);
    assert_false(door(engine)->tr_grip.keyboard);
}

static void by_finger_and_then_a_key(TrEngine *engine, const char *password) {
    touch_all(engine, password);
    strike(engine, TR_KEY_TAB);
}

TEST(a_typed_password_leaves_no_trace) {
    assert_kept_secret(from_the_first_frame);
    assert_kept_secret(amid_notices);
    assert_kept_secret(after_a_try_with_the_focus_elsewhere);
}

TEST(nor_does_a_letter_in_the_frame_that_focuses_its_field) {
    assert_kept_secret(as_a_key_focuses_it);
    assert_kept_secret(as_the_pointer_focuses_it);
    assert_kept_secret(in_a_toolbar);
}

TEST(nor_does_one_from_the_keyboard_on_the_screen) {
    assert_kept_secret(by_gamepad);
    assert_kept_secret(by_finger);
    assert_kept_secret(by_finger_and_then_a_key);
}

TEST(nor_is_it_sent_to_peers_when_the_game_starts_meanwhile) {
    TrEngine *engine = tr_engine_create(&party_game, .level = LEVEL_LOBBY);
    TrSeatInput *sent = calloc(1, tr_seat_input_size(&party_game)), *rest = calloc(1, tr_seat_input_size(&party_game));
    TrFrameInput *input = tr_frame_input_create(&party_game);
    assert_true(tr_engine_initialize(engine));
    step(engine);
    type_letter(engine, 'w');
    tr_net_set_local_seat(engine, 0);
    tr_net_poll(engine, sent);
    assert_true(tr_seat_input_equal(&party_game, sent, rest));
    tr_frame_input_set_seat(input, 0, sent);
    assert_true(tr_engine_run_frame(engine, input));
    assert_ptr_equal(tr_menu_focused(door(engine)), &door(engine)->items.items[ADDRESS]);
    tr_frame_input_destroy(input);
    free(sent);
    free(rest);
    tr_engine_destroy(engine);
}

TEST(a_long_one_is_pasted_whole) {
    TrEngine *engine = tr_engine_create(&party_game, .level = LEVEL_LOBBY);
    assert_true(tr_engine_initialize(engine));
    TrString pasted = {0};
    for (int i = 0; i < 32; i++) {
        tr_string_format(&pasted, "%sпароль密🙂", tr_str(pasted));
    }
    tr_engine_inject_text(engine, tr_str(pasted));
    tr_engine_inject_text(engine, "too much");
    step(engine);
    assert_string_equal(tr_str(tr_net_of(engine)->form.password), tr_str(pasted));
    tr_string_free(&pasted);
    tr_engine_destroy(engine);
}
