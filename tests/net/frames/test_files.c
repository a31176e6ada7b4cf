// The files of a shared game.
#include "pair.h"

#include <stdio.h>

TEST(a_save_is_written_when_its_frame_is_confirmed_and_holds_that_frame, pair) {
    share();
    join();
    predict(1, "save user://wrong.save");
    predict(1, "");
    predict(2, "save " SLOT);
    predict(3, "");
    assert_true(confirm(""));
    assert_string_equal(file_of(&host, SLOT), "");
    assert_true(confirm("save " SLOT));
    assert_contains(file_of(&host, SLOT), "\"ticks\": 2}");
    assert_contains(file_of(&guest, SLOT), "\"ticks\": 2}");
    assert_string_equal(file_of(&guest, "user://wrong.save"), "");
    assert_string_equal(tr_str(PACT(guest)->heard), "saved;");
    predict(1, "delete " SLOT);
    play("");
    assert_true(tr_engine_save_exists(host.engine, SLOT));
    play("delete " SLOT);
    assert_false(tr_engine_save_exists(host.engine, SLOT) || tr_engine_save_exists(guest.engine, SLOT));
}

TEST(the_hosts_files_answer_for_all, pair) {
    play_alone(&host, "save " SLOT);
    play_alone(&guest, "save user://a.save");
    play_alone(&guest, "save user://b.save");
    share();
    join();
    play("find " SLOT);
    assert_int_equal(CLERK(guest)->mark, 1);
    play("find user://a.save");
    assert_int_equal(CLERK(guest)->mark, 0);
    play("list user://");
    assert_int_equal(CLERK(guest)->mark, 1);
    play("load user://a.save");
    assert_contains(tr_str(PACT(guest)->heard), "no such file");
    play("load " SLOT);
    assert_int_equal(CLERK(guest)->ticks, 3);
}

TEST(the_last_result_is_the_same_after_a_wrong_frame_and_for_a_joiner, pair) {
    share();
    play("save " SLOT);
    join();
    predict(1, "save user://wrong.save");
    play("result");
    assert_string_equal(tr_str(PACT(guest)->heard), "saved;" SLOT ";");
}

TEST(a_path_that_leaves_the_folder_or_is_the_engines_is_refused_even_afterwards, pair) {
    static const char *const PATHS[] = {
        "outside.save",         "./outside.save",      "C:\\outside.save",     "user://../outside.save",
        "user://..\\x.save",    "user:///x.save",      "USER://x.save",        "user://settings.json",
        "user://Settings.JSON", "user://SETTIN~1.JSO", "user://instance.save", "user://slot.unread-1.save",
    };
    share();
    join();
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        for (int loading = 0; loading < 2; loading++) {
            char order[64];
            (void)snprintf(order, sizeof order, "%s %s", loading ? "load" : "save", PATHS[i]);
            play(order);
            assert_false(tr_engine_save_result(guest.engine).ok);
            assert_null(strstr(tr_engine_save_result(guest.engine).cause, "no such file"));
        }
        assert_false(tr_engine_save_exists(guest.engine, PATHS[i]));
    }
    assert_true(tr_engine_save(host.engine, "outside.save"));
    play("find outside.save");
    assert_int_equal(CLERK(host)->mark, 0);
    play("list .");
    assert_int_equal(CLERK(host)->mark, 0);
    play("delete outside.save");
    leave(&guest);
    play_alone(&guest, "delete outside.save");
    assert_int_equal(remove("outside.save"), 0);
}

TEST(any_path_will_do_again_once_no_text_is_left_of_the_shared_game, pair) {
    share();
    join();
    play("travel");
    play("win");
    leave(&host);
    leave(&guest);
    tr_string_set(&PACT(guest)->motto, "");
    const Peer *const peers[] = {&host, &guest};
    for (int i = 0; i < 2; i++) {
        play_alone(peers[i], "travel");
        play_alone(peers[i], "save afterwards.save");
        assert_int_equal(tr_engine_save_result(peers[i]->engine).ok, peers[i] == &guest);
        assert_int_equal(remove("afterwards.save") == 0, peers[i] == &guest);
    }
}

TEST(a_joiners_own_save_is_copied_before_the_shared_game_replaces_it, pair) {
    CLERK(guest)->mark = 77;
    play_alone(&guest, "save " SLOT);
    play_alone(&guest, "save user://b.save");
    play_alone(&guest, "save user://c.save");
    share();
    join();
    play("save " SLOT);
    play("save " SLOT);
    play("delete user://b.save");
    leave(&guest);
    play_alone(&guest, "save user://c.save");
    assert_contains(file_of(&guest, "user://slot.unread-1.save"), "\"mark\": 77");
    assert_contains(file_of(&guest, "user://b.unread-1.save"), "\"mark\": 77");
    assert_contains(file_of(&guest, "user://c.unread-1.save"), "\"mark\": 77");
    assert_string_equal(file_of(&guest, "user://slot.unread-2.save"), "");
    assert_string_equal(file_of(&host, "user://slot.unread-1.save"), "");
}

TEST(each_peer_keeps_and_recalls_its_own_local_fields, pair) {
    PACT(host)->wins = 100;
    PACT(guest)->wins = 5;
    share();
    join();
    play("recall");
    play("keep");
    play("win");
    assert_true(confirm("recall"));
    assert_int_equal(tr_frames_answers(host.frames).size, 0);
    assert_string_equal(tr_str(PACT(guest)->heard), "recalled;kept;recalled;");
    assert_int_equal(PACT(host)->wins, 100);
    assert_int_equal(PACT(guest)->wins, 5);
}

TEST(a_local_field_may_decide_whether_a_peer_saves, pair) {
    play_alone(&host, "save " SLOT);
    share();
    join();
    const Peer *const winners[] = {&host, &guest};
    for (int i = 0; i < 2; i++) {
        PACT(*winners[i])->wins = 1;
        assert_true(confirm("celebrate"));
        PACT(*winners[i])->wins = 0;
        assert_int_equal(CLERK(guest)->mark, 1);
        assert_contains(file_of(winners[i], "user://instance.save"), "\"wins\": 1");
    }
}

TEST(a_file_that_is_no_asset_is_refused_in_the_same_words, pair) {
    share();
    join();
    play("font none.ttf");
    play("font ../outside.ttf");
    assert_string_equal(tr_str(PACT(guest)->heard), "there is no such file as none.ttf;a path cannot hold '..';");
}

TEST(answers_that_make_no_sense_are_a_failure, pair) {
    share();
    join();
    TrFrameInput *input = tr_frame_input_create(&pact_game);
    tr_frame_input_set_text(input, "load " SLOT);
    const TrSpan nonsense[] = {{0}, {"\x03", 1}, {"\x04\x01", 2}, {"\x04\xff\xff\xff\xff{", 6}, {"\x04\1\0\0\0{", 6}};
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++) {
        assert_true(tr_frames_confirm(guest.frames, input, nonsense[i]));
        assert_contains(tr_engine_save_result(guest.engine).cause, "cannot load");
    }
    tr_frame_input_destroy(input);
}
