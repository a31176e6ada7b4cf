#include "fixture.h"

#include <troupe/replay.h>

TEST(time_runs_backwards_while_the_key_is_held_and_stops_at_the_oldest_frame, meadow) {
    enum { KEPT = 10, FRAMES = 25 };
    tr_engine_keep_history(*state, KEPT);
    uint64_t hashes[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        hashes[frame] = advance(*state, 1);
    }
    tr_engine_inject_key(*state, TR_KEY_R, true);
    for (int back = 1; back < 15; back++) {
        assert_int_equal(advance(*state, 1), hashes[FRAMES - 1 - (back < KEPT ? back : KEPT)]);
    }
    tr_engine_inject_key(*state, TR_KEY_R, false);
    assert_int_equal(advance(*state, KEPT), hashes[FRAMES - 1]);
}

TEST(a_rewind_goes_back_through_a_change_of_level, meadow) {
    tr_engine_keep_history(*state, 10);
    uint64_t hash = advance(*state, 2);
    tr_world_open(tr_engine_world(*state), LEVEL_STILL);
    advance(*state, 3);
    tr_engine_request_rewind(*state, 3);
    assert_int_equal(advance(*state, 1), hash);
    assert_int_equal(tr_world_level(tr_engine_world(*state)), LEVEL_MEADOW);
}

TEST(a_history_kept_from_the_start_reaches_the_start) {
    TrEngine *engine = tr_engine_create(&hive_game);
    tr_engine_keep_history(engine, 10);
    assert_true(tr_engine_initialize(engine));
    uint64_t hash = tr_engine_hash(engine);
    advance(engine, 4);
    tr_engine_request_rewind(engine, UINT32_MAX);
    assert_int_equal(advance(engine, 1), hash);
    tr_engine_destroy(engine);
}

static uint64_t frame_after_rewinding(TrEngine *engine, uint32_t frames) {
    tr_engine_request_rewind(engine, frames);
    advance(engine, 1);
    return tr_engine_frame(engine);
}

TEST(a_load_or_a_restore_empties_the_history, meadow) {
    tr_engine_keep_history(*state, 20);
    advance(*state, 5);
    TrSnapshot *snapshot = take(*state);
    assert_true(tr_engine_save(*state, "user://quick.json"));
    advance(*state, 5);
    assert_true(tr_snapshot_restore(snapshot));
    advance(*state, 3);
    assert_int_equal(frame_after_rewinding(*state, 20), 46);
    assert_true(tr_engine_load(*state, "user://quick.json"));
    advance(*state, 3);
    assert_int_equal(frame_after_rewinding(*state, 20), 46);
    tr_snapshot_destroy(snapshot);
}

TEST(a_new_length_keeps_the_newest_frames, still) {
    assert_int_equal(frame_after_rewinding(*state, 5), 1);
    tr_engine_keep_history(*state, 8);
    advance(*state, 19);
    tr_engine_keep_history(*state, 30);
    assert_int_equal(frame_after_rewinding(*state, 2), 18);
    assert_int_equal(frame_after_rewinding(*state, 0), 18);
    tr_engine_keep_history(*state, 3);
    assert_int_equal(frame_after_rewinding(*state, 9), 15);
    tr_engine_keep_history(*state, 0);
    assert_int_equal(frame_after_rewinding(*state, 9), 16);
    tr_engine_keep_history(*state, UINT32_MAX);
    assert_non_null(strstr(tr_engine_error(*state)->message, "the limit is 1048576"));
    assert_false(tr_engine_advance(*state, 1));
}

TEST(the_oldest_frames_go_when_the_budget_is_spent, meadow) {
    tr_engine_keep_history(*state, 60);
    tr_engine_set_history_budget(*state, 400 << 10);
    advance(*state, 60);
    assert_in_range(frame_after_rewinding(*state, 60), 60, 99);
    tr_engine_set_history_budget(*state, TR_DEFAULT_HISTORY_BUDGET);
    advance(*state, 60);
    uint64_t now = tr_engine_frame(*state);
    assert_int_equal(frame_after_rewinding(*state, 60), now - 60);
}

TEST(a_replay_runs_through_a_rewind_that_the_budget_cut_short, meadow) {
    tr_engine_keep_history(*state, 60);
    tr_engine_set_history_budget(*state, 400 << 10);
    assert_true(tr_engine_record(*state, "cut.replay"));
    advance(*state, 60);
    tr_engine_inject_key(*state, TR_KEY_R, true);
    advance(*state, 50);
    assert_in_range(tr_engine_frame(*state), 60, 99);
    tr_engine_inject_key(*state, TR_KEY_R, false);
    uint64_t hash = advance(*state, 5);
    assert_true(tr_engine_stop_recording(*state));

    TrEngine *viewer = tr_engine_create(&hive_game);
    tr_engine_keep_history(viewer, 60);
    assert_true(tr_engine_replay(viewer, "cut.replay"));
    while (tr_engine_replay_frame(viewer)) {
    }
    assert_null(tr_engine_error(viewer));
    assert_int_equal(tr_engine_hash(viewer), hash);
    tr_engine_destroy(viewer);
}
