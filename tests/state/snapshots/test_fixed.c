// Actors of a fixed class, which snapshots and the hash pass over.
#include "fixture.h"

static Comb *spawn_combs(TrEngine *engine, int count) {
    Comb *comb = NULL;
    for (int i = 0; i < count; i++) {
        comb = tr_world_spawn(tr_engine_world(engine), Comb, .transform.position = tr_vec3(2.0F * (float)i, 0, 0));
        tr_list_push(&comb->cells, i);
    }
    return comb;
}

// A new engine hashes every actor afresh.
static uint64_t hash_when_loaded(TrEngine *engine) {
    assert_true(tr_engine_save(engine, "combs.json"));
    TrEngine *other = tr_engine_create(&hive_game);
    if (!tr_engine_load(other, "combs.json")) {
        fail_msg("%s", tr_engine_save_result(other).cause);
    }
    uint64_t hash = tr_engine_hash(other);
    tr_engine_destroy(other);
    return hash;
}

static void change_combs(TrEngine *engine, int how) {
    TrWorld *world = tr_engine_world(engine);
    Comb *comb = tr_world_find(world, Comb);
    if (how == 0) {
        spawn_combs(engine, 300);
    } else if (how == 1) {
        tr_actor_add_tag(comb, TAG_MARKED);
    } else if (how == 2) {
        tr_actor_attach(comb, tr_component_create(comb, Pollen));
    } else if (how == 3) {
        tr_list_push(&comb->cells, 9);
        tr_string_set(&comb->label, "long enough to need memory of its own");
        tr_actor_refresh(comb);
    } else if (how == 4) {
        spawn_motes(engine, 20);
    } else {
        TR_EACH(Comb, each, tr_world_actors(world)) {
            if (each->id % 16) {
                tr_actor_destroy(each);
            }
        }
    }
}

TEST(every_change_to_fixed_actors_is_hashed_and_undone, still) {
    enum { STAGES = 12, WAYS = 6 };
    TrSnapshot *snapshots[STAGES];
    uint64_t hashes[STAGES], later[STAGES];
    for (int stage = 0; stage < STAGES; stage++) {
        uint64_t before = tr_engine_hash(*state);
        change_combs(*state, stage % WAYS);
        hashes[stage] = tr_engine_hash(*state);
        assert_int_not_equal(hashes[stage], before);
        snapshots[stage] = take(*state);
        later[stage] = advance(*state, 2);
        assert_int_equal(later[stage], hash_when_loaded(*state));
    }
    for (int visit = 0; visit < 2 * STAGES; visit++) {
        int stage = visit * 7 % STAGES;
        assert_true(tr_snapshot_restore(snapshots[stage]));
        assert_int_equal(tr_engine_hash(*state), hashes[stage]);
        assert_int_equal(advance(*state, 2), later[stage]);
        assert_int_equal(hash_when_loaded(*state), later[stage]);
    }
    for (int stage = 0; stage < STAGES; stage++) {
        tr_snapshot_destroy(snapshots[stage]);
    }
}

TEST(a_restore_undoes_a_refreshed_change_to_a_frozen_actor, still) {
    Comb *comb = spawn_combs(*state, 50);
    uint64_t hash = advance(*state, 3);
    TrSnapshot *snapshot = take(*state);
    comb->cells.items[0] = -1;
    comb->transform.position.y = 7;
    tr_actor_refresh(comb);
    advance(*state, 3);
    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(comb->cells.items[0], 49);
    assert_ptr_equal(tr_world_raycast(comb->world, tr_vec3(98, 0, 5), tr_vec3(0, 0, -1), 9).actor, comb);
    assert_int_equal(tr_engine_hash(*state), hash);
    tr_snapshot_destroy(snapshot);
}

TEST(the_colliders_of_a_fixed_class_are_fixed, still) {
    Comb *comb = spawn_combs(*state, 1);
    advance(*state, 1);
    assert_true(comb->wall.fixed);
}

TEST(a_broken_promise_fails_its_own_frame_among_few, still) {
    Comb *comb = spawn_combs(*state, 128);
    advance(*state, 2);
    comb->cells.items[0]++;
    assert_false(tr_engine_advance(*state, 1));
    assert_non_null(strstr(tr_engine_error(*state)->message, "Comb is a fixed class"));
    uint64_t hash = advance(*state, 70);
    assert_int_equal(hash, hash_when_loaded(*state));
}

TEST(a_broken_promise_is_found_within_64_frames_among_many, still) {
    spawn_combs(*state, 1000);
    advance(*state, 2);
    TR_EACH(Comb, comb, tr_world_actors(tr_engine_world(*state))) {
        if (comb->id % 333 == 1) {
            tr_string_set(&comb->label, "defaced");
            assert_false(tr_engine_advance(*state, 64));
            assert_non_null(strstr(tr_engine_error(*state)->message, "tr_actor_refresh"));
        }
    }
}

TEST(a_restore_gives_a_fixed_pawn_the_controller_that_it_had, still) {
    TrWorld *world = tr_engine_world(*state);
    Queen *queen = tr_world_spawn(world, Queen);
    TrAIController *bot = tr_game_mode_add_bot(tr_world_mode(world), TrAIController, .no_pawn = true);
    advance(*state, 2);
    TrSnapshot *free_queen = take(*state);
    tr_controller_possess(bot, queen);
    advance(*state, 2);
    TrSnapshot *held_queen = take(*state);
    assert_true(tr_snapshot_restore(free_queen));
    assert_null(queen->controller);
    assert_true(tr_snapshot_restore(held_queen));
    tr_controller_unpossess(bot);
    assert_true(tr_snapshot_restore(held_queen));
    assert_ptr_equal(queen->controller, bot);
    tr_snapshot_destroy(free_queen);
    tr_snapshot_destroy(held_queen);
}

// A mode ticks after the collision pass.
void mason_tick_impl(Mason *self, float dt) {
    (void)dt;
    Comb *comb = tr_world_find(self->world, Comb);
    if (comb && comb->transform.position.y == 0) {
        comb->transform.position.y = 7;
        assert_ptr_equal(tr_world_raycast(self->world, tr_vec3(0, 7, 5), tr_vec3(0, 0, -1), 9).actor, comb);
    }
}

TEST(a_fixed_actor_may_move_until_the_end_of_its_first_frame) {
    TrEngine *engine = tr_engine_create(&hive_game, .level = LEVEL_YARD);
    assert_true(tr_engine_initialize(engine));
    Comb *comb = spawn_combs(engine, 1);
    advance(engine, 3);
    assert_true(comb->transform.position.y == 7);
    tr_engine_destroy(engine);
}

TEST(a_load_keeps_a_collider_that_was_freed_from_being_fixed, still) {
    Comb *comb = spawn_combs(*state, 1);
    advance(*state, 2);
    comb->wall.fixed = false;
    tr_actor_refresh(comb);
    uint64_t hash = advance(*state, 2);
    assert_int_equal(hash, hash_when_loaded(*state));
}
