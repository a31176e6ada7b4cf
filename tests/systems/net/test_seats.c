#include "table.h"

#include "state/settings/settings.h"
#include "systems/screen/screen.h"
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"
#include "systems/view/window.h"

#include <string.h>

TABLE_FIXTURE;

TEST(each_machines_devices_and_bindings_drive_its_own_seat, table) {
    Table *table = *state;
    tr_engine_inject_key(table->peers[1], TR_KEY_I, true);
    tr_engine_inject_pointer(table->peers[1], tr_vec2(923.25F, 700.1F));
    tr_engine_inject_text(table->peers[1], "Zoë");
    tr_engine_inject_action(table->peers[0], 0, ACTION_PUSH, 0.333F);
    tr_engine_inject_gamepad(table->peers[0], 3, &(TrGamepadState){.buttons = 1U << TR_GAMEPAD_A});
    play(table, 2);
    const Guest *host = guest_at(table, 0), *other = guest_at(table, 1);
    assert_true(host->push == 0.333F && host->shots == 1 && host->pointer.x == 0);
    assert_true(other->push == 1 && other->shots == 0 && other->pointer.x == 923.25F && other->pointer.y == 700.1F);
    assert_string_equal(tr_str(host->typed), "");
    assert_string_equal(tr_str(other->typed), "Zoë");
}

TEST(long_typing_comes_whole_over_several_frames, table) {
    Table *table = *state;
    TrString text = {0};
    for (int i = 0; i < 500; i++) {
        tr_string_format(&text, "%s€", tr_str(text));
    }
    tr_engine_inject_text(table->peers[1], tr_str(text));
    play(table, 30);
    assert_string_equal(tr_str(guest_at(table, 1)->typed), tr_str(text));
    tr_string_free(&text);
}

TEST(players_join_in_each_level_and_find_their_place_again, table) {
    Table *table = *state;
    assert_null(guest_at(table, 2));
    join(table, 2);
    tr_engine_inject_key(table->peers[2], TR_KEY_F, true);
    play(table, 2);
    uint64_t pawn = guest_at(table, 2)->pawn->id;
    table->connected[2] = false;
    play(table, 2);
    const Party *party = tr_cast(Party, tr_world_mode(world_of(table, 0)));
    assert_true(party->left.count == 1 && party->left.items[0] == 2);
    assert_true(guest_at(table, 2)->shots == 1 && guest_at(table, 2)->ceasefires == 1);
    join(table, 2);
    play(table, 1);
    assert_true(guest_at(table, 2)->pawn->id == pawn && guest_at(table, 2)->shots == 2);
    table->connected[1] = false;
    tap(table, 2, TR_KEY_T);
    assert_true(guest_at(table, 2)->shots == 0 && !guest_at(table, 1));
}

static float seen_from(Table *table, int peer) {
    return tr_world_camera(world_of(table, peer))->position.x;
}

TEST(each_peer_sees_and_hears_from_its_own_pawn, table) {
    Table *table = *state;
    play(table, 1);
    assert_true(seen_from(table, 0) == 0 && seen_from(table, 1) == 10);
    assert_true(guest_at(table, 0)->ray.x == 0 && guest_at(table, 1)->ray.x == 10);
    assert_true(tr_ears_of(table->peers[0]).position.x == 0 && tr_ears_of(table->peers[1]).position.x == 10);
    assert_true(tr_world_seat_camera(world_of(table, 0), 1)->position.x == 10);
    assert_int_equal(tr_engine_local_seat(table->peers[1]), 1);
}

TEST(a_level_can_have_the_camera_follow_the_players, table) {
    Table *table = *state;
    for (int peer = 0; peer < 2; peer++) {
        tr_world_open(world_of(table, peer), LEVEL_ANNEX);
    }
    play(table, 1);
    for (int peer = 0; peer < 2; peer++) {
        TR_EACH(TrPlayerController, player, tr_world_players(world_of(table, peer))) {
            player->pawn->transform.position.x = 1 + (float)tr_input_seat(player->input);
        }
    }
    play(table, 1);
    assert_true(seen_from(table, 0) == 1 && seen_from(table, 1) == 2);
    assert_int_equal(veteran_player_joined(tr_cast(Veteran, tr_world_mode(world_of(table, 0))), "A"), 'A');
}

static void play_solo(Table *table, Style style) {
    for (int peer = 0; peer < 2; peer++) {
        tr_cast(Solo, tr_world_mode(world_of(table, peer)))->style = style;
    }
    play(table, 2);
}

TEST(a_game_for_one_gives_a_guest_the_view_that_it_gives_its_own_player, table) {
    Table *table = *state;
    for (int peer = 0; peer < 2; peer++) {
        tr_world_open(world_of(table, peer), LEVEL_CELL);
    }
    play(table, 2);
    assert_true(seen_from(table, 0) == 1 && seen_from(table, 1) == 2);
    tap(table, 1, TR_KEY_F);
    assert_non_null(tr_get(TrActor, world_of(table, 1), tr_world_camera(world_of(table, 1))->tr_target));
    play_solo(table, STYLE_CHASED);
    assert_true(seen_from(table, 0) == -1 && seen_from(table, 1) == -2);
    play_solo(table, STYLE_STAGED);
    assert_true(seen_from(table, 0) == 199 && seen_from(table, 1) == 199);
    play_solo(table, STYLE_FOLLOWED);
    assert_true(seen_from(table, 0) == 1 && seen_from(table, 1) == 2);
}

