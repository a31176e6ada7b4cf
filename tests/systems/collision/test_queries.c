// Overlap queries, rays, sweeps and their filters; and colliders that are fixed.
#include "range.h"

#include <string.h>

#define ORIGIN tr_vec3(0, 0, 0)
#define RAY(...) tr_world_raycast(range.world, ORIGIN, TR_RIGHT, __VA_ARGS__)

static uint64_t id_of(TrQueryHit hit) {
    return hit.actor ? hit.actor->id : 0;
}

static TrQueryHit sweep_ball(vec3s from, vec3s move) {
    return tr_world_sweep(range.world, tr_sphere(1), from, TR_QUAT_IDENTITY, move);
}

TEST(an_actors_overlaps_leave_out_its_own_colliders_and_point_the_way_out, range) {
    Body *left = add_ball(-1.5F, IGNORE);
    Body *body = add_ball(0, IGNORE);
    Body *right = add_ball(1.75F, IGNORE);
    add_sensor(body, IGNORE)->shape = tr_sphere(0.1F);
    TrContact found[4];
    assert_int_equal(tr_actor_overlaps(body, found, 4), 2);
    assert_true(found[0].other_collider == &left->hull && found[0].collider == &body->hull);
    assert_ptr_equal(found[1].other, right);
    assert_vec3(found[0].normal, 1, 0, 0);
    assert_vec3(found[1].normal, -1, 0, 0);
    assert_near(found[1].depth, 0.25F);
    assert_log("");
}

TEST(a_shape_at_a_pose_counts_all_and_keeps_the_first, range) {
    add_ball(3.5F, IGNORE);
    add_ball(-3.5F, IGNORE);
    TrContact found[2] = {0};
    versors lying = tr_quat_from_euler(0, 0, GLM_PI_2f);
    assert_int_equal(tr_world_overlaps(range.world, tr_capsule(1, 4), ORIGIN, TR_QUAT_IDENTITY, found, 1), 0);
    assert_int_equal(tr_world_overlaps(range.world, tr_capsule(1, 4), ORIGIN, lying, found, 1), 2);
    assert_true(found[0].other->id == 1 && !found[0].collider && !found[1].other);
    assert_vec3(found[0].normal, -1, 0, 0);
    assert_near(found[0].depth, 0.5F);
}

TEST(a_ray_gives_the_nearest_hit_within_its_distance, range) {
    add_ball(9, IGNORE);
    Body *near = add_ball(5, IGNORE);
    add_ball(-3, IGNORE);
    TrQueryHit hit = tr_world_raycast(range.world, ORIGIN, tr_vec3(7, 0, 0), INFINITY);
    assert_true(hit.collider == &near->hull && id_of(hit) == 2 && !hit.started_inside);
    assert_near(hit.distance, 4);
    assert_vec3(hit.point, 4, 0, 0);
    assert_vec3(hit.normal, -1, 0, 0);
    assert_null(RAY(3.9F).actor);
}

TEST(all_hits_come_by_distance_and_ties_by_spawn_order, range) {
    add_ball(9, IGNORE);
    add_ball(5, IGNORE);
    add_ball(5, IGNORE);
    TrQueryHit hits[3] = {0};
    assert_int_equal(tr_world_raycast_all(range.world, ORIGIN, TR_RIGHT, 100, hits, 2), 3);
    assert_true(id_of(hits[0]) == 2 && id_of(hits[1]) == 3 && id_of(hits[2]) == 0);
    assert_int_equal(id_of(RAY(100)), 2);
}

TEST(a_batch_answers_each_ray_and_counts_those_that_hit, range) {
    add_ball(5, IGNORE);
    add_floor(-2, IGNORE);
    const TrRay rays[] = {{ORIGIN, TR_RIGHT}, {ORIGIN, TR_UP}, {ORIGIN, tr_vec3(0, -1, 0)}};
    TrQueryHit hits[3];
    assert_int_equal(tr_world_raycast_batch(range.world, rays, 3, 100, hits), 2);
    assert_true(id_of(hits[0]) == 1 && id_of(hits[1]) == 0 && id_of(hits[2]) == 2);
    assert_near(hits[2].distance, 2);
    assert_vec3(hits[2].normal, 0, 1, 0);
}

TEST(a_ray_that_starts_inside_hits_at_zero_facing_back, range) {
    add_ball(0.5F, IGNORE);
    TrQueryHit hit = RAY(10);
    assert_true(hit.actor && hit.started_inside && hit.distance == 0);
    assert_vec3(hit.normal, -1, 0, 0);
}

TEST(a_sweep_stops_at_the_first_touch, range) {
    add_body(tr_box(tr_vec3(0.01F, 9, 9)), tr_vec3(500, 0, 0), IGNORE);
    TrQueryHit hit = sweep_ball(ORIGIN, tr_vec3(1000, 0, 0));
    assert_true(hit.actor && !hit.started_inside);
    assert_near(hit.distance, 498.995F);
    assert_vec3(hit.normal, -1, 0, 0);
    assert_null(sweep_ball(ORIGIN, tr_vec3(498, 0, 0)).actor);
}

