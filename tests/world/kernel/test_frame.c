// One frame: its order, its counters and pause.
#include "probe.h"

static bool decline(double now, double *delta, void *user) {
    return false;
}

static void resume(Probe *p, void *unused) {
    tr_world_set_paused(world_of(p), false);
}

TEST(a_frame_runs_controllers_actors_timers_mode_teardown_and_travel_in_order, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Thing *b = spawn(p, Thing, "b");
    add_human(p, "ada");
    thing_ring_after(a, 0, "now");
    once(p, "b.tick", do_destroy, b);
    once(p, "ada.tick", do_open_other, NULL);
    advance_afresh(p, 1);
    assert_log_of(p, "tick ring Destroyed WorldOpening",
                  "ada.tick a.tick a/wheel.tick a/door.tick b.tick a.ring(now) mode.tick ActorDestroyed(b) "
                  "WorldOpening(empty>other)");
}

TEST(a_declined_tick_runs_nothing, probe) {
    Probe *p = *state;
    tr_actor_destroy(spawn(p, Thing, "a"));
    level_other_open(world_of(p));
    tr_engine_set_clock(p->engine, tr_clock_custom(decline, NULL));
    advance_afresh(p, 3);
    assert_log(p, "");
    assert_int_equal(tr_engine_frame(p->engine), 0);
    assert_near(tr_engine_time(p->engine), 0);
}

static void expect_first_frame(Probe *p, void *unused) {
    assert_int_equal(tr_world_frame(world_of(p)), 1);
    assert_near(tr_world_time(world_of(p)), STEP);
    assert_near(tr_engine_time(p->engine), STEP);
    record(p, NULL, "checked");
}

TEST(the_frame_counter_and_time_advance_before_anything_ticks, probe) {
    Probe *p = *state;
    assert_int_equal(tr_world_frame(world_of(p)), 0);
    add_human(p, "ada");
    once(p, "ada.tick", expect_first_frame, NULL);
    advance_afresh(p, 1);
    assert_log(p, "ada.tick checked mode.tick");
}

TEST(elapsed_counts_only_unpaused_frames_of_the_playing_phase, probe) {
    Probe *p = *state;
    const TrGameState *match = tr_world_state(world_of(p));
    advance(p, 3);
    assert_near(match->elapsed, 0);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_PLAYING);
    advance(p, 6);
    tr_world_set_paused(world_of(p), true);
    advance(p, 2);
    tr_world_set_paused(world_of(p), false);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_OVER);
    advance(p, 4);
    assert_near(match->elapsed, 6 * STEP);
    assert_near(tr_world_time(world_of(p)), 13 * STEP);
    assert_near(tr_engine_time(p->engine), 15 * STEP);
    assert_int_equal(tr_engine_frame(p->engine), 15);
}

TEST(controllers_tick_in_the_order_they_were_added_and_before_any_actor, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    tr_game_mode_add_player(mode_of(p), .name = "ada", .index = 5, .no_pawn = true);
    add_bot(p, "bot");
    add_human(p, "bea");
    advance_afresh(p, 1);
    assert_log(p, "ada.tick bot.tick bea.tick a.tick mode.tick");
}

TEST(actors_and_pawns_tick_in_spawn_order_each_followed_by_its_components, probe) {
    Probe *p = *state;
    Wagon *a = spawn(p, Wagon, "a");
    spawn(p, Body, "b");
    spawn(p, Cart, "c");
    attach_part(a, "extra");
    advance_afresh(p, 1);
    assert_log(p, "a.tick a/wheel.tick a/door.tick a/aerial.tick a/extra.tick b.tick c.tick c/wheel.tick c/door.tick "
                  "mode.tick");
}

TEST(spawn_order_holds_when_memory_is_reused, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    spawn(p, Thing, "b");
    tr_actor_destroy(a);
    advance(p, 1);
    spawn(p, Thing, "c");
    advance_afresh(p, 1);
    assert_log(p, "b.tick c.tick mode.tick");
}