static size_t marks_of(TrEngine *engine, const TrActor *actor) {
    TrCanvas canvas = {0};
    TrScreenOrder order = {0};
    tr_canvas_begin(&canvas, engine);
    tr_screen_record(&canvas, &order, &(TrScreenActors){.items = &actor, .count = 1});
    size_t count = canvas.marks.count;
    tr_canvas_free(&canvas);
    tr_screen_order_free(&order);
    return count;
}

TEST(what_belongs_to_a_seat_shows_and_sounds_there_alone, table) {
    Table *table = *state;
    for (int peer = 0; peer < SEATS; peer++) { // the last plays alone
        TrEngine *engine = table->peers[peer];
        Toolbar *toolbar = tr_world_find(world_of(table, peer), Toolbar);
        tr_actor_set_seat(toolbar, 1);
        tr_cue_play(engine, CUE_POP, .seat = 1);
        assert_int_equal(marks_of(engine, tr_as(TrActor, toolbar)) > 0, peer > 0);
        assert_int_equal(tr_voice_loudness(engine, tr_sounds_of(engine)->state.voices, tr_vec3(0, 0, 0)) > 0, peer > 0);
    }
    play(table, 1);
}

TEST(a_frame_that_asks_for_the_local_seat_fails, table) {
    Table *table = *state;
    tr_cast(Party, tr_world_mode(world_of(table, 0)))->nosy = true;
    assert_false(tr_engine_run_frame(table->peers[0], table->input));
    assert_non_null(strstr(tr_engine_error(table->peers[0])->message, "tr_engine_local_seat is for drawing"));
}

TEST(a_press_changes_its_own_machine_and_only_once, table) {
    Table *table = *state;
    TrSnapshot *before = tr_snapshot_create(table->peers[1]);
    for (int muted = 1; muted >= 0; muted--) {
        assert_true(tr_snapshot_take(before));
        tap(table, 1, TR_KEY_M);
        assert_true(tr_snapshot_restore(before) && tr_engine_run_frame(table->peers[1], table->input));
        assert_false(tr_engine_muted(table->peers[0]));
        assert_int_equal(tr_engine_muted(table->peers[1]), muted);
    }
    tr_snapshot_destroy(before);
    tap(table, 1, TR_KEY_G);
    assert_true(!tr_window_holds_cursor(table->peers[0]) && tr_window_holds_cursor(table->peers[1]));
    tr_engine_inject_mouse_motion(table->peers[1], tr_vec2(3, -4));
    play(table, 2);
    assert_true(guest_at(table, 1)->turned.x == 3 && guest_at(table, 1)->turned.y == -4);
}

static TrFileOutcome settings_file(TrEngine *engine) {
    tr_settings_flush(engine);
    return tr_storage_read(tr_storage_of(engine), TR_FOR_HOST, "user://settings.json", (TrFileGate){.limit = SIZE_MAX});
}

TEST(settings_that_others_bring_about_are_not_kept_and_end_with_the_game, table) {
    Table *table = *state;
    TrEngine *guest = table->peers[1];
    tr_settings_load(guest);
    tap(table, 1, TR_KEY_M);
    TrFileOutcome before = settings_file(guest);
    assert_non_null(strstr(tr_str(before.bytes), "\"muted\": true"));
    char *own = tr_settings_write(guest, TR_SETTINGS_ALL);
    for (int bossy = 1; bossy >= 0; bossy--) {
        tr_cast(Party, tr_world_mode(world_of(table, 0)))->bossy = bossy;
        tr_cast(Party, tr_world_mode(world_of(table, 1)))->bossy = bossy;
        play(table, 1);
    }
    assert_true(tr_engine_full_screen(guest) && tr_engine_volume(guest) == 1);
    tap(table, 1, TR_KEY_M);
    assert_false(tr_engine_muted(guest));
    tap(table, 1, TR_KEY_M);
    TrFileOutcome after = settings_file(guest);
    assert_string_equal(after.bytes, before.bytes);

    tr_net_set_local_seat(guest, TR_NO_SEAT);
    char *back = tr_settings_write(guest, TR_SETTINGS_ALL);
    assert_string_equal(back, own);
    assert_true(tr_engine_volume(guest) == 0.25F && tr_engine_bus_volume(guest, BUS_EFFECTS) == 0.5F);
    free(own);
    free(back);
    tr_file_outcome_free(&before);
    tr_file_outcome_free(&after);
}

TEST(a_key_that_only_menus_read_is_a_press_to_keep_during_a_wait, table) {
    Table *table = *state;
    tr_engine_inject_key(table->peers[1], TR_KEY_END, true);
    assert_true(tr_input_has_unpolled_press(tr_input_of(table->peers[1])));
    play(table, 1);
    assert_false(tr_input_has_unpolled_press(tr_input_of(table->peers[1])));
}

