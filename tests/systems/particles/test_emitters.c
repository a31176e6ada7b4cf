// What emitters keep. tests/app/render has what they show.
#include "forge.gen.h"

#include <string.h>

#include "support/test.h"

static TrEngine *engine;
static TrWorld *world;
static TrEmitterComponent *smoke;

static int open_yard(void **state) {
    engine = tr_engine_create(&forge_game, .step = 1.0 / 64);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    smoke = &tr_world_spawn(world, Chimney)->smoke;
    return 0;
}

static int close_yard(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

FIXTURE(yard, open_yard, close_yard);

static void wait_for(double seconds) {
    assert_true(tr_engine_advance(engine, (uint64_t)(seconds * 64)));
}

// One frame round a circle.
static void swing(void) {
    float angle = 5 * (float)tr_world_time(world);
    smoke->actor->transform.position = tr_vec3(4 * cosf(angle), 4 * sinf(angle), 0);
    assert_true(tr_engine_advance(engine, 1));
}

TEST(a_rate_fills_up_over_one_life_and_drains_when_it_stops, yard) {
    wait_for(0.5);
    assert_int_equal(tr_emitter_count(smoke), 51);
    wait_for(3);
    assert_in_range(tr_emitter_count(smoke), 99, 101);
    smoke->emitting = false;
    wait_for(0.5);
    assert_in_range(tr_emitter_count(smoke), 49, 51);
    wait_for(0.5 + 1.0 / 64);
    assert_int_equal(smoke->tr_runs.count, 0);
}

TEST(a_prewarmed_emitter_starts_full, yard) {
    smoke->prewarm = true;
    wait_for(1.0 / 64);
    assert_in_range(tr_emitter_count(smoke), 99, 101);
}

TEST(a_hundred_thousand_particles_on_a_straight_path_are_a_few_runs, yard) {
    smoke->rate = 100000;
    for (int frame = 0; frame < 640; frame++) {
        smoke->actor->transform.position.x += 0.1F;
        wait_for(1.0 / 64);
        assert_in_range(smoke->tr_runs.count, 1, 4);
    }
    assert_in_range(tr_emitter_count(smoke), 99990, 100010);
}

TEST(a_path_that_bends_at_a_rate_that_wavers_keeps_few_runs, yard) {
    smoke->life = 10;
    for (int frame = 0; frame < 2000; frame++) {
        smoke->rate = tr_world_random_range(world, 500, 1500);
        swing();
        assert_in_range(smoke->tr_runs.count, 1, 70);
    }
    assert_in_range(tr_emitter_count(smoke), 9500, 10500);
}

TEST(bursts_repeat_for_the_duration_and_again_when_it_is_restarted, yard) {
    smoke->rate = 0;
    smoke->life = 100;
    smoke->burst = 10;
    smoke->burst_interval = 0.25F;
    smoke->duration = 1;
    for (size_t round = 1; round <= 2; round++) {
        smoke->emitting = true;
        wait_for(2);
        assert_false(smoke->emitting);
        assert_int_equal(tr_emitter_count(smoke), 40 * round);
    }
    tr_emitter_clear(smoke);
    assert_int_equal(tr_emitter_count(smoke), 0);
}

TEST(a_one_off_actor_goes_with_the_last_of_its_particles, yard) {
    Blast *blast = tr_world_spawn(world, Blast);
    wait_for(0.25);
    assert_int_equal(tr_emitter_count(&blast->sparks), 30);
    wait_for(0.625);
    assert_non_null(tr_world_find(world, Blast));
    wait_for(0.25);
    assert_null(tr_world_find(world, Blast));
}

TEST(particles_that_linger_outlast_their_actor, yard) {
    smoke->lingers = true;
    wait_for(2);
    tr_actor_destroy(smoke->actor);
    wait_for(0.5);
    assert_null(tr_world_find(world, Chimney));
    assert_in_range(tr_emitter_count(tr_actor_component(tr_world_find(world, TrActor), TrEmitterComponent)), 49, 53);
    wait_for(0.625);
    assert_int_equal(tr_count(tr_world_actors(world)), 0);
}

TEST(a_pause_holds_them, yard) {
    wait_for(0.5);
    tr_world_set_paused(world, true);
    wait_for(3);
    tr_world_set_paused(world, false);
    wait_for(0.25);
    assert_int_equal(tr_emitter_count(smoke), 76);
}

TEST(an_emitter_that_was_disabled_does_not_catch_up, yard) {
    wait_for(0.5);
    smoke->enabled = false;
    wait_for(3);
    smoke->enabled = true;
    wait_for(0.25);
    assert_in_range(tr_emitter_count(smoke), 24, 26);
}

TEST(none_of_the_worlds_random_numbers_are_drawn, yard) {
    TrSnapshot *before = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(before));
    float next = tr_world_random(world);
    assert_true(tr_snapshot_restore(before));
    tr_emitter_burst(smoke, 500);
    wait_for(2);
    assert_true(tr_world_random(world) == next);
    tr_snapshot_destroy(before);
}

TEST(a_snapshot_and_a_save_lead_to_the_same_future_even_for_a_fixed_actor, yard) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    tr_world_spawn(world, Torch);
    uint64_t hashes[3];
    wait_for(1.5);
    assert_true(tr_snapshot_take(snapshot));
    assert_true(tr_engine_save(engine, FILES "/yard.save"));
    for (int way = 0; way < 3; way++) {
        assert_true(way == 0 ||
                    (way == 1 ? tr_snapshot_restore(snapshot) : tr_engine_load(engine, FILES "/yard.save")));
        smoke = &tr_world_find(world, Chimney)->smoke;
        for (int frame = 0; frame < 80; frame++) {
            swing();
        }
        hashes[way] = tr_engine_hash(engine);
        assert_int_equal(hashes[way], hashes[0]);
        assert_in_range(tr_emitter_count(&tr_world_find(world, Torch)->smoke), 99, 101);
    }
    tr_snapshot_destroy(snapshot);
}

TEST(too_many_particles_are_an_error_once, yard) {
    smoke->rate = 1e9F;
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, "at most 1000000 particles"));
    wait_for(1);
    assert_int_equal(tr_emitter_count(smoke), 0);
}

TEST(numbers_that_make_no_sense_leave_a_game_that_can_be_saved, yard) {
    const float odd[] = {NAN, INFINITY, -INFINITY, -1, 0, 1e-30F, 1e30F, 0.1F, 3};
    float *const fields[] = {&smoke->life,  &smoke->duration, &smoke->burst_interval,
                             &smoke->speed, &smoke->size,     &smoke->actor->transform.position.x};
    smoke->rate = 0.5F;
    smoke->burst = 2;
    for (int frame = 0; frame < 300; frame++) {
        float *field = fields[tr_world_random_int(world, 0, 5)];
        *field = odd[tr_world_random_int(world, 0, 8)];
        smoke->emitting = true;
        wait_for(1.0 / 64);
    }
    assert_true(tr_engine_save(engine, FILES "/odd.save"));
    assert_true(tr_engine_load(engine, FILES "/odd.save"));
}
