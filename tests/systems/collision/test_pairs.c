// Which colliders pair, and what is said of them.
#include "range.h"

// How deep a ball of radius 1 at `position` is in the bodies so far; 0 if it is clear of them.
static float depth_at(float x, float y, float z) {
    Body *ball = add_body(tr_sphere(1), tr_vec3(x, y, z), BLOCK);
    range.reports.count = 0;
    step();
    destroy(ball);
    return range.reports.count ? range.reports.items[0].depth : 0;
}

TEST(a_new_collider_is_a_unit_box_on_the_default_channel_that_ignores_everything, range) {
    Body *body = tr_world_spawn(range.world, Body);
    tr_world_spawn(range.world, Body);
    assert_int_equal(body->hull.channel, CHANNEL_DEFAULT);
    assert_int_equal(tr_collider_response(&body->hull, CHANNEL_WALL), IGNORE);
    assert_step("");
    assert_near(depth_at(1.25F, 0, 0), 0.25F);
}

TEST(a_shape_is_centred_on_its_colliders_world_transform, range) {
    Body *body = add_body(tr_box(tr_vec3(2, 2, 6)), tr_vec3(10, 0, 0), IGNORE);
    body->hull.offset.position = tr_vec3(0, 0, -5);
    body->transform.rotation = tr_quat_from_euler(GLM_PI_2f, 0, 0);
    assert_near(depth_at(1.25F, 0, 0), 0.25F);
    assert_near(depth_at(5, 0, 1.5F), 0.5F);
    assert_near(depth_at(10, 0, 0), 0);
}

TEST(a_box_scales_by_magnitude_on_each_axis, range) {
    add_body(tr_box(tr_vec3(2, 2, 2)), tr_vec3(0, 0, 0), IGNORE)->transform.scale = tr_vec3(-2, 3, 4);
    assert_near(depth_at(2.75F, 0, 0), 0.25F);
    assert_near(depth_at(0, 3.75F, 0), 0.25F);
    assert_near(depth_at(0, 0, 4.75F), 0.25F);
}

TEST(a_radius_scales_by_the_largest_axis, range) {
    add_ball(0, IGNORE)->transform.scale = tr_vec3(1, 2, -3);
    assert_near(depth_at(3.75F, 0, 0), 0.25F);
}

TEST(a_capsules_height_is_its_cylinder_along_y_and_scales_by_y, range) {
    add_body(tr_capsule(0.5F, 4), tr_vec3(0, 0, 0), IGNORE)->transform.scale = tr_vec3(4, -2, 1);
    assert_near(depth_at(0, 6.75F, 0), 0.25F);
    assert_near(depth_at(0, 4, 2.75F), 0.25F);
}

TEST(every_shape_meets_a_mesh, range) {
    add_floor(0, BLOCK);
    add_body(tr_sphere(1), tr_vec3(-5, 0.75F, 0), IGNORE);
    add_body(tr_box(tr_vec3(2, 2, 2)), tr_vec3(0, 0.75F, 5), IGNORE);
    add_body(tr_capsule(0.5F, 1), tr_vec3(5, 0.75F, 0), IGNORE);
    assert_step("Hit(1,2) Hit(1,3) Hit(1,4)");
    for (int i = 0; i < 3; i++) {
        assert_vec3(range.reports.items[i].normal, 0, 1, 0);
        assert_near(range.reports.items[i].depth, 0.25F);
    }
}

TEST(a_shape_with_no_volume_takes_no_part, range) {
    add_ball(0, BLOCK);
    add_body(tr_sphere(0), tr_vec3(0, 0, 0), BLOCK);
    add_body(tr_capsule(0, 1), tr_vec3(0, 0, 0), BLOCK);
    add_body(tr_box(tr_vec3(1, 0, 1)), tr_vec3(0, 0, 0), BLOCK);
    add_body(tr_box(tr_vec3(1, 1, 1)), tr_vec3(0, 0, 0), BLOCK)->transform.scale.z = 0;
    add_body((TrShape){.kind = TR_SHAPE_MESH}, tr_vec3(0, 0, 0), BLOCK);
    assert_step("");
}