TEST(a_tick_gets_the_delta_in_seconds_and_the_clock_can_be_swapped_between_frames, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    advance(p, 1);
    assert_near(a->dt, STEP);
    tr_engine_set_clock(p->engine, tr_clock_constant(0.25));
    advance(p, 1);
    assert_near(a->dt, 0.25);
    assert_near(a->door.dt, 0.25);
    assert_near(tr_world_time(world_of(p)), STEP + 0.25);
}

TEST(an_explicit_step_of_zero_runs_frames_of_no_length, probe) {
    Probe *p = *state;
    tr_engine_destroy(p->engine);
    p->engine = tr_engine_create(&probe_game, .step = 0, .user = p);
    assert_true(tr_engine_initialize(p->engine));
    advance_afresh(p, 2);
    assert_log(p, "mode.tick mode.tick");
    assert_true(tr_engine_time(p->engine) == 0);
}

static void count_line(const char *line, void *p) {
    record(p, NULL, "traced");
}

TEST(a_traced_frame_makes_the_same_calls, probe) {
    Probe *p = *state;
    tr_engine_destroy(p->engine);
    p->engine = tr_engine_create(&probe_game, .on_trace = count_line, .user = p);
    assert_true(tr_engine_initialize(p->engine));
    Wagon *a = spawn(p, Wagon, "a");
    a->wheel.enabled = false;
    attach_part(a, "extra");
    once(p, "a.tick", do_detach, &a->door);
    advance_afresh(p, 1);
    assert_log(p, "traced a.tick traced a/door.end_play(destroyed) traced a/aerial.tick traced a/extra.tick "
                  "traced mode.tick");
}

TEST(time_is_kept_in_doubles, probe) {
    Probe *p = *state;
    tr_engine_set_clock(p->engine, tr_clock_constant(1e8));
    advance(p, 1);
    tr_engine_set_clock(p->engine, tr_clock_constant(0.001));
    advance(p, 1);
    assert_near(tr_engine_time(p->engine), 1e8 + 0.001);
    assert_near(tr_world_time(world_of(p)), 1e8 + 0.001);
}

TEST(a_paused_frame_skips_controllers_actors_timers_and_the_mode, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    thing_ring_after(spawn(p, Cart, "a"), 0, "now");
    tr_world_set_paused(world_of(p), true);
    advance_afresh(p, 2);
    assert_log(p, "");
    assert_true(tr_world_paused(world_of(p)));
}

TEST(tick_when_paused_ticks_controllers_and_actors_with_their_components_and_the_real_delta, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    Human *bea = add_human(p, "bea");
    spawn(p, Thing, "a");
    Cart *menu = spawn(p, Cart, "menu");
    assert_false(menu->tick_when_paused);
    bea->tick_when_paused = menu->tick_when_paused = true;
    tr_world_set_paused(world_of(p), true);
    advance_afresh(p, 1);
    assert_log(p, "bea.tick menu.tick menu/wheel.tick menu/door.tick");
    assert_near(bea->dt, STEP);
    assert_near(menu->dt, STEP);
    assert_near(menu->wheel.dt, STEP);
}

TEST(a_frame_that_pauses_runs_to_its_end, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    spawn(p, Thing, "b");
    once(p, "a.tick", do_pause, NULL);
    advance_afresh(p, 2);
    assert_log(p, "a.tick b.tick mode.tick");
}

TEST(a_frame_that_resumes_stays_paused_to_its_end, probe) {
    Probe *p = *state;
    spawn(p, Thing, "menu")->tick_when_paused = true;
    spawn(p, Thing, "b");
    tr_world_set_paused(world_of(p), true);
    once(p, "menu.tick", resume, NULL);
    advance_afresh(p, 2);
    assert_log(p, "menu.tick menu.tick b.tick mode.tick");
}

TEST(a_paused_frame_still_tears_down_and_travels, probe) {
    Probe *p = *state;
    tr_world_set_paused(world_of(p), true);
    tr_actor_destroy(spawn(p, Thing, "a"));
    level_other_open(world_of(p));
    advance_afresh(p, 1);
    assert_log_of(p, "Destroyed WorldOpened", "ActorDestroyed(a) WorldOpened(other)");
}
