// Every OverlapBegin gets exactly one OverlapEnd.
#include "range.h"
#include "support/allocations.h"

#include <troupe/snapshot.h>

// Gives the second of two balls whose overlap has begun.
static Body *open_overlap(void) {
    add_ball(0, IGNORE);
    Body *second = add_ball(1, OVERLAP);
    assert_step("Begin(1,2)");
    return second;
}

static void detach_hull(Body *body) {
    tr_actor_detach(body, &body->hull);
}

static void give_up(Body *body) {
    tr_fail(body, "gave up");
}

TEST(an_overlap_begins_once_and_ends_when_the_pair_separates, range) {
    range.logs_methods = true;
    add_ball(0, OVERLAP);
    Body *body = add_ball(1, OVERLAP);
    assert_step("Begin(1,2) begin(1,2) begin(2,1)");
    assert_vec3(range.told[1].normal, -1, 0, 0);
    assert_step("");
    body->transform.position.x = 2;
    assert_step("End(1,2) end(1,2) end(2,1)");
    assert_true(range.told[2].collider == &body->hull && range.told[1].other_collider == &body->hull);
    assert_step("");
    body->transform.position.x = 1;
    assert_step("Begin(1,2) begin(1,2) begin(2,1)");
}

TEST(an_overlap_ends_when_the_pair_starts_to_block_or_to_ignore, range) {
    Body *body = open_overlap();
    tr_collider_set_response(&body->hull, CHANNEL_DEFAULT, BLOCK);
    assert_step("Hit(1,2) End(1,2)");
    tr_collider_set_response(&body->hull, CHANNEL_DEFAULT, OVERLAP);
    assert_step("Begin(1,2)");
    tr_collider_set_response(&body->hull, CHANNEL_DEFAULT, IGNORE);
    assert_step("End(1,2)");
}

TEST(an_overlap_ends_when_a_collider_stops_taking_part, range) {
    Body *body = open_overlap();
    body->hull.enabled = false;
    assert_step("End(1,2)");
    body->hull.enabled = true;
    assert_step("Begin(1,2)");
    body->transform.position.z = NAN;
    assert_step("End(1,2)");
}

TEST(a_frames_ends_come_after_its_hits_and_begins, range) {
    open_overlap()->transform.position.x = -50;
    add_ball(10, OVERLAP);
    add_ball(11, OVERLAP);
    add_ball(20, BLOCK);
    add_ball(21, BLOCK);
    assert_step("Begin(3,4) Hit(5,6) End(1,2)");
}

TEST(each_pair_of_colliders_has_its_own_overlap, range) {
    Body *body = open_overlap();
    add_sensor(body, OVERLAP);
    assert_step("Begin(1,2)");
    body->hull.enabled = false;
    assert_step("End(1,2)");
    assert_ptr_equal(range.reports.items[2].collider_b, &body->hull);
}

TEST(a_paused_frame_has_no_pass_and_keeps_overlaps_open, range) {
    Body *body = open_overlap();
    body->tick_when_paused = true;
    body->transform.position.x = 50;
    add_ball(51, BLOCK);
    tr_world_set_paused(range.world, true);
    assert_step("");
    tr_world_set_paused(range.world, false);
    assert_step("Hit(2,3) End(1,2)");
}

TEST(detach_ends_overlaps_at_once_and_before_end_play, range) {
    add_ball(0, IGNORE);
    Body *body = add_ball(1, IGNORE);
    Sensor *sensor = add_sensor(body, OVERLAP);
    assert_step("Begin(1,2)");
    range.logs_methods = range.logs_steps = true;
    tr_actor_detach(body, sensor);
    assert_log("End(1,2) end(1,2) end(2,1) sensor_end_play");
    assert_step("mode");
}

TEST(detaching_from_a_begin_handler_ends_the_overlap_after_both_have_heard_it_begin, range) {
    range.logs_methods = true;
    add_ball(0, OVERLAP);
    when("begin(1,2)", detach_hull, add_ball(1, OVERLAP));
    assert_step("Begin(1,2) begin(1,2) begin(2,1) End(1,2) end(1,2) end(2,1)");
    assert_step("");
}

TEST(detaching_from_an_end_handler_does_not_end_the_overlap_twice, range) {
    Body *body = open_overlap();
    body->transform.position.x = 50;
    when("End(1,2)", detach_hull, body);
    assert_step("End(1,2)");
    assert_step("");
}

