// What `construct` works out follows an edit, and finding that out changes nothing else.
#include "rig.h"

#include "os/disk.h"
#include "world/component.h"

static int start_in_cave(void **state) {
    open_rig((char *[]){"--level", "underground", NULL});
    return give("before") ? 0 : -1;
}

FIXTURE(cave, start_in_cave, stop);

// The one that the third frame spawns.
static TrActor *newcomer(void) {
    const TrActorIndex *index = &engine()->world.actors;
    return index->rows.count > 3 ? index->rows.items[3] : NULL;
}

static TrComponent *club_of(const TrActor *troll) {
    return troll->tr_attached->items[0].component;
}

TEST(a_value_that_construct_derives_follows_a_default_unless_play_or_the_level_set_it, cave) {
    run(5);
    INT(named("giant"), "health") = 0;
    assert_true(give("after"));
    assert_int_equal(INT(named("elder"), "health"), 150);
    assert_int_equal(INT(newcomer(), "health"), 150);
    assert_int_equal(INT(named("runt"), "health"), 7);
    assert_int_equal(INT(named("giant"), "health"), 0);
    assert_int_equal(INT(engine()->world.mode, "gloom"), 40);
    assert_int_equal(INT(club_of(newcomer()), "harm"), 8);
    assert_int_equal(INT(named("elder"), "hoard[1].luck"), 150);
    assert_float_equal(FIELD(float, named("elder"), "solid.shape.box.size.x"), 4, 0);
    assert_true(give("before"));
    assert_int_equal(INT(newcomer(), "health"), 100);
    assert_true(give("after"));
    scrub(1);
    assert_int_equal(INT(named("elder"), "health"), 150);
}

TEST(what_construct_sets_follows_its_code, cave) {
    run(5);
    assert_true(give("after"));
    assert_string_equal(tr_str(FIELD(TrString, newcomer(), "title")), "Troll the 2");
    assert_int_equal(INT(club_of(named("elder")), "reach"), 2);
    assert_true(tr_actor_has_tag(newcomer(), tr_game_find_tag(engine()->game, "red")));
    assert_true(tr_actor_has_tag(newcomer(), tr_game_find_tag(engine()->game, "heavy")));
    assert_int_equal(newcomer()->tr_attached->count, 1);
}

TEST(what_construct_draws_counts_or_refers_to_stays, cave) {
    run(5);
    int coin = INT(named("elder"), "coin");
    for (int i = 0; i < 4; i++) {
        assert_true(give(i % 2 ? "undone" : "after"));
        assert_int_equal(INT(named("elder"), "coin"), coin);
        assert_int_equal(INT(named("elder"), "roll"), 5);
        assert_int_equal(INT(named("elder"), "number"), 1);
        assert_int_equal(INT(newcomer(), "rank"), 3);
        assert_ptr_equal(tr_ref_resolve_(&engine()->world, FIELD(uint64_t, newcomer(), "kin")), newcomer());
    }
}

TEST(trying_construct_leaves_no_trace, cave) {
    run(5);
    uint64_t hash = tr_engine_hash(engine());
    assert_true(give("before"));
    assert_int_equal(tr_engine_hash(engine()), hash);
    assert_int_equal(controls.constructs, 4);
    assert_string_equal(tr_live_status(&rig.live).notes, "");
}

TEST(what_only_the_old_construct_varied_stays_unless_the_level_writes_it, cave) {
    assert_true(give("after"));
    assert_int_equal(INT(named("elder"), "omen"), 0);
    assert_int_equal(INT(named("runt"), "omen"), 4);
}

TEST(both_builds_are_tried_without_transient_fields, cave) {
    assert_true(give("before"));
    assert_int_equal(INT(named("elder"), "lore"), 6);
}

TEST(both_builds_are_tried_with_the_same_files, cave) {
    tr_engine_request_save(engine(), "user://jump.save");
    run(1);
    assert_true(tr_engine_save_exists(engine(), "user://jump.save"));
    assert_true(give("before"));
    assert_false(FIELD(bool, named("elder"), "wary"));
}

