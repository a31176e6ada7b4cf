// Code that would never end stops at a limit, with an error that names the class, and the engine goes on.
#include "probe.h"

static void expect_runaway(Probe *p, const char *class_name) {
    char line[512];
    tr_error_format(advance_to_failure(p, 1), line, sizeof line);
    assert_contains(line, class_name);
    unhook(p);
    advance(p, 2);
}

static void spawn_twins(Probe *p, void *unused) {
    spawn(p, Thing, "a");
    spawn(p, Thing, "a");
}

static void ping_twice(Probe *p, void *unused) {
    tr_emit(world_of(p), Ping);
    tr_emit(world_of(p), Ping);
}

static void spawn_and_destroy(Probe *p, void *unused) {
    tr_actor_destroy(spawn(p, Thing, "a"));
}

static void attach_another(Probe *p, void *part) {
    attach_part(((Part *)part)->actor, "extra");
}

static void join_again(Probe *p, void *unused) {
    add_bot(p, "bot");
}

TEST(spawns_nested_in_begin_play_stop, probe) {
    Probe *p = *state;
    once(p, "mode.tick", do_spawn, "a");
    always(p, "a.begin_play", do_spawn, "a");
    expect_runaway(p, "Thing");
}

TEST(spawns_that_double_in_begin_play_stop, probe) {
    Probe *p = *state;
    once(p, "mode.tick", do_spawn, "a");
    always(p, "a.begin_play", spawn_twins, NULL);
    expect_runaway(p, "Thing");
}

TEST(spawns_nested_in_construct_stop, probe) {
    Probe *p = *state;
    once(p, "mode.tick", do_spawn, "a");
    always(p, "construct", do_spawn, "a");
    expect_runaway(p, "Thing");
}

TEST(attaches_nested_in_begin_play_stop, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    once(p, "a.tick", do_attach_extra, SELF);
    always(p, "a/extra.begin_play", attach_another, SELF);
    expect_runaway(p, "Part");
}

TEST(bots_added_in_begin_play_stop, probe) {
    Probe *p = *state;
    once(p, "mode.tick", join_again, NULL);
    always(p, "bot.begin_play", join_again, NULL);
    expect_runaway(p, "Bot");
}

TEST(teardown_that_keeps_destroying_stops, probe) {
    Probe *p = *state;
    spawn_and_destroy(p, NULL);
    always(p, "a.end_play", spawn_and_destroy, NULL);
    expect_runaway(p, "Thing");
}

TEST(teardown_that_doubles_stops, probe) {
    Probe *p = *state;
    spawn_and_destroy(p, NULL);
    always(p, "a.end_play", spawn_and_destroy, NULL);
    always(p, "a.end_play", spawn_and_destroy, NULL);
    expect_runaway(p, "Thing");
}

TEST(events_that_keep_emitting_stop, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    once(p, "a.tick", do_ping, NULL);
    always(p, "a.ping", do_ping, NULL);
    expect_runaway(p, "Listener");
}

TEST(events_that_double_stop, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    once(p, "a.tick", do_ping, NULL);
    always(p, "a.ping", ping_twice, NULL);
    expect_runaway(p, "Listener");
}

static void change_hands(Probe *p, void *pawn) {
    TR_EACH(TrController, controller, tr_world_controllers(world_of(p))) {
        tr_controller_possess(controller, pawn);
    }
}

TEST(a_pawn_that_keeps_changing_hands_stops, probe) {
    Probe *p = *state;
    spawn(p, Body, "a");
    add_human(p, "ada");
    add_bot(p, "bot");
    once(p, "a.tick", change_hands, SELF);
    always(p, "a.possessed_by", change_hands, SELF);
    expect_runaway(p, "Body");
}

TEST(a_timer_with_a_microscopic_period_stops, probe) {
    Probe *p = *state;
    TrTimer timer = thing_ring_every(spawn(p, Thing, "a"), 1e-300, "x");
    assert_string_equal(advance_to_failure(p, 1)->class_name, "Thing");
    tr_world_clear_timer(world_of(p), timer);
    advance(p, 1);
}

static void spawn_down_to_twenty(Probe *p, void *thing) {
    if (((Thing *)thing)->id < 20) {
        spawn(p, Thing, "a");
    }
}

TEST(deep_or_wide_work_that_ends_is_no_runaway, probe) {
    Probe *p = *state;
    always(p, "a.begin_play", spawn_down_to_twenty, SELF);
    spawn(p, Thing, "a");
    for (int i = 0; i < 20000; i++) {
        tr_actor_destroy(tr_world_spawn(world_of(p), TrActor));
    }
    advance(p, 1);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 20);
}

static void count_and_ping(Probe *p, void *calls) {
    ++*(size_t *)calls;
    tr_emit(world_of(p), Ping);
}

TEST(an_event_that_all_its_listeners_emit_again_runs_away_only_once, probe) {
    Probe *p = *state;
    enum { LISTENERS = 40, NESTING_LIMIT = 256 };
    size_t calls = 0;
    for (int i = 0; i < LISTENERS; i++) {
        spawn(p, Listener, "a");
    }
    once(p, "a.tick", do_ping, NULL);
    always(p, "a.ping", count_and_ping, &calls);
    expect_runaway(p, "Listener");
    assert_in_range(calls, NESTING_LIMIT, LISTENERS * NESTING_LIMIT);

    forget(p);
    do_ping(p, NULL);
    assert_int_equal(times_logged(p, "a.ping"), LISTENERS);
}
