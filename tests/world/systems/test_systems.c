// A system that the runtime has never heard of gets all that a built-in one does, from one line of registration.
#include "weather.gen.h"

#include "support/test.h"
#include "world/engine.h"

#include <stdio.h>

typedef struct Weather {
    Climate state;
    int rods; // a cache
} Weather;

static const TrSystem WEATHER;

static Weather *weather_of(const TrEngine *engine) {
    return tr_system_data(engine, &WEATHER);
}

static void blow(TrEngine *engine) {
    Climate *climate = &weather_of(engine)->state;
    TrWorld *world = tr_engine_world(engine);
    climate->warmth += tr_world_random(world);
    climate->last_struck = tr_ref(TrActor, tr_world_find(world, Mast));
    tr_list_push(&climate->showers, climate->warmth > 14 ? "warm" : "cold");
}

static void count_in(TrWorld *world, TrComponent *rod) {
    weather_of(world->engine)->rods++;
}

static void count_out(TrWorld *world, TrComponent *rod) {
    weather_of(world->engine)->rods--;
}

static bool check(void *state, TrString *fault) {
    tr_string_set(fault, "warmth: it is below absolute zero");
    return ((const Climate *)state)->warmth > -273;
}

static const TrSystem WEATHER = {
    .name = "weather",
    .size = sizeof(Weather),
    .state = &tr_type_Climate,
    .after_frame = blow,
    .component = tr_class(Rod),
    .component_joined = count_in,
    .component_left = count_out,
    .check = check,
};

static TrEngine *create(void) {
    return tr_engine_create(&weather_game, .tr_system = &WEATHER);
}

static int start(void **state) {
    TrEngine *engine = *state = create();
    return !tr_engine_initialize(engine) || !tr_engine_advance(engine, 5);
}

static int stop(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(running, start, stop);

static void assert_weather(TrEngine *engine, float warmth, size_t showers) {
    const Climate *climate = &weather_of(engine)->state;
    TrWorld *world = tr_engine_world(engine);
    assert_true(climate->warmth == warmth);
    assert_int_equal(climate->showers.count, showers);
    assert_string_equal(tr_str(climate->showers.items[0]), "cold");
    assert_ptr_equal(tr_get(TrActor, world, climate->last_struck), tr_world_find(world, Mast));
}

TEST(its_state_is_in_the_hash, running) {
    uint64_t hash = tr_engine_hash(*state);
    tr_string_set(&weather_of(*state)->state.showers.items[2], "hail");
    assert_int_not_equal(tr_engine_hash(*state), hash);
}

TEST(at_its_defaults_it_leaves_the_hash_as_it_was) {
    TrEngine *with = create();
    TrEngine *without = tr_engine_create(&weather_game);
    assert_true(tr_engine_initialize(with) && tr_engine_initialize(without));
    assert_int_equal(tr_engine_hash(with), tr_engine_hash(without));
    tr_engine_destroy(with);
    tr_engine_destroy(without);
}

TEST(it_survives_a_snapshot, running) {
    float warmth = weather_of(*state)->state.warmth;
    TrSnapshot *snapshot = tr_snapshot_create(*state);
    assert_true(tr_snapshot_take(snapshot) && tr_engine_advance(*state, 30) && tr_snapshot_restore(snapshot));
    assert_weather(*state, warmth, 5);
    tr_snapshot_destroy(snapshot);
}

TEST(it_survives_a_save, running) {
    TrEngine *fresh = create();
    assert_true(tr_engine_save(*state, "weather.save") && tr_engine_load(fresh, "weather.save"));
    assert_weather(fresh, weather_of(*state)->state.warmth, 5);
    assert_int_equal(tr_engine_hash(fresh), tr_engine_hash(*state));
    tr_engine_destroy(fresh);
    assert_int_equal(remove("weather.save"), 0);
}

TEST(it_takes_its_defaults_from_a_save_that_is_older_than_it, running) {
    TrEngine *older = tr_engine_create(&weather_game);
    assert_true(tr_engine_initialize(older) && tr_engine_save(older, "weather.save"));
    assert_true(tr_engine_load(*state, "weather.save"));
    assert_string_equal(tr_engine_save_result(*state).notes, "");
    assert_true(weather_of(*state)->state.warmth == 12);
    tr_engine_destroy(older);
    assert_int_equal(remove("weather.save"), 0);
}

TEST(it_survives_a_replay, running) {
    assert_true(tr_engine_record(*state, "weather.replay") && tr_engine_advance(*state, 20));
    assert_true(tr_engine_stop_recording(*state));
    TrEngine *fresh = create();
    bool same = tr_engine_replay(fresh, "weather.replay");
    while (same && tr_engine_replay_status(fresh).replaying) {
        same = tr_engine_replay_frame(fresh);
    }
    assert_true(same);
    assert_weather(fresh, weather_of(*state)->state.warmth, 25);
    tr_engine_destroy(fresh);
}

TEST(its_rule_holds_for_a_save, running) {
    weather_of(*state)->state.warmth = -300;
    assert_false(tr_engine_save(*state, "user://cold"));
    assert_non_null(strstr(tr_engine_save_result(*state).cause, "weather: warmth: it is below absolute zero"));
}

TEST(it_hears_of_its_components_once_each, running) {
    TrWorld *world = tr_engine_world(*state);
    Mast *mast = tr_world_find(world, Mast);
    TrActor *plain = tr_world_spawn(world, TrActor);
    assert_int_equal(weather_of(*state)->rods, 1);
    tr_actor_attach(plain, tr_component_create(plain, Rod));
    assert_int_equal(weather_of(*state)->rods, 2);
    assert_int_equal(tr_system_actors(world, &WEATHER)->count, 2);
    tr_actor_detach(mast, &mast->rod);
    tr_actor_destroy(mast);
    tr_actor_destroy(plain);
    assert_int_equal(weather_of(*state)->rods, 0);
    assert_int_equal(tr_system_actors(world, &WEATHER)->count, 0);
}
