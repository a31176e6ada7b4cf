#include "rig.h"

#include "systems/storage/storage.h"

static TrLiveTimeline timeline(void) {
    return tr_live_timeline(&rig.live);
}

static int height(void) {
    return INT(named("hero"), "height");
}

// Jumps in the frames 5, 10 and 15.
static void play(void) {
    for (int i = 0; i < 3; i++) {
        run(4);
        jump();
    }
    run(5);
}

TEST(scrubbing_shows_each_moment_and_resuming_forgets_the_rest, before) {
    play();
    uint64_t hash = tr_engine_hash(engine());
    scrub(7);
    assert_int_equal(tr_engine_frame(engine()), 7);
    assert_int_equal(height(), 2);
    scrub(20);
    assert_int_equal(tr_engine_hash(engine()), hash);
    scrub(9);
    run(1);
    assert_int_equal(height(), 4);
    tr_live_pause(&rig.live, false);
    run(0);
    assert_int_equal(timeline().last, timeline().shown);
    assert_in_range(timeline().last, 11, 17);
}

TEST(running_again_gives_the_same_game, before) {
    play();
    uint64_t hash = tr_engine_hash(engine());
    run_again();
    assert_int_equal(tr_engine_hash(engine()), hash);
}

TEST(running_again_uses_each_edit_and_hand_change, before) {
    play();
    assert_true(give("after"));
    assert_int_equal(height(), 3 * 2);
    run_again();
    assert_int_equal(tr_engine_frame(engine()), 20);
    assert_int_equal(height(), 3 * 3);
    assert_int_equal(INT(first_of("Sprout"), "begun"), 1);
    set_by_hand(named("hero"), "leap", 10);
    assert_true(give("after"));
    run_again();
    assert_int_equal(height(), 3 * 10);
    scrub(7);
    set_by_hand(named("hero"), "leap", 100);
    for (int i = 0; i < 6; i++) {
        assert_true(give("after"));
        run_again();
        assert_int_equal(height(), 10 + 2 * 100);
    }
}

TEST(a_hand_change_that_was_taken_back_is_not_carried_back, before) {
    play();
    set_by_hand(named("hero"), "height", 100);
    jump();
    set_by_hand(named("hero"), "height", 200);
    run(1);
    set_by_hand(named("hero"), "height", 6);
    for (int round = 0; round < 2; round++) {
        scrub(7);
        assert_int_equal(height(), 2);
        scrub(21);
        assert_int_equal(height(), 6);
        assert_true(give("before"));
    }
    scrub(0);
    set_by_hand(named("hero"), "leap", 10);
    run_again();
    assert_int_equal(height(), 4 * 10);
    set_by_hand(named("hero"), "leap", 2);
    run_again();
    assert_int_equal(height(), 4 * 2);
}

TEST(a_hand_change_outlasts_its_object, before) {
    run(3);
    set_by_hand(named("hero"), "leap", 10);
    tr_actor_destroy(named("hero"));
    run(3);
    assert_true(give("after"));
    scrub(1);
    assert_int_equal(INT(named("hero"), "leap"), 10);
}

TEST(a_moment_from_before_an_edit_has_the_edit, before) {
    play();
    assert_true(give("after"));
    INT(engine()->instance, "best") = 5;
    run(5);
    scrub(12);
    assert_int_equal(height(), 2 * 2);
    assert_int_equal(INT(named("big"), "mass"), 60);
    assert_int_equal(INT(engine()->instance, "best"), 5);
    assert_string_equal(tr_engine_read_diagnostic(engine(), "hero"), "Hero 2");
    scrub(23);
    assert_int_equal(tr_engine_frame(engine()), 23);
    assert_non_null(named("fresh"));
}

TEST(scrubbing_through_an_edit_loses_no_moment, before) {
    play();
    assert_true(give("after"));
    run(3);
    uint64_t hashes[24];
    for (uint64_t moment = TR_COUNT_OF(hashes); moment-- > 0;) {
        scrub(moment);
        assert_int_equal(tr_engine_frame(engine()), moment);
        hashes[moment] = tr_engine_hash(engine());
    }
    for (uint64_t moment = 0; moment < TR_COUNT_OF(hashes); moment++) {
        scrub(moment);
        assert_int_equal(tr_engine_hash(engine()), hashes[moment]);
    }
    scrub(2);
    run_again();
    assert_int_equal(height(), 3 * 3);
}

TEST(running_again_writes_no_file, before) {
    controls.saves_at_a_jump = true;
    play();
    assert_true(tr_storage_has(tr_storage_of(engine()), TR_FOR_HOST, "user://jump.save"));
    tr_storage_delete(tr_storage_of(engine()), TR_FOR_HOST, "user://jump.save");
    run_again();
    assert_false(tr_storage_has(tr_storage_of(engine()), TR_FOR_HOST, "user://jump.save"));
}

TEST(the_timeline_holds_ten_seconds, before) {
    run(700);
    assert_in_range(timeline().first, 98, 100);
    scrub(0);
    assert_int_equal(tr_engine_frame(engine()), timeline().first);
}

TEST(a_large_world_keeps_fewer_snapshots, before) {
    const TrClass *hero = named("hero")->tr_class;
    for (int i = 0; i < 6000; i++) {
        tr_world_spawn_class(&engine()->world, hero);
    }
    run(30);
    size_t kept = 0;
    for (uint64_t moment = 0; moment <= 30; moment++) {
        kept += tr_timeline_nearest(&rig.live.timeline, moment) == moment;
    }
    assert_in_range(kept, 3, 16);
    scrub(20);
    assert_int_equal(tr_engine_frame(engine()), timeline().shown);
    assert_in_range(timeline().shown, 10, 20);
}
