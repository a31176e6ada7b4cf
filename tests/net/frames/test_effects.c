// What a predicted frame may not do, and what a confirmed one does once.
#include "pair.h"

#include <stdio.h>
#include <troupe/dump.h>

TEST(a_right_prediction_is_not_run_again_and_a_wrong_one_is, pair) {
    share();
    join();
    play("always list user://");
    uint64_t before = tr_frames_run_again(guest.frames);
    play("");
    assert_int_equal(tr_frames_run_again(guest.frames), before);
    predict(1, "travel");
    predict(2, "");
    predict(1, "");
    assert_int_equal(tr_frames_latest(guest.frames), 7);
    assert_int_equal(tr_frames_run_again(guest.frames), before + 1);
    assert_int_equal(tr_world_level(tr_engine_world(guest.engine)), LEVEL_HALL);
}

TEST(prediction_stops_at_the_window, pair) {
    share();
    TrFrameInput *input = tr_frame_input_create(&pact_game);
    assert_false(tr_frames_predict(host.frames, 2, input));
    for (uint64_t frame = 0; frame <= TR_FRAMES_AHEAD + 1; frame++) {
        assert_int_equal(tr_frames_predict(host.frames, frame, input), frame >= 1 && frame <= TR_FRAMES_AHEAD);
    }
    tr_frame_input_destroy(input);
}

TEST(only_a_confirmed_frame_quits, pair) {
    share();
    join();
    predict(1, "quit");
    predict(2, "quit");
    predict(3, "");
    assert_true(confirm(""));
    assert_false(tr_engine_quit_requested(guest.engine));
    predict(1, "quit");
    predict(2, "");
    assert_true(confirm("quit"));
    assert_true(tr_engine_quit_requested(host.engine) && tr_engine_quit_requested(guest.engine));
    assert_int_equal(CLERK(guest)->ticks, 2);
}

TEST(only_a_confirmed_frame_fails_and_a_joiner_can_start_from_it, pair) {
    share();
    predict(1, "fail");
    assert_null(tr_engine_error(host.engine));
    assert_true(confirm(""));
    predict(1, "fail");
    assert_false(confirm("fail"));
    assert_string_equal(tr_engine_error(host.engine)->message, "as ordered");
    join();
    play("");
}

TEST(each_frame_is_traced_once, pair) {
    share();
    predict(1, "win");
    predict(2, "");
    assert_int_equal(host.traced, 0);
    play("");
    assert_int_equal(host.traced, 3);
}

static void note_ticks(void *sum) {
    *(int *)sum = *(int *)sum * 10 + CLERK(guest)->ticks;
}

TEST(a_watcher_sees_each_confirmed_frame_once, pair) {
    share();
    join();
    int seen = 0;
    tr_frames_watch(guest.frames, note_ticks, &seen);
    play("");
    assert_int_equal(seen, 123);
}

static char *dump_of(const Peer *peer) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    assert_true(tr_world_dump(tr_engine_world(peer->engine), file) && fclose(file) == 0);
    return text;
}

TEST(local_fields_stay_on_their_machine_and_go_back_with_a_wrong_frame, pair) {
    PACT(host)->wins = 100;
    tr_string_set(&PACT(host)->motto, "a secret");
    share();
    TrString cause = {0};
    size_t size = 0;
    char *sent = tr_frames_state(host.frames, &size, &cause);
    for (size_t i = 0; i + 6 <= size; i++) {
        assert_memory_not_equal(sent + i, "secret", 6);
    }
    free(sent);
    join();
    predict(1, "");
    predict(2, "win");
    play("win");
    assert_int_equal(PACT(host)->wins, 101);
    assert_int_equal(PACT(guest)->wins, 1);
    assert_string_equal(tr_str(PACT(guest)->motto), ", and long enough to need memory");
    char *ours = dump_of(&host), *theirs = dump_of(&guest);
    assert_string_equal(ours, theirs);
    free(ours);
    free(theirs);
}

TEST(a_rewind_does_nothing_until_the_game_is_alone_again, pair) {
    play_alone(&host, "");
    share();
    play("");
    join();
    play("rewind");
    assert_int_equal(CLERK(host)->ticks, 7);
    leave(&host);
    for (int frame = 0; frame < 5; frame++) {
        play_alone(&host, frame < 4 ? "" : "rewind");
    }
    assert_int_equal(CLERK(host)->ticks, 8);
}

TEST(an_old_frame_can_be_saved_until_it_is_no_longer_kept, pair) {
    share();
    for (int frame = 0; frame < TR_FRAMES_KEPT + 4; frame++) {
        assert_true(confirm(frame == 9 ? "travel" : ""));
    }
    for (int ahead = 1; ahead <= TR_FRAMES_AHEAD; ahead++) {
        predict(ahead, "");
    }
    uint64_t shown = tr_engine_hash(host.engine);
    TrString cause = {0};
    assert_true(tr_frames_save(host.frames, 5, SLOT, &cause));
    assert_contains(file_of(&host, SLOT), "\"ticks\": 5}");
    assert_int_equal(tr_engine_hash(host.engine), shown);
    assert_false(tr_frames_save(host.frames, 4, SLOT, &cause));
    tr_string_free(&cause);
}

TEST(a_state_that_is_cut_short_is_refused_and_changes_nothing, pair) {
    share();
    TrString cause = {0};
    size_t size = 0;
    char *sent = tr_frames_state(host.frames, &size, &cause);
    uint64_t before = tr_engine_hash(guest.engine);
    for (size_t cut = 0; cut < size - 2; cut += 1 + cut / 8) {
        assert_null(tr_frames_join(guest.engine, (TrSpan){sent, cut}, &cause));
    }
    assert_int_equal(tr_engine_hash(guest.engine), before);
    free(sent);
    tr_string_free(&cause);
}

// version2.replay was made from it, and stands for the networked games that players keep.
static void record_as_a_late_joiner(void) {
    share();
    play("save " SLOT);
    join();
    predict(1, "travel");
    assert_true(tr_engine_record(guest.engine, "joiner.replay"));
    const char *const orders[] = {"always find " SLOT, "keep", "win", "recall", "load " SLOT, "save /x", "travel"};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        predict(1, "delete " SLOT);
        play(orders[i]);
    }
    predict(1, "win");
    tr_frames_settle(guest.frames);
    assert_true(tr_engine_stop_recording(guest.engine));
}

static void replays_to_where_the_guest_is(const char *path) {
    TrEngine *alone = tr_engine_create(&pact_game);
    assert_true(tr_engine_replay(alone, path));
    while (tr_engine_replay_frame(alone)) {
    }
    assert_string_equal(tr_engine_replay_status(alone).cause, "");
    assert_int_equal(tr_engine_replay_status(alone).frame, 21);
    assert_int_equal(tr_engine_hash(alone), tr_engine_hash(guest.engine));
    tr_engine_destroy(alone);
}

TEST(a_late_joiners_recording_holds_the_confirmed_frames_and_replays_alone, pair) {
    record_as_a_late_joiner();
    replays_to_where_the_guest_is("joiner.replay");
    replays_to_where_the_guest_is(FIXTURES "/version2.replay");
    assert_int_equal(remove("joiner.replay"), 0);
}