TEST(a_pair_is_dropped_if_an_earlier_handler_detached_either_collider, range) {
    add_ball(0, BLOCK);
    add_ball(1.5F, IGNORE);
    when("Hit(1,2)", detach_hull, add_ball(3, OVERLAP));
    assert_step("Hit(1,2)");
    assert_step("Hit(1,2)");
}

TEST(a_destroyed_actor_is_out_of_the_pass_and_its_overlaps_end_first_in_its_teardown, range) {
    Body *body = open_overlap();
    add_sensor(body, BLOCK);
    range.logs_methods = range.logs_steps = true;
    destroy(body);
    assert_log("");
    assert_step("mode End(1,2) end(1,2) end(2,1) sensor_end_play end_play");
    assert_step("mode");
}

TEST(an_overlap_ends_once_when_both_actors_are_destroyed, range) {
    destroy(open_overlap());
    destroy(tr_world_find(range.world, Body));
    assert_step("End(1,2)");
}

TEST(an_actor_destroyed_as_its_overlap_begins_gets_the_end_in_that_frame, range) {
    add_ball(0, OVERLAP);
    when("Begin(1,2)", destroy, add_ball(1, OVERLAP));
    assert_step("Begin(1,2) End(1,2)");
}

TEST(an_actor_destroyed_in_a_paused_world_ends_its_overlaps, range) {
    destroy(open_overlap());
    tr_world_set_paused(range.world, true);
    assert_step("End(1,2)");
}

TEST(overlaps_end_after_world_closing_and_before_anything_ends_play, range) {
    open_overlap();
    range.logs_methods = range.logs_steps = true;
    level_empty_open(range.world);
    assert_step("mode closing End(1,2) end(1,2) end(2,1) end_play end_play");
    assert_step("mode");
}

TEST(destroying_the_engine_ends_open_overlaps, range) {
    open_overlap();
    tr_engine_destroy(range.engine);
    range.engine = NULL;
    assert_log("End(1,2)");
}

TEST(a_failure_finishes_its_pair_and_starts_no_other, range) {
    range.logs_methods = range.logs_steps = true;
    when("hit(1,2)", give_up, add_ball(0, BLOCK));
    add_ball(1.5F, IGNORE);
    add_ball(3, OVERLAP);
    assert_false(tr_engine_advance(range.engine, 1));
    assert_log("Hit(1,2) hit(1,2) hit(2,1)");
    assert_string_equal(tr_engine_error(range.engine)->method, "hit");
    assert_int_equal(tr_engine_error(range.engine)->actor_id, 1);
    range.logs_methods = false;
    assert_step("Hit(1,2) Begin(2,3) mode");
}

TEST(an_end_that_a_failure_held_back_comes_in_the_next_frame, range) {
    open_overlap()->transform.position.x = -50;
    add_ball(10, OVERLAP);
    when("Begin(3,4)", give_up, add_ball(11, OVERLAP));
    assert_false(tr_engine_advance(range.engine, 1));
    assert_log("Begin(3,4)");
    assert_step("End(1,2)");
}

TEST(a_failure_before_the_pass_skips_it_but_teardown_still_ends_overlaps, range) {
    Body *doomed = open_overlap();
    Body *clock = add_ball(10, BLOCK);
    add_ball(11, BLOCK);
    range.logs_steps = true;
    body_ring_after(clock, 0);
    when("timer", give_up, clock);
    destroy(doomed);
    assert_false(tr_engine_advance(range.engine, 1));
    assert_log("timer End(1,2) end_play");
}

TEST(overlaps_allocate_nothing_once_warm_after_a_restore_across_levels, range) {
    for (int i = 0; i < 4; i++) {
        add_ball(0, OVERLAP);
    }
    step();
    TrSnapshot *snapshot = tr_snapshot_create(range.engine);
    assert_true(tr_snapshot_take(snapshot));
    tr_world_open(range.world, LEVEL_EMPTY);
    step();
    assert_true(tr_snapshot_restore(snapshot));
    tr_snapshot_destroy(snapshot);
    assert_true(tr_engine_advance(range.engine, 3));
    bytes_allocated = 0;
    assert_true(tr_engine_advance(range.engine, 10));
    assert_int_equal(bytes_allocated, 0);
}
