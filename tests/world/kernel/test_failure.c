// Failure: what an error carries, what still runs, and what the host sees.
#include "probe.h"

TEST(an_error_carries_its_message_class_actor_id_method_and_frame, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    spawn(p, Wagon, "b");
    advance(p, 2);
    once(p, "b.tick", do_fail, SELF);
    const TrError *error = advance_to_failure(p, 1);
    assert_string_equal(error->message, "b gave up");
    assert_string_equal(error->class_name, "Wagon");
    assert_int_equal(error->actor_id, 2);
    assert_string_equal(error->method, "tick");
    assert_int_equal(error->frame, 3);

    char line[256];
    assert_true(tr_error_format(error, line, sizeof line) < (int)sizeof line);
    assert_contains(line, "b gave up");
    assert_contains(line, "Wagon");
}

TEST(an_error_in_a_component_names_its_class_and_its_actor_s_id, probe) {
    Probe *p = *state;
    spawn(p, Wagon, "a");
    once(p, "a/aerial.tick", do_fail, SELF);
    const TrError *error = advance_to_failure(p, 1);
    assert_string_equal(error->class_name, "Aerial");
    assert_int_equal(error->actor_id, 1);
    assert_string_equal(error->method, "tick");
}

TEST(an_error_names_the_method_that_is_running_whatever_ran_inside_it, probe) {
    Probe *p = *state;
    Listener *a = spawn(p, Listener, "a");
    thing_ring_after(a, 0, "x");
    once(p, "a.ring", do_ping, NULL);
    once(p, "a.ring", do_spawn, "b");
    once(p, "a.ring", do_fail, SELF);
    assert_string_equal(advance_to_failure(p, 1)->method, "ring");
    once(p, "a.tick", do_ping, NULL);
    once(p, "a.ping", do_fail, SELF);
    assert_string_equal(advance_to_failure(p, 1)->method, "on_ping");
    tr_actor_destroy(a);
    once(p, "a.end_play", do_fail, SELF);
    assert_string_equal(advance_to_failure(p, 1)->method, "end_play");
}

static void fail_in_construct(Probe *p, void *thing) {
    tr_fail((Thing *)thing, "no");
}

TEST(construct_can_fail_though_it_has_no_world, probe) {
    Probe *p = *state;
    once(p, "construct", fail_in_construct, SELF);
    once(p, "mode.tick", do_spawn, "a");
    const TrError *error = advance_to_failure(p, 1);
    assert_string_equal(error->class_name, "Thing");
    assert_string_equal(error->method, "construct");
}

TEST(a_world_or_an_engine_can_be_the_subject_and_a_message_stays_text, probe) {
    Probe *p = *state;
    tr_fail(world_of(p), "%s", "100%s sure");
    assert_string_equal(advance_to_failure(p, 1)->message, "100%s sure");
    tr_fail(p->engine, "%0900d!", 7);
    assert_int_equal(strlen(advance_to_failure(p, 1)->message), 901);
}

TEST(the_first_error_is_kept_and_nothing_unwinds, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    once(p, "a.tick", do_fail, SELF);
    once(p, "a.tick", do_fail, mode_of(p));
    once(p, "a.tick", do_mark, "returned");
    assert_string_equal(advance_to_failure(p, 1)->message, "a gave up");
    assert_log_of(p, "returned", "returned");
}

TEST(no_further_tick_or_timer_starts_in_a_failed_frame, probe) {
    Probe *p = *state;
    static const char *const steps[] = {"ada.tick",     "bot.tick", "a.tick",    "a/wheel.tick", "a/door.tick",
                                        "a/extra.tick", "b.tick",   "a.ring(1)", "a.ring(2)",    "mode.tick"};
    add_human(p, "ada");
    add_bot(p, "bot");
    Cart *a = spawn(p, Cart, "a");
    attach_part(a, "extra");
    spawn(p, Thing, "b");
    thing_ring_every(a, 0, "1");
    thing_ring_every(a, 0, "2");
    char expected[256] = "";
    for (size_t i = 0, used = 0; i < sizeof steps / sizeof *steps; i++) {
        used += (size_t)snprintf(expected + used, sizeof expected - used, i ? " %s" : "%s", steps[i]);
        forget(p);
        once(p, steps[i], do_fail, SELF);
        advance_to_failure(p, 1);
        assert_log(p, expected);
    }
}

