// Calls made at the wrong time or with the wrong thing fail, and leave the engine usable.
#include "probe.h"

static void spawn_self(Probe *p, void *actor) {
    tr_actor_spawn(actor);
}

static void set_timer(Probe *p, void *thing) {
    thing_ring_after(thing, 0, "early");
}

static void add_player(Probe *p, void *unused) {
    add_human(p, "ada");
}

static bool give_nan(double now, double *delta, void *user) {
    *delta = NAN;
    return true;
}

TEST(construct_cannot_spawn_its_actor_set_a_timer_or_add_a_player, probe) {
    Probe *p = *state;
    const Action calls[] = {spawn_self, set_timer, add_player};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        once(p, "construct", calls[i], SELF);
        spawn(p, Thing, "a");
        assert_misuse(p);
    }
    assert_log_of(p, "begin_play ring", "a.begin_play a.begin_play a.begin_play");
}

TEST(a_pawn_cannot_be_possessed_before_it_is_spawned, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    tr_controller_possess(ada, tr_world_create(world_of(p), Body));
    assert_misuse(p);
    assert_null(ada->pawn);
}

TEST(objects_of_two_engines_cannot_be_joined, probe) {
    Probe *p = *state;
    Probe other = {0};
    reboot(&other, 0, 1);
    assert_true(tr_engine_initialize(other.engine));
    Body *stranger = spawn(&other, Body, "stranger");
    tr_controller_possess(add_human(p, "ada"), stranger);
    assert_misuse(p);
    tr_actor_attach(spawn(p, Thing, "a"), tr_component_create(stranger, Part));
    assert_misuse(p);
    assert_null(stranger->controller);
    tr_engine_destroy(other.engine);
}

TEST(restart_with_a_pawn_class_that_is_no_pawn_keeps_the_old_pawn, probe) {
    Probe *p = *state;
    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p));
    mode_of(p)->pawn_class = tr_class(Thing);
    assert_false(tr_game_mode_restart(mode_of(p), ada)->alive);
    assert_misuse(p);
    assert_int_equal(ada->pawn->id, 1);
}

TEST(an_engine_is_initialized_once_and_before_it_advances, probe) {
    Probe *p = *state;
    reboot(p, 0, 1);
    assert_contains(advance_to_failure(p, 1)->message, "tr_engine_initialize");
    assert_true(tr_engine_initialize(p->engine));
    assert_false(tr_engine_initialize(p->engine));
    advance(p, 1);
    assert_log_of(p, "initialize tick", "instance.initialize mode.tick");
}

TEST(a_clock_that_gives_no_real_delta_runs_no_frame, probe) {
    Probe *p = *state;
    tr_engine_set_clock(p->engine, tr_clock_constant(-1));
    assert_misuse(p);
    tr_engine_set_clock(p->engine, tr_clock_custom(give_nan, NULL));
    advance_to_failure(p, 1);
    assert_near(tr_engine_time(p->engine), STEP);
}

TEST(an_empty_range_has_no_random_integer, probe) {
    Probe *p = *state;
    tr_world_random_int(world_of(p), 2, 1);
    assert_misuse(p);
}

TEST(a_failure_during_shutdown_goes_to_the_error_handler, probe) {
    Probe *p = *state;
    once(p, "instance.shutdown", do_fail, SELF);
    tr_engine_destroy(p->engine);
    p->engine = NULL;
    assert_log_of(p, "on_error", "on_error(Session.shutdown@0)");
}