// A new game for each seed, since a value that has once been seen to vary is left alone ever after.
TEST(both_builds_are_tried_with_the_same_luck) {
    for (unsigned seed = 1; seed <= 16; seed++) {
        srand(seed);
        assert_int_equal(start_in_cave(NULL), 0);
        controls.trolls_are_slow = true;
        uint64_t hash = tr_engine_hash(engine());
        assert_true(give("before"));
        assert_int_equal(tr_engine_hash(engine()), hash);
        assert_int_equal(close_rig(), 0);
    }
}

TEST(trying_construct_changes_no_file, cave) {
    controls.diary = FILES "/diary.txt";
    FILE *stream = fopen(controls.diary, "w");
    assert_true(fputs("Monday", stream) >= 0 && fclose(stream) == 0);
    assert_true(give("after"));
    TrFileOutcome file = tr_disk_read(controls.diary, (TrFileGate){.limit = 100});
    assert_int_equal(file.size, strlen("Monday"));
    tr_file_outcome_free(&file);
    assert_int_equal(INT(named("elder"), "health"), 150);
}

TEST(a_construct_that_fails_when_it_is_tried_costs_only_its_own_values, cave) {
    run(5);
    const Fault faults[] = {NULL_POINTER, ENGINE_ERROR};
    for (size_t i = 0; i < TR_COUNT_OF(faults); i++) {
        controls = (Controls){.fault = faults[i], .faulty_method = "Troll.construct", .faulty_build = 2};
        assert_true(give("after"));
        assert_holds(tr_live_status(&rig.live).notes, "Troll: construct");
        assert_int_equal(INT(named("elder"), "max_health"), 150);
        assert_int_equal(INT(named("elder"), "health"), 100);
        assert_int_equal(INT(club_of(named("elder")), "harm"), 8);
        assert_true(give("before"));
    }
}

TEST(running_again_gives_a_hand_change_to_an_object_as_it_is_spawned, cave) {
    run(6);
    set_by_hand(newcomer(), "health", 42);
    set_by_hand(newcomer(), "mood", 1);
    set_by_hand(club_of(newcomer()), "harm", 9);
    for (int round = 0; round < 3; round++) {
        scrub(1);
        assert_null(newcomer());
        assert_true(round < 2 || give("after"));
        run_again();
        assert_int_equal(tr_engine_frame(engine()), 6);
        assert_int_equal(INT(newcomer(), "health"), 42);
        assert_int_equal(INT(newcomer(), "mood"), round < 2 ? 1 : 2);
        assert_int_equal(INT(club_of(newcomer()), "harm"), 9);
    }
}

TEST(any_kind_of_hand_change_outlasts_an_edit_that_comes_before_its_object, cave) {
    run(6);
    TrObject *troll = tr_as(TrObject, newcomer());
    const char *const paths[] = {"hoard", "body.geometry", "tags"};
    for (size_t i = 0; i < TR_COUNT_OF(paths); i++) {
        tr_live_changing_by_hand(&rig.live, troll, paths[i]);
    }
    INT(troll, "hoard[0].power") = 77;
    FIELD(TrGeometry, troll, "body.geometry").kind = TR_GEOMETRY_SPHERE;
    tr_actor_remove_tag(newcomer(), tr_game_find_tag(engine()->game, "heavy"));
    for (size_t i = 0; i < TR_COUNT_OF(paths); i++) {
        tr_live_changed_by_hand(&rig.live, troll, paths[i]);
    }
    scrub(1);
    assert_true(give("after"));
    run_again();
    assert_int_equal(INT(newcomer(), "hoard[0].might"), 77);
    assert_int_equal(FIELD(TrGeometry, newcomer(), "body.geometry").kind, TR_GEOMETRY_SPHERE);
    assert_false(tr_actor_has_tag(newcomer(), tr_game_find_tag(engine()->game, "heavy")));
}

TEST(playing_on_from_before_an_object_forgets_its_hand_changes, cave) {
    run(6);
    set_by_hand(newcomer(), "health", 42);
    scrub(1);
    tr_live_pause(&rig.live, false);
    run(0);
    run(5);
    assert_int_equal(INT(newcomer(), "health"), 100);
    run_again();
    assert_int_equal(INT(newcomer(), "health"), 100);
}
