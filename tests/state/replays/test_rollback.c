// A recording holds the frames that stood.
#include "tally.h"

#include <string.h>

#define ROLLED_BACK "tally.rolled_back"

static Bytes bytes;

static TrEngine *start_recording(const char *path) {
    faults = (Faults){0};
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_record(engine, path) && tr_engine_initialize(engine));
    return engine;
}

static void hold(TrEngine *engine, TrKey key, uint64_t frames) {
    tr_engine_inject_key(engine, key, true);
    assert_true(tr_engine_advance(engine, frames));
    tr_engine_inject_key(engine, key, false);
    assert_true(tr_engine_advance(engine, 1));
}

static void assert_replays(const char *path, uint64_t frames, uint64_t hash) {
    TrEngine *engine = replay(path);
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_int_equal(tr_engine_replay_status(engine).frame, frames);
    assert_int_equal(tr_engine_hash(engine), hash);
    tr_engine_destroy(engine);
}

// Ends the engine. Gives how many saves of the whole game the file holds.
static int finish(TrEngine *engine, uint64_t frames) {
    uint64_t hash = tr_engine_hash(engine);
    assert_int_equal(tr_engine_replay_status(engine).frame_count, frames);
    assert_true(tr_engine_stop_recording(engine));
    tr_engine_destroy(engine);
    assert_replays(RECORDING, frames, hash);
    read_file(RECORDING, &bytes);
    const char *key = "\"actors\"";
    int saves = 0;
    for (size_t at = 0; at + strlen(key) <= bytes.size; at++) {
        saves += memcmp(bytes.data + at, key, strlen(key)) == 0;
    }
    return saves;
}

TEST(seeded_rollbacks_and_rewinds_replay_with_no_save) {
    enum { WINDOW = 8 };
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *before[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        before[i] = tr_snapshot_create(engine);
    }
    uint64_t frame = 0;
    uint64_t newest = 0;
    for (uint64_t step = 0, dice = 1; step < 300; step++) {
        dice = dice * UINT64_C(6364136223846793005) + 1442695040888963407;
        uint64_t back = 1 + (dice >> 40) % WINDOW;
        if ((dice >> 60) < 3 && back <= frame && frame - back + WINDOW > newest) {
            frame -= back;
            assert_true(tr_snapshot_restore(before[frame % WINDOW]));
        }
        newest = frame > newest ? frame : newest;
        assert_true(tr_snapshot_take(before[frame++ % WINDOW]));
        tr_engine_inject_key(engine, TR_KEY_R, (dice >> 50) % 4 == 0);
        play(engine, 1, dice, NULL);
    }
    assert_in_range(frame, 20, 280);
    assert_int_equal(finish(engine, frame), 0);
    for (int i = 0; i < WINDOW; i++) {
        tr_snapshot_destroy(before[i]);
    }
}

TEST(the_file_is_whole_in_the_middle_of_a_rollback) {
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    play(engine, 5, 1, NULL);
    assert_true(tr_snapshot_take(snapshot));
    play(engine, 40, 2, NULL);
    assert_true(tr_snapshot_restore(snapshot));
    assert_replays(RECORDING, 5, tr_engine_hash(engine));
    play(engine, 1, 3, NULL);
    assert_replays(RECORDING, 6, tr_engine_hash(engine));
    assert_int_equal(finish(engine, 6), 0);
    tr_snapshot_destroy(snapshot);
}

TEST(only_the_files_of_frames_that_stood_are_kept) {
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    play(engine, 5, 1, NULL);
    assert_true(tr_snapshot_take(snapshot));
    hold(engine, TR_KEY_F5, 3);
    hold(engine, TR_KEY_F9, 1);
    assert_true(tr_snapshot_restore(snapshot));
    hold(engine, TR_KEY_F9, 1); // of what a frame wrote that did not stand
    assert_int_equal(finish(engine, 7), 1);
    tr_snapshot_destroy(snapshot);
}

TEST(the_length_of_the_history_stays_as_an_undone_frame_left_it) {
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    tr_engine_keep_history(engine, 2);
    assert_true(tr_snapshot_restore(snapshot));
    play(engine, 9, 1, NULL);
    hold(engine, TR_KEY_R, 6);
    assert_int_equal(finish(engine, 16), 0);
    tr_snapshot_destroy(snapshot);
}

TEST(a_snapshot_that_has_no_point_in_the_recording_is_saved) {
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *early = tr_snapshot_create(engine);
    TrSnapshot *late = tr_snapshot_create(engine);
    play(engine, 2, 1, NULL);
    assert_true(tr_snapshot_take(early));
    play(engine, 2, 2, NULL);
    assert_true(tr_snapshot_take(late) && tr_snapshot_restore(early));
    play(engine, 6, 3, NULL);
    assert_true(tr_snapshot_restore(late)); // its frames have gone
    player(engine, 0)->presses = 77;
    assert_true(tr_snapshot_take(late));
    play(engine, 3, 4, NULL);
    assert_true(tr_snapshot_restore(late)); // no frame led to it
    assert_int_equal(finish(engine, 8), 2);
    tr_snapshot_destroy(early);
    tr_snapshot_destroy(late);
}

TEST(a_point_in_an_earlier_recording_is_none_in_the_next) {
    TrEngine *engine = start_recording(RECORDING);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    play(engine, 2, 1, NULL);
    assert_true(tr_snapshot_take(snapshot) && tr_engine_stop_recording(engine) && tr_engine_record(engine, RECORDING));
    play(engine, 3, 2, NULL);
    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(finish(engine, 3), 2);
    tr_snapshot_destroy(snapshot);
}

// It has every kind of record. version2.replay was made from it, and stands for those that players keep.
static TrEngine *record_a_bit_of_everything(void) {
    TrEngine *engine = start_recording(ROLLED_BACK);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    play(engine, 10, 1, NULL);
    assert_true(tr_engine_save(engine, QUICK_SAVE) && tr_engine_load(engine, QUICK_SAVE));
    play(engine, 10, 2, NULL);
    assert_true(tr_snapshot_take(snapshot));
    play(engine, 5, 3, NULL);
    assert_true(tr_snapshot_restore(snapshot));
    play(engine, 3, 4, NULL);
    hold(engine, TR_KEY_R, 6);
    play(engine, 20, 5, NULL);
    tr_snapshot_destroy(snapshot);
    return engine;
}

// Its hashes are checked for as long as the simulation has the version that made it.
TEST(a_version_2_recording_plays) {
    TrEngine *live = record_a_bit_of_everything();
    TrEngine *played = replay(FIXTURES "/version2.replay");
    assert_string_equal(tr_engine_replay_status(played).cause, "");
    assert_int_equal(tr_engine_replay_status(played).frame, 50);
    assert_int_equal(tr_engine_frame(played), tr_engine_frame(live));
    for (int seat = 0; seat < 2; seat++) {
        const Counter *was = player(played, seat);
        const Counter *is = player(live, seat);
        assert_true(was->presses == is->presses && was->clicks == is->clicks && was->distance == is->distance);
    }
    assert_true(player(played, 1)->presses > 0);
    tr_engine_destroy(live);
    tr_engine_destroy(played);
}