TEST(a_timer_that_a_failure_held_back_fires_in_the_next_frame, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    thing_ring_after(a, 0, "1");
    thing_ring_after(a, 0, "2");
    once(p, "a.ring(1)", do_fail, SELF);
    advance_to_failure(p, 1);
    advance_afresh(p, 1);
    assert_log_of(p, "ring", "a.ring(2)");
}

static void spawn_cart(Probe *p, void *label) {
    spawn(p, Cart, label);
}

TEST(a_spawn_and_an_event_in_progress_complete, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    once(p, "a.tick", spawn_cart, "b");
    once(p, "b.begin_play", do_ping, NULL);
    once(p, "instance.ping", do_fail, SELF);
    forget(p);
    advance_to_failure(p, 1);
    assert_log(p, "a.tick construct ActorSpawned(b) b.begin_play instance.ping mode.ping a.ping b/wheel.begin_play "
                  "b/door.begin_play");
}

TEST(a_teardown_in_progress_completes, probe) {
    Probe *p = *state;
    tr_actor_destroy(spawn(p, Thing, "a"));
    tr_actor_destroy(spawn(p, Cart, "b"));
    once(p, "b/wheel.end_play", do_fail, SELF);
    forget(p);
    advance_to_failure(p, 1);
    assert_log(p, "mode.tick b/wheel.end_play(destroyed) b/door.end_play(destroyed) b.end_play(destroyed) "
                  "ActorDestroyed(b) a.end_play(destroyed) ActorDestroyed(a)");
}

TEST(a_failed_frame_still_tears_down_and_travels, probe) {
    Probe *p = *state;
    spawn(p, Thing, "x");
    once(p, "x.tick", do_fail, SELF);
    once(p, "x.tick", do_destroy, SELF);
    level_pair_open(world_of(p));
    assert_string_equal(advance_to_failure(p, 1)->message, "x gave up");
    assert_log_of(p, "Destroyed b.begin WorldOpened", "ActorDestroyed(x) b.begin_play WorldOpened(pair)");
    advance(p, 1);
}

TEST(a_spawn_that_is_refused_gives_a_dead_actor, probe) {
    Probe *p = *state;
    const TrClass *const refused[] = {tr_class(Phantom), tr_class(Part), NULL};
    for (size_t i = 0; i < sizeof refused / sizeof(const TrClass *); i++) {
        TrActor *actor = tr_world_spawn_class(world_of(p), refused[i]);
        assert_non_null(actor);
        assert_false(actor->alive);
        assert_misuse(p);
    }
    assert_log_of(p, "Spawned", "");
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
}

TEST(a_failure_while_the_start_level_opens_ends_what_began_and_leaves_no_world, probe) {
    Probe *p = *state;
    static const char *const steps[] = {"instance.initialize", "mode.construct",  "construct",
                                        "ActorSpawned",        "a.begin_play",    "a/wheel.begin_play",
                                        "b.begin_play",        "mode.begin_play", "instance.world_opened"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        reboot(p, LEVEL_PAIR, 1);
        once(p, steps[i], do_fail, SELF);
        assert_false(tr_engine_initialize(p->engine));
        assert_contains(tr_engine_error(p->engine)->message, "gave up");
        assert_null(world_of(p));
        assert_int_equal(p->playing, 0);
    }
}

static void fail_to_load(Probe *p, void *unused) {
    tr_fail(p->engine, "no map");
}

TEST(a_failure_while_a_later_level_opens_fails_the_advance_and_leaves_no_world, probe) {
    Probe *p = *state;
    once(p, "load", fail_to_load, NULL);
    level_pair_open(world_of(p));
    assert_string_equal(advance_to_failure(p, 5)->message, "no map");
    assert_null(world_of(p));
    assert_int_equal(p->playing, 0);
    assert_int_equal(tr_engine_frame(p->engine), 1);
    assert_log_of(p, "Opened", "");
    advance_to_failure(p, 1);
}