TEST(a_sweep_says_when_it_starts_inside_and_how_deep, range) {
    add_ball(1.5F, IGNORE);
    const vec3s moves[] = {TR_RIGHT, tr_vec3(-5, 0, 0), ORIGIN};
    for (size_t i = 0; i < TR_COUNT_OF(moves); i++) {
        TrQueryHit hit = sweep_ball(ORIGIN, moves[i]);
        assert_true(hit.actor && hit.started_inside && hit.distance == 0);
        assert_near(hit.depth, 0.5F);
        assert_vec3(hit.normal, -1, 0, 0);
    }
}

TEST(a_sweep_that_touches_hits_only_if_it_moves_in, range) {
    add_floor(-1, IGNORE);
    add_body(tr_box(tr_vec3(20, 2, 20)), tr_vec3(100, -2, 0), IGNORE);
    for (int i = 0; i < 2; i++) {
        vec3s from = tr_vec3((float)i * 100 - 3, 0, 0);
        assert_null(sweep_ball(from, TR_UP).actor);
        assert_null(sweep_ball(from, tr_vec3(6, 0, 0)).actor);
        TrQueryHit hit = sweep_ball(from, tr_vec3(0, -1, 0));
        assert_true(hit.actor && !hit.started_inside);
        assert_near(hit.distance, 0);
    }
}

TEST(a_filter_names_channels_or_borrows_answers_and_ignores_actors, range) {
    Body *plain = add_ball(3, IGNORE);
    Body *coin = add_ball(6, IGNORE);
    coin->hull.channel = CHANNEL_COIN;
    add_ball(9, IGNORE)->hull.channel = CHANNEL_WALL;
    Ship *ship = tr_world_spawn(range.world, Ship, .transform.position = tr_vec3(0, 50, 0));
    assert_int_equal(id_of(RAY(99)), 1);
    assert_int_equal(id_of(RAY(99, .channels = tr_channels(CHANNEL_WALL, CHANNEL_COIN))), 2);
    assert_int_equal(id_of(RAY(99, .channels = tr_channels(CHANNEL_SHIP))), 0);
    assert_int_equal(id_of(RAY(99, .like = &ship->hull)), 2);
    assert_int_equal(id_of(RAY(99, .like = &ship->hull, .blocking = true)), 3);
    assert_int_equal(id_of(RAY(99, .ignore = tr_actors(plain, NULL, coin))), 3);
    tr_collider_set_response(&plain->hull, CHANNEL_SHIP, BLOCK);
    assert_int_equal(id_of(RAY(99, .like = &ship->hull, .blocking = true)), 1);
}

TEST(queries_see_colliders_as_they_stand_at_the_call, range) {
    Body *body = add_ball(5, IGNORE);
    step();
    assert_near(RAY(99).distance, 4);
    body->transform.position.x = 50;
    assert_near(RAY(99).distance, 49);
    body->hull.shape.sphere.radius = 10;
    assert_near(RAY(99).distance, 40);
    body->hull.enabled = false;
    assert_null(RAY(99).actor);
    Sensor *sensor = add_sensor(body, IGNORE);
    assert_near(RAY(99).distance, 49);
    tr_actor_detach(body, sensor);
    assert_null(RAY(99).actor);
    body->hull.enabled = true;
    destroy(body);
    assert_null(RAY(99).actor);
}

TEST(a_fixed_collider_or_a_mesh_may_change_if_it_is_refreshed, range) {
    Body *floor = add_floor(-1, IGNORE);
    floor->hull.fixed = true;
    step();
    floor->transform.position.y = -5;
    for (int i = 0; i < 4; i++) {
        floor->hull.shape.mesh.positions.items[i].y = -2;
    }
    tr_collider_refresh(&floor->hull);
    assert_near(sweep_ball(ORIGIN, tr_vec3(0, -99, 0)).distance, 6);
    assert_true(tr_engine_advance(range.engine, 5));
}

TEST(a_mesh_index_out_of_range_is_an_error_that_names_the_actor, range) {
    add_floor(0, BLOCK)->hull.shape.mesh.indices.items[4] = 77;
    add_ball(0, BLOCK);
    assert_false(tr_engine_advance(range.engine, 1));
    assert_int_equal(tr_engine_error(range.engine)->actor_id, 1);
    assert_non_null(strstr(tr_engine_error(range.engine)->message, "77"));
}

TEST(a_mesh_that_ends_in_part_of_a_triangle_is_an_error, range) {
    Body *floor = add_floor(0, BLOCK);
    tr_list_pop(&floor->hull.shape.mesh.indices);
    assert_fails(1, "5 indices");
    tr_list_clear(&floor->hull.shape.mesh.indices);
    assert_fails(1, "4 positions and no indices");
}

TEST(options_that_make_no_sense_are_errors, range) {
    add_ball(5, IGNORE);
    assert_null(RAY(99, .blocking = true).actor);
    assert_fails(0, ".like");
    assert_int_equal(tr_world_overlaps(range.world, tr_sphere(9), ORIGIN, TR_QUAT_IDENTITY, NULL, 0,
                                       .channels = tr_channels(CHANNEL_DEFAULT, 40)),
                     0);
    assert_fails(0, "40 is not a channel");
}
