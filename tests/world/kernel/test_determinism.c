// Seeded random numbers, and engines that share nothing.
#include "probe.h"

#include <pthread.h>

static int32_t draw(TrWorld *world) {
    return tr_world_random_int(world, INT32_MIN, INT32_MAX);
}

static int32_t first_draw(Probe *p, uint64_t seed) {
    reboot(p, 0, seed);
    assert_true(tr_engine_initialize(p->engine));
    return draw(world_of(p));
}

TEST(the_seed_decides_the_random_numbers, probe) {
    Probe *p = *state;
    assert_int_equal(first_draw(p, 7), first_draw(p, 7));
    assert_int_not_equal(first_draw(p, 7), first_draw(p, 8));
    int32_t first = first_draw(p, 0);
    assert_int_not_equal(first, draw(world_of(p)));
}

TEST(each_world_has_random_numbers_of_its_own, probe) {
    Probe *p = *state;
    int32_t in_next_world[2];
    for (int run = 0; run < 2; run++) {
        first_draw(p, 7);
        for (int i = 0; i < run * 10; i++) {
            draw(world_of(p));
        }
        level_other_open(world_of(p));
        advance(p, 1);
        in_next_world[run] = draw(world_of(p));
    }
    assert_int_equal(in_next_world[0], in_next_world[1]);
}

TEST(random_numbers_fill_their_range_evenly_and_stay_inside_it, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    int floats[5] = {0}, integers[5] = {0};
    for (int i = 0; i < 10000; i++) {
        float unit = tr_world_random(world), ranged = tr_world_random_range(world, -3, 4);
        int32_t integer = tr_world_random_int(world, -2, 2);
        assert_true(unit >= 0 && unit < 1 && ranged >= -3 && ranged <= 4 && integer >= -2 && integer <= 2);
        floats[(int)(unit * 5.0)]++;
        integers[integer + 2]++;
    }
    for (int i = 0; i < 5; i++) {
        assert_in_range(floats[i], 1800, 2200);
        assert_in_range(integers[i], 1800, 2200);
    }
    assert_int_equal(tr_world_random_int(world, 6, 6), 6);
}

typedef struct Game {
    Probe probe;
    uint64_t hash; // of everything logged
    bool failed;
} Game;

static void play_turn(Probe *p) {
    TrWorld *world = world_of(p);
    Wagon *wagon = spawn(p, Wagon, "w");
    thing_ring_every(wagon, tr_world_random_range(world, 0.01f, 0.1f), "x");
    tr_emit(world, Ping);
    if (tr_world_random(world) < 0.8f) {
        tr_actor_destroy(tr_world_find(world, Wagon));
    }
    if (tr_world_random(world) < 0.05f) {
        level_pair_open(world, .title = "again");
    }
}

// It asserts nothing, since cmocka's assertions belong to the main thread.
static void *play(void *argument) {
    Game *game = argument;
    Probe *p = &game->probe;
    reboot(p, 0, 42);
    game->failed = !tr_engine_initialize(p->engine);
    for (int frame = 0; frame < 500 && !game->failed; frame++) {
        play_turn(p);
        game->failed = !tr_engine_advance(p->engine, 1);
        for (const char *at = p->log; *at; at++) {
            game->hash = game->hash * 31 + (unsigned char)*at;
        }
        forget(p);
    }
    tr_engine_destroy(p->engine);
    return NULL;
}

TEST(engines_on_two_threads_play_as_one_does_alone, probe) {
    Game games[3] = {0};
    pthread_t threads[2];
    play(&games[2]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play, &games[i]), 0);
    }
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < 2; i++) {
        assert_false(games[i].failed);
        assert_int_equal(games[i].hash, games[2].hash);
    }
}
