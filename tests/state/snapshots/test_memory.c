// What snapshots ask of the heap.
#include "fixture.h"
#include "support/allocations.h"

TEST(a_warm_rollback_allocates_nothing_and_builds_no_mesh, still) {
    TrWorld *world = tr_engine_world(*state);
    spawn_motes(*state, 500);
    tr_list_push(&tr_cast(Keeper, tr_engine_instance(*state))->diary, "a line");
    tr_world_spawn(world, Ground);
    for (int i = 0; i < 100; i++) {
        tr_world_spawn(world, Post, .transform.position = tr_vec3((float)i, 0, 0));
    }
    advance(*state, 2);
    TrSnapshot *snapshot = tr_snapshot_create(*state);
    for (int round = 0; round < 6; round++) {
        bytes_allocated = 0;
        assert_true(tr_snapshot_take(snapshot));
        tr_actor_destroy(tr_world_find(world, Post));
        assert_true(tr_engine_advance(*state, 2));
        assert_true(tr_snapshot_restore(snapshot));
        assert_non_null(tr_world_raycast(world, tr_vec3(0, 0, 5), tr_vec3(0, -1, 0), 9).actor);
    }
    assert_int_equal(bytes_allocated, 0);
    tr_snapshot_destroy(snapshot);
}

static void destroy_motes_but_one_in(TrEngine *engine, int kept) {
    TR_EACH(Mote, mote, tr_world_actors(tr_engine_world(engine))) {
        if (mote->weight % kept) {
            tr_actor_destroy(mote);
        }
    }
    assert_true(tr_engine_advance(engine, 1));
}

TEST(a_snapshot_is_the_size_of_the_present_world, still) {
    enum { CROWD = 60000 };
    spawn_motes(*state, CROWD);
    destroy_motes_but_one_in(*state, 500);
    bytes_allocated = 0;
    TrSnapshot *snapshot = take(*state);
    // AddressSanitizer's quarantine holds some thousands of blocks, which count as in use.
    assert_in_range(bytes_allocated, 1, CROWD * sizeof(Mote) / 2);
    tr_snapshot_destroy(snapshot);
}

TEST(a_warm_snapshot_after_many_deaths_allocates_nothing, still) {
    spawn_motes(*state, 12000);
    TrSnapshot *crowded = take(*state);
    TrSnapshot *thinned = tr_snapshot_create(*state);
    for (int round = 0; round < 3; round++) {
        destroy_motes_but_one_in(*state, 50);
        bytes_allocated = 0;
        assert_true(tr_snapshot_take(thinned));
        assert_true(tr_snapshot_restore(crowded));
    }
    assert_int_equal(bytes_allocated, 0);
    tr_snapshot_destroy(crowded);
    tr_snapshot_destroy(thinned);
}

TEST(small_and_large_worlds_replace_each_other, still) {
    enum { STAGES = 6 };
    TrSnapshot *snapshots[STAGES];
    uint64_t hashes[STAGES];
    for (int stage = 0; stage < STAGES; stage++) {
        if (stage % 2) {
            destroy_motes_but_one_in(*state, 2 + stage * stage);
        } else {
            spawn_motes(*state, 10 + 2500 * stage);
        }
        snapshots[stage] = take(*state);
        spawn_motes(*state, 1000);
        hashes[stage] = advance(*state, 1);
    }
    const int order[] = {0, 5, 1, 4, 2, 3};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        assert_true(tr_snapshot_restore(snapshots[order[i]]));
        spawn_motes(*state, 1000);
        assert_true(tr_snapshot_take(snapshots[order[i]]));
        assert_true(tr_snapshot_restore(snapshots[order[i]]));
        assert_int_equal(advance(*state, 1), hashes[order[i]]);
    }
    for (int stage = 0; stage < STAGES; stage++) {
        tr_snapshot_destroy(snapshots[stage]);
    }
}

TEST(a_history_shares_the_actors_and_the_lists_that_do_not_change, still) {
    spawn_motes(*state, 3000);
    Keeper *keeper = tr_cast(Keeper, tr_engine_instance(*state));
    for (int i = 0; i < 100000; i++) {
        tr_list_push(&keeper->heights, i);
    }
    advance(*state, 1);
    bytes_allocated = 0;
    tr_snapshot_destroy(take(*state));
    size_t one = bytes_allocated;
    tr_engine_keep_history(*state, 100);
    for (int frame = 0; frame < 100; frame++) {
        keeper->heights.items[frame * 1000] = -1;
        assert_true(tr_engine_advance(*state, 1));
    }
    assert_in_range(bytes_allocated, one, 5 * one);
    tr_engine_request_rewind(*state, 50);
    assert_true(tr_engine_advance(*state, 1));
    assert_int_equal(keeper->heights.items[49000], -1);
    assert_int_equal(keeper->heights.items[50000], 50000);
}
