#include "tally.h"

#include "systems/storage/storage.h"
#include "world/engine.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Bytes bytes;

static TrEngine *start_recording(void) {
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_record(engine, RECORDING));
    assert_true(tr_engine_initialize(engine));
    return engine;
}

static void tap(TrEngine *engine, TrKey key, uint64_t frames) {
    tr_engine_inject_key(engine, key, true);
    assert_true(tr_engine_advance(engine, frames));
    tr_engine_inject_key(engine, key, false);
}

static void assert_replays(uint64_t frames, uint64_t hash) {
    TrEngine *engine = replay(RECORDING);
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_int_equal(tr_engine_replay_status(engine).frame, frames);
    assert_int_equal(tr_engine_hash(engine), hash);
    assert_false(tr_engine_replay_frame(engine));
    tr_engine_destroy(engine);
}

static uint64_t finish(TrEngine *engine) {
    uint64_t hash = tr_engine_hash(engine);
    tr_engine_destroy(engine);
    return hash;
}

static int clear_faults(void **state) {
    (void)state;
    faults = (Faults){0};
    return 0;
}

FIXTURE(faultless, clear_faults, NULL);

TEST(a_replay_has_the_seed_the_level_and_every_kind_of_input, faultless) {
    assert_replays(500, record(500));
    assert_replays(0, record(0));
}

TEST(a_frame_at_rest_takes_eleven_bytes, faultless) {
    size_t sizes[2];
    for (size_t i = 0; i < 2; i++) {
        TrEngine *engine = start_recording();
        tap(engine, TR_KEY_W, 1 + 100 * i);
        finish(engine);
        read_file(RECORDING, &bytes);
        sizes[i] = bytes.size;
    }
    assert_int_equal(sizes[1] - sizes[0], 1100);
}

TEST(the_first_frame_that_differs_is_named, faultless) {
    record(60);
    faults.miscount = 41;
    TrEngine *engine = replay(RECORDING);
    assert_true(tr_engine_replay_status(engine).differs);
    assert_int_equal(tr_engine_frame(engine), 41);
    assert_cause_has(engine, "differs from " RECORDING " at frame 41: the state's hash");
    tr_engine_destroy(engine);
}

TEST(a_file_access_that_one_run_lacks_is_a_difference, faultless) {
    record(9);
    faults.stray_read = 5;
    TrEngine *engine = replay(RECORDING);
    assert_cause_has(engine, "at frame 5: the game reads user://instance.save");
    tr_engine_destroy(engine);

    record(9);
    faults.stray_read = 0;
    engine = replay(RECORDING);
    assert_cause_has(engine, "at frame 5: the game has left alone a file");
    tr_engine_destroy(engine);
}

TEST(a_replay_reads_the_files_of_its_recording_and_writes_none, faultless) {
    TrEngine *engine = tr_engine_create(&tally_game, .seed = 99);
    assert_true(tr_engine_initialize(engine));
    play(engine, 30, 2, NULL);
    assert_true(tr_engine_save(engine, QUICK_SAVE));
    finish(engine);

    engine = start_recording();
    tap(engine, TR_KEY_F9, 1);
    assert_int_equal(tr_engine_frame(engine), 30);
    tap(engine, TR_KEY_F5, 9);
    assert_int_equal(remove(QUICK_SAVE), 0);
    assert_replays(10, finish(engine));
    assert_int_not_equal(access(QUICK_SAVE, F_OK), 0);
}

TEST(frames_are_counted_through_a_rewind, faultless) {
    TrEngine *engine = start_recording();
    play(engine, 20, 3, NULL);
    tap(engine, TR_KEY_R, 5);
    assert_true(tr_engine_frame(engine) < 20);
    play(engine, 10, 4, NULL);
    assert_replays(35, finish(engine));
}

TEST(a_recording_can_start_in_the_middle_of_a_run_and_rewind, faultless) {
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_initialize(engine));
    play(engine, 20, 3, NULL);
    assert_true(tr_engine_record(engine, RECORDING));
    play(engine, 3, 4, NULL);
    tap(engine, TR_KEY_R, 6);
    play(engine, 10, 5, NULL);
    assert_replays(19, finish(engine));
}

