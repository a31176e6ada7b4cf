#include "desk.h"

#include <stdio.h>
#include <string.h>

static bool exists(const char *name) {
    FILE *file = fopen(in_folder(name), "rb");
    return file && fclose(file) == 0;
}

static void write_settings(const char *text) {
    FILE *file = fopen(in_folder("settings.json"), "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void assert_settings_are_changed(void) {
    restart();
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->hint), "I");
    assert_string_equal(tr_str(clerk(1)->hint), "Up");
    assert_true(tr_engine_full_screen(engine) && !tr_engine_vsync(engine) && tr_engine_window_size(engine).x == 640);
    assert_true(tr_engine_bus_volume(engine, BUS_MUSIC) == 0.3f && !tr_engine_muted(engine));
}

TEST(changed_settings_are_there_in_the_next_run, desk) {
    tr_engine_clear_bindings(engine, ACTION_UP);
    tr_engine_bind_key(engine, ACTION_UP, TR_KEY_I);
    tr_engine_bind(engine, 1, ACTION_UP, (TrControl){TR_CONTROL_KEY, TR_KEY_UP, 0});
    tr_engine_set_full_screen(engine, true);
    tr_engine_set_vsync(engine, false);
    tr_engine_set_window_size(engine, 640, 480);
    tr_engine_set_bus_volume(engine, BUS_MUSIC, 0.3f);
    tr_engine_keep_volumes(engine);
    tr_engine_set_muted(engine, true);
    assert_settings_are_changed();
}

// The fixture is what the test above wrote in format 1. It is never made again.
TEST(settings_of_format_1_open_whole, desk) {
    char text[2048] = "";
    FILE *file = fopen(SETTINGS_FIXTURE, "rb");
    assert_true(file && fread(text, 1, sizeof text - 1, file) > 0 && fclose(file) == 0);
    write_settings(text);
    assert_settings_are_changed();
}

TEST(the_file_is_written_soon_after_a_change_and_only_then, desk) {
    tr_engine_share_keyboard(engine, true);
    tr_engine_inject_key_name(engine, TR_KEY_W, "z");
    run_frames(30);
    assert_false(exists("settings.json"));
    tr_engine_set_vsync(engine, false);
    run_frames(30);
    assert_true(exists("settings.json"));
}

TEST(what_no_longer_suits_the_game_is_passed_over, desk) {
    write_settings("{\"troupe_settings\": 1, \"window\": {\"size\": [0, 5], \"vsync\": 7}, \"bindings\": [3,"
                   "{\"action\": \"gone\", \"keys\": [65]}, {\"action\": \"up\", \"seat\": 99, \"keys\": [66]},"
                   "{\"action\": \"up\", \"keys\": [-1, 9999, 73], \"gamepad\": [40]}]}");
    restart();
    run_frames(1);
    assert_string_equal(tr_str(clerk(0)->hint), "I");
    assert_int_equal(tr_engine_binding(engine, 0, ACTION_UP, 1).kind, TR_CONTROL_NONE);
    assert_true(tr_engine_vsync(engine) && tr_engine_window_size(engine).x == 400);
}

TEST(a_bus_keeps_its_volume_when_the_game_has_other_buses, desk) {
    write_settings("{\"troupe_settings\": 1, \"sound\": {\"buses\": {\"gone\": 0, \"music\": 0.25}}}");
    restart();
    assert_true(tr_engine_bus_volume(engine, BUS_MUSIC) == 0.25f);
}

TEST(a_damaged_file_is_copied_before_it_is_written_over, desk) {
    write_settings("{\"troupe_settings\": 1, ");
    restart();
    tr_engine_set_vsync(engine, false);
    restart();
    assert_true(exists("settings.unread.json") && !tr_engine_vsync(engine));
}

TEST(a_file_that_cannot_be_read_is_copied_too, desk) {
    FILE *file = fopen(in_folder("settings.json"), "wb");
    assert_true(file && fseek(file, 17 << 20, SEEK_SET) == 0 && fputc('x', file) >= 0 && fclose(file) == 0);
    restart();
    tr_engine_set_vsync(engine, false);
    restart();
    assert_true(exists("settings.unread.json") && !tr_engine_vsync(engine));
}

static void do_something(uint32_t bits) {
    static const TrKey KEYS[] = {TR_KEY_W, TR_KEY_Q, TR_KEY_SPACE, TR_KEY_LEFT};
    TrKey key = KEYS[bits >> 4 & 3];
    bool on = bits >> 6 & 1;
    switch (bits % 11) {
    case 0:
        tr_engine_inject_text(engine, "\xc3\xa9!");
        break;
    case 1:
        tr_engine_inject_key_name(engine, key, on ? "z" : NULL);
        break;
    case 2:
        (on ? tr_engine_bind : tr_engine_unbind)(engine, (int)(bits >> 7 & 1), ACTION_UP,
                                                 (TrControl){TR_CONTROL_KEY, (int)key, 0});
        break;
    case 3:
        tr_engine_set_full_screen(engine, on);
        break;
    case 4:
        tr_engine_inject_window_size(engine, 100 + (int)(bits >> 8 & 1023), 333);
        break;
    case 5:
        (on ? tr_engine_inject_focus_gained : tr_engine_inject_focus_lost)(engine);
        break;
    case 6:
        tr_engine_inject_gamepad(engine, (int)(bits >> 8 & 15), &(TrGamepadState){.buttons = bits >> 12 & 7});
        break;
    case 7:
        tr_engine_give_gamepad(engine, (int)(bits >> 8 & 15), on);
        break;
    default:
        tr_engine_inject_key(engine, key, on);
    }
}

TEST(a_replay_has_all_that_came_from_outside_through_restores_and_changes_no_setting, desk) {
    for (uint32_t seed = 1; seed <= 6; seed++) {
        renew_engine();
        tr_engine_inject_key_name(engine, TR_KEY_W, "y");
        assert_true(seed % 2 || tr_engine_initialize(engine));
        assert_true(tr_engine_record(engine, "user://run.replay"));
        assert_true(seed % 2 == 0 || tr_engine_initialize(engine));
        TrSnapshot *snapshot = tr_snapshot_create(engine);
        assert_true(tr_snapshot_take(snapshot));
        for (uint32_t step = 0, bits = seed; step < 300; step++) {
            bits = bits * 1664525U + 1013904223U;
            do_something(bits >> 8);
            assert_true(bits >> 28 != 0 || tr_snapshot_take(snapshot));
            assert_true(bits >> 28 != 1 || tr_snapshot_restore(snapshot));
            run_frames(bits >> 7 & 1);
        }
        tr_snapshot_destroy(snapshot);
        tr_engine_set_vsync(engine, false);
        renew_engine();
        assert_int_equal(remove(in_folder("settings.json")), 0);
        assert_replays();
        renew_engine();
        assert_false(exists("settings.json"));
    }
}