TEST(a_level_that_fails_to_open_is_noticed_in_a_frame_that_had_already_failed, probe) {
    Probe *p = *state;
    once(p, "mode.tick", do_fail, SELF);
    once(p, "b.begin_play", do_fail, SELF);
    level_pair_open(world_of(p));
    assert_string_equal(advance_to_failure(p, 1)->message, "Rules gave up");
    assert_null(world_of(p));
}

TEST(run_ends_with_the_error_of_a_level_that_fails_to_open, probe) {
    Probe *p = *state;
    once(p, "b.begin_play", do_fail, SELF);
    level_pair_open(world_of(p));
    assert_false(tr_engine_run(p->engine));
    assert_string_equal(tr_engine_error(p->engine)->message, "b gave up");
    assert_null(world_of(p));
}

TEST(under_advance_later_frames_do_not_run_and_the_engine_stays_usable, probe) {
    Probe *p = *state;
    thing_ring_after(spawn(p, Thing, "a"), 2 * STEP, "x");
    once(p, "a.ring", do_fail, SELF);
    advance_to_failure(p, 10);
    assert_int_equal(tr_engine_frame(p->engine), 2);
    assert_int_equal(p->handled_errors, 0);
    advance_afresh(p, 1);
    assert_log(p, "a.tick mode.tick");
    assert_null(tr_engine_error(p->engine));
}

TEST(under_run_the_handler_gets_the_error_and_the_loop_goes_on, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    once(p, "a.tick", do_fail, SELF);
    once(p, "mode.tick", do_quit, NULL);
    forget(p);
    assert_true(tr_engine_run(p->engine));
    assert_log(p, "a.tick on_error(Thing.tick@1) a.tick mode.tick");
    assert_null(tr_engine_error(p->engine));
}

static void call_advance(Probe *p, void *unused) {
    assert_false(tr_engine_advance(p->engine, 1));
}

static void call_run(Probe *p, void *unused) {
    assert_false(tr_engine_run(p->engine));
}

static void call_initialize(Probe *p, void *unused) {
    assert_false(tr_engine_initialize(p->engine));
}

static void call_destroy(Probe *p, void *unused) {
    tr_engine_destroy(p->engine);
}

TEST(stepping_or_destroying_the_engine_from_a_callback_is_an_error, probe) {
    Probe *p = *state;
    const Action calls[] = {call_advance, call_run, call_initialize, call_destroy};
    spawn(p, Thing, "a");
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        once(p, "a.tick", calls[i], NULL);
        assert_string_equal(advance_to_failure(p, 1)->class_name, "Thing");
        assert_int_equal(tr_engine_frame(p->engine), i + 1);
    }
}

TEST(the_same_is_true_of_a_callback_that_the_host_caused_between_frames, probe) {
    Probe *p = *state;
    once(p, "a.begin_play", call_advance, NULL);
    spawn(p, Thing, "a");
    assert_int_equal(tr_engine_frame(p->engine), 0);
    assert_misuse(p);
    once(p, "MatchPhase", call_destroy, NULL);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_OVER);
    assert_misuse(p);
}

TEST(misuse_between_frames_fails_the_next_advance_before_it_runs_a_frame, probe) {
    Probe *p = *state;
    tr_actor_spawn(spawn(p, Thing, "a"));
    advance_to_failure(p, 1);
    assert_int_equal(tr_engine_frame(p->engine), 0);
}

TEST(a_step_that_is_negative_or_not_finite_fails_initialize, probe) {
    Probe *p = *state;
    const double steps[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        tr_engine_destroy(p->engine);
        p->engine = tr_engine_create(&probe_game, .step = steps[i], .user = p);
        assert_false(tr_engine_initialize(p->engine));
        assert_non_null(tr_engine_error(p->engine));
    }
    p->failure_wanted = true;
}