TEST(closing_the_window_is_no_input, table) {
    Table *table = *state;
    tr_engine_inject_quit_request(table->peers[1]);
    assert_true(tr_net_poll(table->peers[1], table->last[1]));
    play(table, 1);
    assert_false(tr_engine_quit_requested(table->peers[0]) || tr_engine_quit_requested(table->peers[1]));
}

TEST(a_save_of_a_networked_game_goes_on_alone, table) {
    Table *table = *state;
    tr_engine_inject_key(table->peers[1], TR_KEY_I, true);
    play(table, 1);
    tap(table, 0, TR_KEY_ESCAPE);
    tr_actor_set_seat(tr_world_find(world_of(table, 1), Toolbar), 1);
    TrEngine *alone = table->peers[2];
    assert_true(tr_engine_save(table->peers[1], FILES "/alone.save") && tr_engine_load(alone, FILES "/alone.save"));
    tr_engine_inject_key(alone, TR_KEY_F, true);
    assert_true(tr_engine_advance(alone, 2));
    assert_false(tr_engine_networked(alone) || tr_world_paused(tr_engine_world(alone)));
    assert_int_equal(marks_of(alone, tr_as(TrActor, tr_world_find(tr_engine_world(alone), Toolbar))), 0);
    assert_int_equal(tr_cast(Party, tr_world_mode(tr_engine_world(alone)))->left.count, 0);
    TR_EACH(Guest, guest, tr_world_players(tr_engine_world(alone))) {
        assert_true(guest->push == 0 && guest->shots == (tr_input_seat(guest->input) == 0));
    }
}

static void fidget(TrEngine *engine, uint64_t *dice) {
    static const TrKey KEYS[] = {TR_KEY_W,    TR_KEY_I,     TR_KEY_F,      TR_KEY_M,         TR_KEY_G,    TR_KEY_DOWN,
                                 TR_KEY_LEFT, TR_KEY_ENTER, TR_KEY_ESCAPE, TR_KEY_BACKSPACE, TR_KEY_HOME, TR_KEY_UP};
    int what = roll(dice, 12);
    int x = roll(dice, 2) ? roll(dice, 400) : 500 + roll(dice, 280), y = x < 400 ? roll(dice, 180) : roll(dice, 720);
    bool down = roll(dice, 2);
    if (what < 4) {
        tr_engine_inject_key(engine, KEYS[roll(dice, TR_COUNT_OF(KEYS))], down);
    } else if (what == 4) {
        tr_engine_inject_pointer(engine, tr_vec2((float)x + 0.37F, (float)y));
    } else if (what == 5) {
        tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, down);
    } else if (what == 6) {
        tr_engine_inject_text(engine, down ? "é" : "");
        tr_engine_inject_wheel(engine, tr_vec2(0, (float)(x % 3 - 1)));
    } else if (what == 7) {
        tr_engine_inject_gamepad(engine, x % 2, &(TrGamepadState){down, .left_stick = tr_vec2(0, (float)y / 720)});
    } else if (what == 8 && x == 0) {
        tr_engine_inject_focus_lost(engine);
    }
}

// Sets aside the buttons that would end it.
static void keep_playing(Table *table) {
    for (int peer = 0; peer < SEATS; peer++) {
        TR_EACH(Pause, pause, tr_world_of_type(world_of(table, peer), Pause)) {
            pause->items.items[2].does = TR_DOES_BACK;
        }
    }
}

TEST(unlike_machines_keep_one_hash_whatever_their_players_do, table) {
    Table *table = *state;
    uint64_t dice = 7;
    for (int frame = 0; frame < 3000; frame++) {
        if (frame % 50 == 10) {
            join(table, 2);
        }
        table->connected[2] &= frame % 50 != 45;
        for (int seat = 0; seat < SEATS; seat++) {
            fidget(table->peers[seat], &dice);
        }
        play(table, 1);
        keep_playing(table);
    }
    assert_in_range(album_of(table->peers[0])->cheers.count, 3, 3000);
    assert_in_range(guest_at(table, 1)->shots, 3, 3000);
}

TEST(a_recording_of_a_networked_game_replays_alone, table) {
    Table *table = *state;
    uint64_t dice = 3;
    assert_true(tr_engine_record(table->peers[1], FILES "/table.replay"));
    for (int frame = 0; frame < 400; frame++) {
        if (frame % 100 == 10) {
            join(table, 2);
        }
        table->connected[2] &= frame % 100 != 70;
        for (int seat = 0; seat < SEATS; seat++) {
            fidget(table->peers[seat], &dice);
        }
        play(table, 1);
    }
    assert_true(tr_engine_stop_recording(table->peers[1]));
    TrEngine *alone = replayed(FILES "/table.replay");
    assert_true(tr_engine_replay_status(alone).frame == 400 &&
                tr_engine_hash(alone) == tr_engine_hash(table->peers[0]));
    tr_engine_destroy(alone);
}
