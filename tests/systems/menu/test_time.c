// Menus under random hands, through saves, snapshots and replays.
#include "desk.h"

enum { FRAMES = 1500 };

static uint32_t seed;

static int roll(int count) {
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 8) % count;
}

static void fumble(void) {
    static const TrKey KEYS[] = {TR_KEY_UP,    TR_KEY_DOWN, TR_KEY_DOWN,      TR_KEY_LEFT,  TR_KEY_RIGHT,
                                 TR_KEY_ENTER, TR_KEY_TAB,  TR_KEY_BACKSPACE, TR_KEY_ESCAPE};
    vec2s point = tr_vec2(400, 40);
    point.x += (float)roll(480);
    point.y += (float)roll(660);
    int what = roll(12);
    TrKey key = KEYS[roll(sizeof KEYS / sizeof *KEYS)];
    if (what < 4) {
        tr_engine_inject_key(engine, key, true);
        tr_engine_inject_key(engine, key, roll(8) == 0);
    } else if (what < 6) {
        tr_engine_inject_gamepad(engine, 1, &(TrGamepadState){.buttons = 1U << roll(TR_GAMEPAD_DPAD_LEFT + 1)});
    } else if (what < 8) {
        tr_engine_inject_touch(engine, 0, point, roll(2));
    } else if (what == 8) {
        tr_engine_inject_pointer(engine, point);
        tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, roll(2));
    } else if (what == 9) {
        tr_engine_inject_wheel(engine, tr_vec2(0, (float)roll(5) - 2));
    } else {
        tr_engine_inject_text(engine, roll(2) ? "ß" : "x");
    }
}

TEST(a_recording_plays_alike_under_other_settings) {
    seed = 1;
    engine = tr_engine_create(&desk_game, .level = LEVEL_YARD);
    assert_true(tr_engine_record(engine, FILES "/fumbling.replay"));
    assert_true(tr_engine_initialize(engine));
    for (int frame = 0; frame < FRAMES; frame++) {
        fumble();
        run(1);
    }
    assert_true(profile()->events > 40);
    uint64_t hash = tr_engine_hash(engine);
    tr_engine_destroy(engine);

    engine = tr_engine_create(&desk_game);
    tr_engine_set_bus_volume(engine, BUS_MUSIC, 0);
    assert_true(tr_engine_replay(engine, FILES "/fumbling.replay"));
    while (tr_engine_replay_frame(engine)) {
    }
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_int_equal(tr_engine_hash(engine), hash);
    tr_engine_destroy(engine);
}

static uint64_t fumble_on(uint32_t from) {
    seed = from;
    for (int frame = 0; frame < 30; frame++) {
        fumble();
        run(1);
    }
    return tr_engine_hash(engine);
}

TEST(a_save_or_a_snapshot_goes_on_as_the_game_did, yard) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    tr_world_mode(world())->pause_menu = NULL;
    for (uint32_t round = 0; round < 20; round++) {
        if (!top()) {
            // What is the player's does not go back, so this menu keeps those values itself.
            TrMenu *menu = tr_world_open_menu_class(world(), round % 3 ? tr_class(Options) : tr_class(Slots));
            if (round % 3) {
                tr_string_set(&tr_menu_item(menu, TAG_NAME)->field, "");
                tr_menu_item(menu, TAG_JUMP)->disabled = true;
            }
        }
        fumble_on(100 + round);
        assert_true(tr_snapshot_take(snapshot));
        assert_true(tr_engine_save(engine, "user://round.save"));
        uint64_t hash = fumble_on(round);
        assert_true(tr_snapshot_restore(snapshot));
        assert_int_equal(fumble_on(round), hash);
        assert_true(tr_engine_load(engine, "user://round.save"));
        assert_int_equal(fumble_on(round), hash);
    }
    assert_true(profile()->events > 20);
    tr_snapshot_destroy(snapshot);
}

TEST(a_frame_that_is_run_again_edits_what_is_the_players_once) {
    engine = tr_engine_create(&desk_game);
    assert_true(tr_engine_initialize(engine));
    tr_world_open_menu(world(), Options);
    run(1);
    assert_true(tr_engine_record(engine, FILES "/again.replay"));
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    for (int pass = 0; pass < 3; pass++) {
        assert_true(tr_snapshot_restore(snapshot));
        assert_string_equal(tr_str(profile()->name), pass ? "Adam" : "Ada");
        type("m");
        strike(TR_KEY_DOWN);
        strike(TR_KEY_DOWN);
        strike(TR_KEY_LEFT);
        assert_string_equal(tr_str(profile()->name), "Adam");
        assert_string_equal(heard(), "music 0.95");
    }
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);

    engine = tr_engine_create(&desk_game);
    assert_true(tr_engine_replay(engine, FILES "/again.replay"));
    while (tr_engine_replay_frame(engine)) {
    }
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_string_equal(tr_str(profile()->name), "Adam");
    assert_string_equal(heard(), "music 0.95");
    tr_engine_destroy(engine);
}