TEST(what_the_host_loads_or_restores_is_in_the_recording, faultless) {
    TrEngine *engine = start_recording();
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    play(engine, 5, 1, NULL);
    assert_true(tr_engine_save(engine, QUICK_SAVE) && tr_snapshot_take(snapshot));
    play(engine, 5, 2, NULL);
    assert_true(tr_engine_load(engine, QUICK_SAVE));
    play(engine, 5, 3, NULL);
    assert_true(tr_snapshot_restore(snapshot));
    play(engine, 5, 4, NULL);
    tr_snapshot_destroy(snapshot);
    assert_replays(10, finish(engine));

    engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_record(engine, RECORDING));
    assert_true(tr_engine_load(engine, QUICK_SAVE));
    play(engine, 5, 5, NULL);
    assert_replays(5, finish(engine));
}

TEST(a_failed_frame_fails_again_and_the_replay_goes_on, faultless) {
    faults.failure = 2;
    TrEngine *engine = start_recording();
    assert_false(tr_engine_advance(engine, 2));
    assert_true(tr_engine_advance(engine, 1));
    finish(engine);

    engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_replay(engine, RECORDING) && tr_engine_replay_frame(engine));
    assert_false(tr_engine_replay_frame(engine));
    assert_string_equal(tr_engine_error(engine)->message, "on purpose");
    assert_true(tr_engine_replay_frame(engine));
    tr_engine_destroy(engine);
}

TEST(a_crash_leaves_a_recording_that_holds_the_fatal_frame, faultless) {
    uint64_t hash = record(25);
    assert_int_equal(remove(RECORDING), 0);
    pid_t child = fork();
    if (child == 0) {
        faults.crash = 25;
        record(100);
        _exit(1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_replays(25, hash);

    read_file(RECORDING, &bytes);
    bytes.data[bytes.size++] = 'H'; // the start of a record that was never finished
    write_file(RECORDING, bytes.data, bytes.size);
    assert_replays(25, hash);
}

TEST(a_full_disk_ends_the_recording_but_not_the_game, faultless) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    uint64_t hashes[300];
    TrEngine *engine = start_recording();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max}), 0);
    play(engine, 300, 1, hashes);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(tr_engine_stop_recording(engine));
    assert_cause_has(engine, "cannot record to " RECORDING ": File too large");
    uint64_t frames = tr_engine_replay_status(engine).frame_count;
    finish(engine);
    assert_in_range(frames, 10, 299);
    assert_replays(frames, hashes[frames - 1]);
}

TEST(an_old_file_outlives_a_run_that_does_not_start, faultless) {
    uint64_t hash = record(5);
    TrEngine *engine = tr_engine_create(&tally_game, .step = -1);
    assert_true(tr_engine_record(engine, RECORDING));
    assert_false(tr_engine_initialize(engine));
    assert_false(tr_engine_stop_recording(engine));
    tr_engine_destroy(engine);
    assert_replays(5, hash);
}

TEST(a_path_that_cannot_be_written_is_refused_at_once, faultless) {
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_false(tr_engine_record(engine, "no/such/folder"));
    assert_cause_has(engine, "cannot record to no/such/folder: No such file");
    tr_engine_destroy(engine);
}

TEST(a_recording_can_lie_in_the_user_folder, faultless) {
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_false(tr_engine_record(engine, "user://runs/last.replay"));
    assert_cause_has(engine, "there is no data folder");

    tr_storage_set_user_folder(tr_storage_of(engine), "tally.user");
    assert_false(tr_engine_record(engine, "user://../last.replay"));
    assert_true(tr_engine_record(engine, "user://runs/last.replay"));
    assert_true(tr_engine_initialize(engine) && tr_engine_advance(engine, 5));
    uint64_t hash = finish(engine);

    assert_int_equal(rename("tally.user/runs/last.replay", RECORDING), 0);
    assert_int_equal(rmdir("tally.user/runs"), 0);
    assert_replays(5, hash);
}
