// Timers: when they fire, in what order, and with what.
#include "probe.h"

static void set_for_a_second(Probe *p, void *thing) {
    thing_ring_after(thing, 1, "second");
}

static void set_for_now(Probe *p, void *thing) {
    thing_ring_after(thing, 0, "again");
}

static void spawn_created(Probe *p, void *actor) {
    tr_actor_spawn(actor);
}

static void clear(Probe *p, void *timer) {
    tr_world_clear_timer(world_of(p), *(TrTimer *)timer);
}

static Thing *quiet_thing(Probe *p, const char *label) {
    Thing *thing = spawn(p, Thing, label);
    thing->tick_enabled = false;
    return thing;
}

TEST(at_60_hz_a_one_second_timer_set_in_frame_n_fires_in_frame_n_plus_60, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    for (uint64_t wait = 0; wait < 2000; wait += 397) {
        advance(p, wait);
        unhook(p);
        once(p, "mode.tick", set_for_a_second, a);
        advance_afresh(p, 60);
        assert_log_of(p, "ring", "");
        advance(p, 1);
        assert_log_of(p, "ring", "a.ring(second)");
    }
}

TEST(a_timer_is_due_within_ten_microseconds_of_its_deadline, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    thing_ring_after(a, STEP + 11e-6, "late");
    thing_ring_after(a, STEP + 9e-6, "due");
    advance_afresh(p, 2);
    assert_log(p, "a.ring(due) mode.tick a.ring(late) mode.tick");
}

TEST(timers_count_world_time_so_a_pause_holds_them, probe) {
    Probe *p = *state;
    TrTimer timer = thing_ring_after(quiet_thing(p, "a"), 3 * STEP, "x");
    advance(p, 1);
    tr_world_set_paused(world_of(p), true);
    advance(p, 10);
    assert_near(tr_world_timer_remaining(world_of(p), timer), 2 * STEP);
    tr_world_set_paused(world_of(p), false);
    advance_afresh(p, 3);
    assert_log(p, "mode.tick a.ring(x) mode.tick mode.tick");
    assert_false(tr_world_timer_active(world_of(p), timer));
}

TEST(timers_due_in_a_frame_fire_as_scheduled_and_not_by_deadline, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    Thing *b = quiet_thing(p, "b");
    tr_world_clear_timer(world_of(p), thing_ring_after(a, 0, "cleared"));
    thing_ring_after(b, 0.015, "1");
    thing_ring_after(a, 0.010, "2");
    thing_ring_after(b, -5, "3");
    advance(p, 1);
    assert_log_of(p, "ring", "b.ring(1) a.ring(2) b.ring(3)");
}

TEST(a_repeating_timer_keeps_its_place, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    thing_ring_after(a, 2 * STEP, "before");
    thing_ring_every(a, STEP, "each");
    thing_ring_after(a, 2 * STEP, "after");
    advance(p, 2);
    assert_log_of(p, "ring", "a.ring(each) a.ring(before) a.ring(each) a.ring(after)");
}

TEST(a_repeating_timer_fires_once_for_each_period_crossed_and_does_not_drift, probe) {
    Probe *p = *state;
    tr_engine_set_clock(p->engine, tr_clock_constant(0.35));
    thing_ring_every(quiet_thing(p, "a"), 0.1, "x");
    advance(p, 1);
    assert_int_equal(times_logged(p, "ring"), 3);
    advance(p, 1);
    assert_int_equal(times_logged(p, "ring"), 7);
    advance(p, 98);
    assert_int_equal(times_logged(p, "ring"), 350);
}

TEST(a_period_of_zero_or_less_fires_once_a_frame, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    thing_ring_every(a, 0, "zero");
    thing_ring_every(a, -1, "less");
    advance(p, 2);
    assert_log_of(p, "ring", "a.ring(zero) a.ring(less) a.ring(zero) a.ring(less)");
}

TEST(a_timer_scheduled_by_a_tick_can_fire_that_frame_but_one_scheduled_by_a_timer_waits, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    once(p, "a.tick", set_for_now, SELF);
    always(p, "a.ring", set_for_now, SELF);
    advance_afresh(p, 2);
    assert_log(p, "a.tick a.ring(again) mode.tick a.tick a.ring(again) mode.tick");
}

TEST(seconds_that_are_not_finite_are_an_error, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    assert_false(tr_world_timer_active(world_of(p), thing_ring_after(a, NAN, "x")));
    assert_misuse(p);
    thing_ring_every(a, INFINITY, "x");
    assert_misuse(p);
    thing_ring_after(a, -INFINITY, "x");
    assert_misuse(p);
    assert_log_of(p, "ring", "");
}

TEST(clearing_a_finished_or_unknown_timer_leaves_the_others_alone, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    TrTimer finished = thing_ring_after(a, 0, "first");
    advance(p, 1);
    thing_ring_after(a, 0, "second");
    tr_world_clear_timer(world_of(p), finished);
    tr_world_clear_timer(world_of(p), (TrTimer){0});
    advance(p, 1);
    assert_log_of(p, "ring", "a.ring(first) a.ring(second)");
}

