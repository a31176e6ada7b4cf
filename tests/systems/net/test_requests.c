#include "table.h"

#include "systems/storage/storage.h"

#include <string.h>

static int open_lobby(void **state) {
    *state = tr_engine_create(&party_game, .level = LEVEL_LOBBY);
    return !tr_engine_record(*state, FILES "/lobby.replay") || !tr_engine_initialize(*state);
}

static int close_lobby(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(lobby, open_lobby, close_lobby);

static void type_and_tap(TrEngine *engine, const char *text, TrKey key) {
    tr_engine_inject_text(engine, text);
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    assert_true(tr_engine_advance(engine, 1));
}

static bool save_holds(TrEngine *engine, const char *text) {
    assert_true(tr_engine_save(engine, "user://lobby.save"));
    TrFileOutcome save =
        tr_storage_read(tr_storage_of(engine), TR_FOR_HOST, "user://lobby.save", (TrFileGate){.limit = SIZE_MAX});
    bool found = strstr(save.bytes, text) != NULL;
    tr_file_outcome_free(&save);
    return found;
}

TEST(a_menu_hosts_and_joins_and_no_secret_reaches_the_state, lobby) {
    TrEngine *engine = *state;
    type_and_tap(engine, "swordfish", TR_KEY_DOWN);
    assert_true(save_holds(engine, "Password") && !save_holds(engine, "swordfish"));
    type_and_tap(engine, " 127.0.0.1 ", TR_KEY_DOWN);
    type_and_tap(engine, "", TR_KEY_RIGHT);
    type_and_tap(engine, "", TR_KEY_DOWN);
    type_and_tap(engine, "", TR_KEY_ENTER);
    TrNetRequest request = tr_net_take_request(engine);
    assert_true(request.kind == TR_REQUEST_HOST && request.players == 3 && request.level == LEVEL_HALL);
    assert_string_equal(tr_str(request.address), "7777");
    assert_string_equal(tr_str(request.password), "swordfish");
    assert_int_equal(tr_world_level(tr_engine_world(engine)), LEVEL_LOBBY);

    tr_net_report(engine, (TrNetStatus){.phase = TR_NET_WAITING, .players = 1, .wanted = 3, .code = "XYZZY"});
    type_and_tap(engine, "", TR_KEY_DOWN);
    assert_string_equal(tr_str(album_of(engine)->news), "2 1/3 ");
    assert_string_equal(tr_engine_net_status(engine).code, "XYZZY");
    type_and_tap(engine, "", TR_KEY_ENTER);
    request = tr_net_take_request(engine);
    assert_int_equal(request.kind, TR_REQUEST_JOIN);
    assert_string_equal(tr_str(request.address), "127.0.0.1:7777");
}

TEST(a_replay_is_told_what_its_recording_was_and_asks_for_nothing, lobby) {
    TrEngine *engine = *state;
    type_and_tap(engine, "", TR_KEY_UP);
    type_and_tap(engine, "", TR_KEY_ENTER);
    assert_int_equal(tr_net_take_request(engine).kind, TR_REQUEST_JOIN);
    tr_net_report(engine, (TrNetStatus){.phase = TR_NET_ENDED, .cause = "the password is wrong"});
    assert_true(tr_engine_advance(engine, 2) && tr_engine_stop_recording(engine));

    TrEngine *again = replayed(FILES "/lobby.replay");
    assert_string_equal(tr_str(album_of(again)->news), "4 0/0 the password is wrong");
    assert_int_equal(tr_net_take_request(again).kind, TR_REQUEST_NONE);
    tr_engine_destroy(again);
}

TEST(hosting_for_too_many_is_an_error, lobby) {
    tr_engine_request_host(*state, .players = TR_MAX_PEERS + 1);
    assert_non_null(strstr(tr_engine_error(*state)->message, "from 2 to 8 can play, not 9"));
    assert_int_equal(tr_net_take_request(*state).kind, TR_REQUEST_NONE);
}