TEST(a_transform_that_is_not_finite_takes_no_part, range) {
    add_ball(0, BLOCK);
    add_ball(NAN, BLOCK);
    add_ball(0, BLOCK)->transform.rotation.w = NAN;
    add_ball(0, BLOCK)->transform.scale.y = INFINITY;
    add_ball(0, BLOCK)->hull.offset.scale.z = NAN;
    assert_step("");
}

TEST(touching_is_not_intersecting, range) {
    add_ball(0, BLOCK);
    add_ball(2, BLOCK);
    add_body(tr_box(tr_vec3(2, 2, 2)), tr_vec3(4, 0, 0), BLOCK);
    add_body(tr_box(tr_vec3(2, 2, 2)), tr_vec3(6, 0, 0), BLOCK);
    add_floor(-1, BLOCK);
    assert_step("");
}

TEST(a_pair_takes_the_stronger_of_its_two_answers, range) {
    const char *expected[] = {[IGNORE] = "", [OVERLAP] = "Begin(1,2)", [BLOCK] = "Hit(1,2)"};
    for (TrResponse first = IGNORE; first <= BLOCK; first++) {
        for (TrResponse second = IGNORE; second <= BLOCK; second++) {
            range_close(state);
            range_open(state);
            Body *ship = add_ball(0, IGNORE);
            Body *wall = add_ball(1, IGNORE);
            ship->hull.channel = CHANNEL_SHIP;
            wall->hull.channel = CHANNEL_WALL;
            tr_collider_set_response(&ship->hull, CHANNEL_WALL, first);
            tr_collider_set_response(&wall->hull, CHANNEL_SHIP, second);
            assert_step(expected[first > second ? first : second]);
        }
    }
}

TEST(an_answer_is_for_one_channel, range) {
    add_ball(0, BLOCK)->hull.channel = CHANNEL_SHIP;
    add_ball(1, BLOCK)->hull.channel = CHANNEL_WALL;
    assert_step("");
}

TEST(shapes_channels_and_responses_come_from_the_schema, range) {
    level_harbour_open(range.world);
    step();
    assert_step("Hit(1,2) Begin(1,3) Hit(1,4)");
}

TEST(two_colliders_of_one_actor_never_pair, range) {
    add_sensor(add_ball(0, BLOCK), BLOCK);
    assert_step("");
}

TEST(a_collider_can_ignore_one_actor, range) {
    Body *shooter = add_ball(0, BLOCK);
    Body *shot = add_ball(1.5F, BLOCK);
    Body *target = add_ball(3, BLOCK);
    tr_collider_ignore(&shot->hull, shooter);
    assert_step("Hit(2,3)");
    tr_collider_ignore(&shot->hull, target);
    assert_step("Hit(1,2)");
    tr_collider_ignore(&shot->hull, NULL);
    assert_step("Hit(1,2) Hit(2,3)");
}

TEST(the_pass_reads_the_fields_as_they_stand_even_of_a_fixed_collider, range) {
    for (int fixed = 0; fixed < 2; fixed++) {
        range_close(state);
        range_open(state);
        Body *body = add_ball(0, IGNORE);
        Body *other = add_ball(1, IGNORE);
        body->hull.fixed = other->hull.fixed = fixed;
        assert_step("");
        tr_collider_set_response(&body->hull, CHANNEL_WALL, BLOCK);
        other->hull.channel = CHANNEL_WALL;
        assert_step("Hit(1,2)");
        other->hull.enabled = false;
        assert_step("");
        other->hull.enabled = true;
        assert_step("Hit(1,2)");
        other->hull.ignored = tr_ref(TrActor, body);
        assert_step("");
    }
}

TEST(a_blocking_pair_hits_every_frame_and_nothing_moves, range) {
    Body *a = add_ball(0, BLOCK);
    Body *b = add_ball(1.5F, BLOCK);
    assert_step("Hit(1,2)");
    assert_step("Hit(1,2)");
    assert_true(a->transform.position.x == 0 && b->transform.position.x == 1.5F);
}

TEST(a_hit_has_the_normal_from_a_to_b_the_depth_and_a_shared_point, range) {
    Body *a = add_ball(1.5F, BLOCK);
    Body *b = add_ball(0, BLOCK);
    assert_step("Hit(1,2)");
    Report hit = range.reports.items[0];
    assert_true(hit.collider_a == &a->hull && hit.collider_b == &b->hull);
    assert_vec3(hit.normal, -1, 0, 0);
    assert_near(hit.depth, 0.5F);
    assert_true(hit.point.x >= 0.5F && hit.point.x <= 1 && hit.point.y == 0 && hit.point.z == 0);
}