TEST(a_timer_of_a_closed_level_names_none_in_the_next, probe) {
    Probe *p = *state;
    TrTimer old = thing_ring_after(quiet_thing(p, "a"), 5, "old");
    level_other_open(world_of(p));
    advance(p, 1);
    thing_ring_after(quiet_thing(p, "b"), 0, "new");
    assert_false(tr_world_timer_active(world_of(p), old));
    tr_world_clear_timer(world_of(p), old);
    advance(p, 1);
    assert_log_of(p, "ring", "b.ring(new)");
}

TEST(a_firing_timer_can_clear_itself_and_one_that_is_also_due, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    TrTimer firing = thing_ring_every(a, STEP / 4, "firing");
    TrTimer due = thing_ring_after(a, 0, "due");
    once(p, "a.ring", clear, &firing);
    once(p, "a.ring", clear, &due);
    advance(p, 2);
    assert_log_of(p, "ring", "a.ring(firing)");
}

TEST(a_timer_dies_with_its_owner, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Cart *b = spawn(p, Cart, "b");
    Human *ada = add_human(p, "ada");
    TrTimer timer = thing_ring_every(a, STEP / 4, "x");
    part_ring_every(&a->wheel, 0);
    part_ring_every(&b->wheel, 0);
    part_ring_after(&b->door, 0);
    human_ring_every(ada, 0);
    once(p, "a.ring", do_destroy, SELF);
    tr_actor_detach(b, &b->wheel);
    tr_game_mode_remove_controller(mode_of(p), ada);
    advance(p, 2);
    assert_log_of(p, "ring", "a.ring(x) b/door.ring");
    assert_false(tr_world_timer_active(world_of(p), timer));
}

TEST(a_timer_waits_for_its_owner_to_join_the_world, probe) {
    Probe *p = *state;
    Thing *never = tr_world_create(world_of(p), Thing);
    Thing *late = tr_world_create(world_of(p), Thing);
    thing_ring_after(never, 0, "never");
    thing_ring_after(late, 0, "late");
    part_ring_after(tr_component_create(quiet_thing(p, "a"), Part), 0);
    once(p, "mode.tick", spawn_created, late);
    advance_afresh(p, 2);
    assert_log_of(p, "ring begin_play", "thing.begin_play thing.ring(late)");
}

TEST(an_object_argument_that_has_died_arrives_as_null, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    Cart *b = spawn(p, Cart, "b");
    thing_greet_every(a, 0, b);
    advance(p, 1);
    tr_actor_destroy(b);
    advance(p, 1);
    spawn(p, Cart, "c");
    advance(p, 1);
    assert_log_of(p, "greet", "a.greet(b) a.greet(none) a.greet(none)");
}

TEST(a_timer_copies_its_arguments, probe) {
    Probe *p = *state;
    Thing *a = quiet_thing(p, "a");
    char word[] = "kept";
    thing_ring_after(a, 0, word);
    memset(word, 'x', strlen(word));
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    tr_string_set(&bag->cargo.title, "rum");
    tr_list_push(&bag->cargo.marks, "dark");
    thing_deliver_after(a, 2 * STEP, bag->cargo);
    thing_deliver_after(a, 1000, bag->cargo);
    tr_actor_destroy(bag);
    advance(p, 2);
    assert_log_of(p, "ring deliver", "a.ring(kept) a.deliver(rum,12,dark)");
}

TEST(a_timer_calls_the_override, probe) {
    Probe *p = *state;
    thing_ring_after(spawn(p, Wagon, "a"), 0, "x");
    advance(p, 1);
    assert_log_of(p, "ring", "a.ring_loudly(x)");
}

static void set_many(Probe *p, void *thing) {
    for (int i = 0; i < 300; i++) {
        thing_ring_after(thing, 0, "many");
    }
}

TEST(a_firing_timer_can_schedule_many, probe) {
    Probe *p = *state;
    thing_ring_every(quiet_thing(p, "a"), STEP / 2, "each");
    once(p, "a.ring", set_many, SELF);
    advance(p, 2);
    assert_int_equal(times_logged(p, "(each)"), 4);
    assert_int_equal(times_logged(p, "(many)"), 300);
}

// Before the teardown, which would fill the log.
static void expect_rings(Probe *p, void *expected) {
    assert_log_of(p, "ring", expected);
}

TEST(hundreds_of_timers_fire_as_scheduled_among_those_of_the_dead, probe) {
    Probe *p = *state;
    char expected[sizeof p->log] = "";
    Thing *a = quiet_thing(p, "a");
    for (size_t i = 0, used = 0; i < 400; i++) {
        char word[24];
        snprintf(word, sizeof word, "%zu", i);
        used += (size_t)snprintf(expected + used, sizeof expected - used, "%sa.ring(%zu)", i ? " " : "", i);
        thing_ring_after(a, STEP * tr_world_random(world_of(p)), word);
        Thing *doomed = spawn(p, Thing, "b");
        thing_ring_after(doomed, (double)(i % 2) * 1000, "never");
        tr_actor_destroy(doomed);
    }
    once(p, "mode.tick", expect_rings, expected);
    advance_afresh(p, 1);
    assert_null(p->hooks[0].word);
}
