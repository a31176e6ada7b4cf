#include "table.h"

TABLE_FIXTURE;

static TrMenu *top_of(Table *table, int peer) {
    return tr_world_top_menu(world_of(table, peer));
}

TEST(the_pause_menu_is_its_openers_and_stops_no_one, table) {
    Table *table = *state;
    tap(table, 1, TR_KEY_ESCAPE);
    assert_true(!top_of(table, 0) && top_of(table, 1) && !tr_world_paused(world_of(table, 0)));
    tap(table, 0, TR_KEY_F);
    tap(table, 0, TR_KEY_ENTER);
    tap(table, 1, TR_KEY_F);
    assert_true(guest_at(table, 0)->shots == 1 && guest_at(table, 1)->shots == 0 && tr_cast(Pause, top_of(table, 1)));
    tap(table, 1, TR_KEY_ENTER);
    assert_true(!top_of(table, 0) && tr_cast(Options, top_of(table, 1)));
}

TEST(a_newcomer_does_not_find_the_menu_of_the_one_who_left, table) {
    Table *table = *state;
    tap(table, 0, TR_KEY_ESCAPE);
    tap(table, 1, TR_KEY_ESCAPE);
    table->connected[1] = false;
    play(table, 1);
    join(table, 1);
    play(table, 1);
    assert_true(top_of(table, 0) && !top_of(table, 1));
}

TEST(a_shared_menu_takes_each_seats_press_and_says_whose, table) {
    Table *table = *state;
    for (int peer = 0; peer < 2; peer++) {
        tr_world_open_menu(world_of(table, peer), Pause);
    }
    tap(table, 1, TR_KEY_DOWN);
    tr_engine_inject_key(table->peers[0], TR_KEY_ENTER, true);
    tap(table, 1, TR_KEY_ENTER);
    const Album *album = album_of(table->peers[0]);
    assert_true(album->cheers.count == 2 && album->cheers.items[0] == 0 && album->cheers.items[1] == 1);
}

TEST(a_click_on_a_toolbar_is_kept_from_that_seats_game_alone, table) {
    Table *table = *state;
    Toolbar *toolbar = tr_world_find(world_of(table, 0), Toolbar);
    TrRect button = tr_menu_bounds(toolbar, tr_menu_item(toolbar, TAG_CHEER));
    join(table, 2);
    tr_engine_inject_pointer(table->peers[0], tr_vec2(900, 600));
    tr_engine_inject_pointer(table->peers[2], tr_vec2(button.x + 5, button.y + 5));
    for (int down = 1; down >= 0; down--) {
        tr_engine_inject_mouse_button(table->peers[0], TR_MOUSE_LEFT, down);
        tr_engine_inject_mouse_button(table->peers[2], TR_MOUSE_LEFT, down);
        play(table, 2);
    }
    const Album *album = album_of(table->peers[0]);
    assert_true(album->cheers.count == 1 && album->cheers.items[0] == 2);
    assert_true(guest_at(table, 0)->shots == 1 && guest_at(table, 2)->shots == 0);
}

TEST(ties_change_the_machine_of_the_seat_that_works_them, table) {
    Table *table = *state;
    TrEngine *host = table->peers[0], *other = table->peers[1];
    tr_world_open_menu(world_of(table, 0), Options);
    tr_world_open_menu(world_of(table, 1), Options);
    const TrKey keys[] = {TR_KEY_ENTER,     TR_KEY_DOWN, TR_KEY_LEFT,  TR_KEY_DOWN, TR_KEY_LEFT,
                          TR_KEY_BACKSPACE, TR_KEY_DOWN, TR_KEY_ENTER, TR_KEY_K};
    for (size_t i = 0; i < TR_COUNT_OF(keys); i++) {
        tr_engine_inject_text(other, keys[i] == TR_KEY_BACKSPACE ? "ey" : "");
        tap(table, 1, keys[i]);
    }
    assert_true(!tr_engine_full_screen(host) && tr_engine_full_screen(other));
    assert_float_equal(tr_engine_bus_volume(host, BUS_EFFECTS), 1, 0);
    assert_float_equal(tr_engine_bus_volume(other, BUS_EFFECTS), 0.45F, 1e-6F);
    assert_string_equal(tr_str(album_of(host)->name), "");
    assert_string_equal(tr_str(album_of(other)->name), "Zoe");
    assert_int_equal(tr_engine_binding(host, 0, ACTION_FIRE, 0).code, TR_KEY_F);
    assert_int_equal(tr_engine_binding(other, 1, ACTION_FIRE, 0).code, TR_KEY_K);
}

TEST(a_replay_edits_the_local_fields_that_its_own_machine_did, table) {
    Table *table = *state;
    tr_world_open_menu(world_of(table, 0), Options);
    tr_world_open_menu(world_of(table, 1), Options);
    assert_true(tr_engine_record(table->peers[1], FILES "/ties.replay"));
    tap(table, 1, TR_KEY_DOWN);
    tap(table, 1, TR_KEY_DOWN);
    for (int seat = 0; seat < 2; seat++) {
        tr_engine_inject_text(table->peers[seat], seat ? "ey" : "Ada");
        play(table, 1);
    }
    assert_true(tr_engine_stop_recording(table->peers[1]));
    TrEngine *alone = replayed(FILES "/ties.replay");
    assert_string_equal(tr_str(album_of(alone)->name), "Zoey");
    tr_engine_destroy(alone);
}

TEST(quitting_and_leaving_are_for_the_one_who_asks, table) {
    Table *table = *state;
    tap(table, 1, TR_KEY_ESCAPE);
    tap(table, 1, TR_KEY_END);
    tap(table, 1, TR_KEY_ENTER);
    assert_int_equal(tr_net_take_request(table->peers[0]).kind, TR_REQUEST_NONE);
    assert_int_equal(tr_net_take_request(table->peers[1]).kind, TR_REQUEST_LEAVE);
    tap(table, 1, TR_KEY_UP);
    tap(table, 1, TR_KEY_ENTER);
    assert_true(!tr_engine_quit_requested(table->peers[0]) && tr_engine_quit_requested(table->peers[1]));
    assert_int_equal(tr_world_level(world_of(table, 1)), LEVEL_HALL);

    tr_net_set_local_seat(table->peers[1], TR_NO_SEAT);
    tr_net_report(table->peers[1], (TrNetStatus){.phase = TR_NET_ENDED});
    assert_true(tr_engine_advance(table->peers[1], 1));
    assert_int_equal(tr_world_level(world_of(table, 1)), LEVEL_LOBBY);
}

TEST(no_shared_frame_hosts_or_joins, table) {
    Table *table = *state;
    tr_world_open_menu(world_of(table, 0), Door);
    tr_world_open_menu(world_of(table, 1), Door);
    const TrKey keys[] = {TR_KEY_END, TR_KEY_ENTER, TR_KEY_UP, TR_KEY_ENTER};
    for (size_t i = 0; i < TR_COUNT_OF(keys); i++) {
        tap(table, 1, keys[i]);
    }
    assert_int_equal(tr_net_take_request(table->peers[0]).kind, TR_REQUEST_NONE);
    assert_int_equal(tr_net_take_request(table->peers[1]).kind, TR_REQUEST_NONE);
}