TEST(the_event_comes_first_and_then_each_actor_is_told_the_way_out, range) {
    range.logs_methods = true;
    Body *a = add_ball(0, BLOCK);
    Body *b = add_ball(1.5F, BLOCK);
    assert_step("Hit(1,2) hit(1,2) hit(2,1)");
    assert_true(range.told[1].collider == &a->hull && range.told[1].other_collider == &b->hull);
    assert_true(range.told[2].collider == &b->hull && range.told[2].other_collider == &a->hull);
    assert_vec3(range.told[1].normal, -1, 0, 0);
    assert_vec3(range.told[2].normal, 1, 0, 0);
    assert_near(range.told[1].depth, 0.5F);
    assert_near(range.told[2].depth, 0.5F);
}

TEST(pairs_come_by_spawn_order_and_then_attachment_order, range) {
    Body *first = add_ball(0.2F, BLOCK);
    add_ball(0.1F, BLOCK);
    add_ball(0, BLOCK);
    const TrColliderComponent *late = tr_as(TrColliderComponent, add_sensor(first, BLOCK));
    assert_step("Hit(1,2) Hit(1,2) Hit(1,3) Hit(1,3) Hit(2,3)");
    assert_true(range.reports.items[0].collider_a == &first->hull && range.reports.items[1].collider_a == late);
}

static void move_away(Body *body) {
    body->transform.position.y = 100;
}

TEST(the_pass_finds_all_pairs_before_it_calls_anything, range) {
    add_ball(0, BLOCK);
    add_ball(1.5F, BLOCK);
    when("Hit(1,2)", move_away, add_ball(3, BLOCK));
    assert_step("Hit(1,2) Hit(2,3)");
    assert_step("Hit(1,2)");
}

static void spawn_a_crowd(Body *unused) {
    for (int i = 0; i < 500; i++) {
        add_ball(0, IGNORE);
    }
    assert_int_equal(tr_world_overlaps(range.world, tr_sphere(0.1F), tr_vec3(0, 0, 0), TR_QUAT_IDENTITY, NULL, 0), 501);
}

TEST(a_handler_may_spawn_and_query_and_what_it_spawns_waits_for_the_next_pass, range) {
    add_ball(0, BLOCK);
    add_ball(1.5F, BLOCK);
    add_ball(3, BLOCK);
    when("Hit(1,2)", spawn_a_crowd, NULL);
    assert_step("Hit(1,2) Hit(2,3)");
}

TEST(a_pair_is_dropped_if_an_earlier_handler_destroyed_either_actor, range) {
    add_ball(0, BLOCK);
    when("Hit(1,2)", destroy, add_ball(1.5F, BLOCK));
    add_ball(3, OVERLAP);
    add_ball(4.5F, OVERLAP);
    assert_step("Hit(1,2) Begin(3,4)");
}

TEST(both_actors_are_told_even_if_the_pairs_own_handler_destroys_one, range) {
    range.logs_methods = true;
    add_ball(0, BLOCK);
    when("hit(1,2)", destroy, add_ball(1, BLOCK));
    assert_step("Hit(1,2) hit(1,2) hit(2,1)");
    when("Hit(1,3)", destroy, add_ball(1, BLOCK));
    assert_step("Hit(1,3) hit(1,3) hit(3,1)");
}

TEST(the_pass_runs_after_timers_and_before_the_mode, range) {
    range.logs_steps = true;
    body_ring_after(add_ball(0, BLOCK), 0);
    add_ball(1, BLOCK);
    assert_step("timer Hit(1,2) mode");
}

TEST(turning_off_ticks_does_not_turn_off_collision, range) {
    add_ball(0, BLOCK)->tick_enabled = false;
    add_ball(1, BLOCK);
    assert_step("Hit(1,2)");
}

TEST(an_actor_that_is_not_spawned_and_a_collider_that_is_not_attached_take_no_part, range) {
    Body *body = add_ball(0, BLOCK);
    tr_world_create(range.world, Body);
    tr_component_create(add_ball(5, BLOCK), Sensor)->shape = tr_sphere(50);
    assert_int_equal(tr_actor_overlaps(body, NULL, 0), 0);
    assert_step("");
}
