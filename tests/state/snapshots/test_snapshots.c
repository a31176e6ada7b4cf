#include "fixture.h"

#include <troupe/replay.h>

static Hand *hand_of(TrEngine *engine) {
    TR_EACH(Hand, hand, tr_world_players(tr_engine_world(engine))) {
        return hand;
    }
    return NULL;
}

static void play(TrEngine *engine, int frame) {
    if (frame % 9 == 0) {
        tr_engine_inject_key(engine, TR_KEY_SPACE, frame % 2);
    }
    if (frame % 25 == 24) {
        level_meadow_open(tr_engine_world(engine), .motto = "again");
    }
}

TEST(jumping_among_snapshots_always_rejoins_the_straight_run, meadow) {
    enum { FRAMES = 70, SNAPSHOTS = 5 };
    uint64_t hashes[FRAMES + 1] = {tr_engine_hash(*state)};
    for (int frame = 0; frame < FRAMES; frame++) {
        play(*state, frame);
        hashes[frame + 1] = advance(*state, 1);
    }
    void *engine = NULL;
    assert_int_equal(start(&engine), 0);
    TrSnapshot *snapshots[SNAPSHOTS];
    int taken_at[SNAPSHOTS] = {0};
    for (int i = 0; i < SNAPSHOTS; i++) {
        snapshots[i] = take(engine);
    }
    uint32_t random = 1;
    int furthest = 0;
    for (int step = 0, frame = 0; step < 300; step++) {
        random = random * 1664525 + 1013904223;
        uint32_t which = (random >> 8) % SNAPSHOTS, choice = random >> 28;
        if (choice == 0 || frame == FRAMES) {
            assert_true(tr_snapshot_restore(snapshots[which]));
            frame = taken_at[which];
        } else if (choice < 3) {
            assert_true(tr_snapshot_take(snapshots[which]));
            taken_at[which] = frame;
        } else {
            play(engine, frame++);
            assert_true(tr_engine_advance(engine, 1));
        }
        furthest = frame > furthest ? frame : furthest;
        assert_int_equal(tr_engine_hash(engine), hashes[frame]);
    }
    assert_true(furthest > 25);
    tr_engine_destroy(engine);
    for (int i = 0; i < SNAPSHOTS; i++) {
        assert_false(tr_snapshot_restore(snapshots[i]));
        tr_snapshot_destroy(snapshots[i]);
    }
}

typedef struct Calls {
    int released, restored, others;
} Calls;

static void count_call(const char *line, void *user) {
    Calls *calls = user;
    ++*(strstr(line, "release_transients") ? &calls->released
        : strstr(line, "restored")         ? &calls->restored
                                           : &calls->others);
}

TEST(restoring_calls_only_release_transients_and_restored) {
    Calls calls = {0};
    TrEngine *engine = tr_engine_create(&hive_game, .on_trace = count_call, .user = &calls);
    assert_true(tr_engine_initialize(engine));
    advance(engine, 20);
    TrSnapshot *snapshot = take(engine);
    size_t incoming = tr_count(tr_world_of_class(tr_engine_world(engine), tr_class(Bee)));
    advance(engine, 30);
    size_t outgoing = tr_count(tr_world_of_class(tr_engine_world(engine), tr_class(Bee)));
    calls = (Calls){0};
    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(calls.released, outgoing);
    assert_int_equal(calls.restored, incoming);
    assert_int_equal(calls.others, 0);
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);
}

TEST(transient_fields_return_to_their_defaults_and_references_resolve, meadow) {
    TrWorld *world = tr_engine_world(*state);
    Bee *bee = tr_world_spawn(world, Bee);
    Pollen *pollen = tr_component_create(bee, Pollen);
    tr_actor_attach(bee, pollen);
    pollen->glow = bee->age = 50;
    tr_list_push(&bee->scratch, "more");
    BeeRef ref = tr_ref(Bee, bee);
    TrSnapshot *snapshot = take(*state);
    tr_actor_destroy(bee);
    advance(*state, 5);
    assert_null(tr_get(Bee, world, ref));

    assert_true(tr_snapshot_restore(snapshot));
    bee = tr_get(Bee, world, ref);
    assert_int_equal(bee->age, 50);
    assert_int_equal(bee->scratch.count, 1);
    assert_string_equal(tr_str(bee->scratch.items[0]), "seed");
    assert_int_equal(tr_actor_component(bee, Pollen)->glow, 3);
    tr_snapshot_destroy(snapshot);
}

TEST(what_the_host_left_half_done_is_kept, meadow) {
    TrWorld *world = tr_engine_world(*state);
    tr_actor_destroy(tr_world_find(world, Bee));
    Bee *bee = tr_world_spawn(world, Bee);
    Pollen *detached = tr_component_create(bee, Pollen);
    tr_string_set(&detached->source, "detached");
    tr_actor_attach(bee, detached);
    tr_actor_detach(bee, detached);
    tr_string_set(&tr_component_create(bee, Pollen)->source, "never attached");
    tr_game_mode_remove_controller(tr_world_mode(world), hand_of(*state));
    level_meadow_open(world, .motto = "pending");
    TrSnapshot *snapshot = take(*state);
    uint64_t hash = advance(*state, 10);
    for (int i = 0; i < 2; i++) {
        assert_true(tr_snapshot_restore(snapshot));
    }
    assert_int_equal(advance(*state, 10), hash);
    assert_string_equal(tr_str(tr_cast(Meadow, tr_world_mode(world))->options.motto), "pending");
    tr_snapshot_destroy(snapshot);
}

static void count_swarm(const Swarmed *event, void *user) {
    (void)event;
    ++*(int *)user;
}

TEST(diagnostics_and_voices_go_back_and_host_subscriptions_stay, meadow) {
    TrWorld *world = tr_engine_world(*state);
    TrVoice earlier = tr_cue_loop(world, CUE_BUZZ);
    TrSnapshot *snapshot = take(*state);
    tr_voice_stop(world, earlier);
    TrVoice later = tr_cue_loop(world, CUE_BUZZ);
    int swarms = 0;
    tr_engine_subscribe(*state, Swarmed, count_swarm, &swarms);
    tr_world_open(world, LEVEL_STILL);
    advance(*state, 1);
    assert_null(tr_engine_read_diagnostic(*state, "bees"));

    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(tr_world_level(world), LEVEL_MEADOW);
    assert_string_equal(tr_engine_read_diagnostic(*state, "bees"), "in Meadow");
    assert_true(tr_voice_playing(world, earlier));
    assert_false(tr_voice_playing(world, later));
    swarms = 0;
    tr_emit(world, Swarmed, .size = 1);
    assert_int_equal(swarms, 1);
    tr_snapshot_destroy(snapshot);
}

TEST(held_input_comes_back, meadow) {
    tr_engine_inject_key(*state, TR_KEY_SPACE, true);
    advance(*state, 1);
    TrSnapshot *snapshot = take(*state);
    tr_engine_inject_key(*state, TR_KEY_SPACE, false);
    advance(*state, 1);
    assert_true(tr_snapshot_restore(snapshot));
    advance(*state, 3);
    assert_int_equal(hand_of(*state)->pushes, 4);
    tr_snapshot_destroy(snapshot);
}

TEST(frames_can_be_run_again_with_corrected_input, meadow) {
    TrFrameInput *input = tr_frame_input_create(&hive_game);
    TrSnapshot *snapshot = take(*state);
    uint64_t hashes[3];
    for (int run = 0; run < 3; run++) {
        assert_true(tr_snapshot_restore(snapshot));
        assert_true(tr_frame_input_set_action(input, 0, ACTION_PUSH, (TrActionInput){.value = (float)(run % 2)}));
        for (int frame = 0; frame < 8; frame++) {
            assert_true(tr_engine_run_frame(*state, input));
        }
        assert_int_equal(hand_of(*state)->pushes, run % 2 * 8);
        hashes[run] = tr_engine_hash(*state);
    }
    assert_int_equal(hashes[0], hashes[2]);
    assert_int_not_equal(hashes[0], hashes[1]);
    tr_snapshot_destroy(snapshot);
    tr_frame_input_destroy(input);
}

TEST(a_mesh_edited_since_is_met_as_it_was, still) {
    TrWorld *world = tr_engine_world(*state);
    Ground *ground = tr_world_spawn(world, Ground);
    advance(*state, 2);
    TrSnapshot *snapshot = take(*state);
    for (size_t i = 0; i < 3; i++) {
        ground->body.shape.mesh.positions.items[i].y = -4;
    }
    tr_collider_refresh(&ground->body);
    advance(*state, 2);
    assert_float_equal(tr_world_raycast(world, tr_vec3(0, 0, 0), tr_vec3(0, -1, 0), 9).distance, 4, 1e-4);
    assert_true(tr_snapshot_restore(snapshot));
    tr_snapshot_destroy(snapshot);
    assert_float_equal(tr_world_raycast(world, tr_vec3(0, 0, 0), tr_vec3(0, -1, 0), 9).distance, 2, 1e-4);
}

static void restore_now(const Swarmed *event, void *snapshot) {
    (void)event;
    assert_false(tr_snapshot_restore(snapshot));
    assert_false(tr_snapshot_take(snapshot));
}

TEST(restoring_from_a_callback_is_an_error, meadow) {
    TrSnapshot *snapshot = take(*state);
    tr_engine_subscribe(*state, Swarmed, restore_now, snapshot);
    assert_false(tr_engine_advance(*state, 200));
    assert_string_equal(tr_engine_error(*state)->message, "tr_snapshot_restore cannot be called from a callback");
    assert_true(tr_engine_frame(*state) > 40);
    tr_snapshot_destroy(snapshot);
}

TEST(an_empty_snapshot_and_an_unstarted_engine_are_errors) {
    TrEngine *engine = tr_engine_create(&hive_game);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_false(tr_snapshot_take(snapshot));
    assert_non_null(strstr(tr_engine_error(engine)->message, "needs tr_engine_initialize"));
    assert_true(tr_engine_initialize(engine));
    assert_false(tr_snapshot_restore(snapshot));
    assert_non_null(strstr(tr_engine_error(engine)->message, "this snapshot is empty"));
    assert_true(tr_engine_advance(engine, 1));
    assert_false(tr_snapshot_take(tr_snapshot_create(NULL)));
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);
}

TEST(a_snapshot_outlasts_a_load, meadow) {
    assert_true(tr_engine_save(*state, "user://early.json"));
    advance(*state, 20);
    TrSnapshot *snapshot = take(*state);
    uint64_t hash = advance(*state, 20);
    assert_true(tr_engine_load(*state, "user://early.json"));
    assert_string_equal(tr_engine_read_diagnostic(*state, "bees"), "in Meadow");
    assert_int_equal(advance(*state, 40), hash);
    assert_true(tr_snapshot_restore(snapshot));
    assert_int_equal(advance(*state, 20), hash);
    tr_snapshot_destroy(snapshot);
}
