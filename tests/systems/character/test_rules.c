// What a character promises wherever it walks.
#include "course.h"

#include <float.h>
#include <string.h>

TEST(jumps_in_the_same_arc_at_any_frame_rate, course) {
    Scenery *below = add_floor();
    Walker *walker = add_walker(0, 0, 0);
    walker->legs.velocity.y = 5;
    assert_int_equal(walk(walker, 2, 0, 0.5F), conditions.frame_rate / 2);
    assert_near(walker->transform.position.y, SKIN + 2.5 - 9.81 / 8, 1e-3);
    assert_null(tr_get(TrActor, world, walker->legs.ground));
    walk(walker, 2, 0, 1);
    assert_stands_at(walker, 3, 0, 0);
    assert_ptr_equal(tr_get(TrActor, world, walker->legs.ground), below);
    assert_true(walker->legs.velocity.y == 0);
}

TEST(bumps_its_head_and_falls_at_once, course) {
    add_floor();
    add_box(-5, 5, 2.2F, 3, -5, 5);
    Walker *walker = add_walker(0, 0, 0);
    walker->legs.velocity.y = 20;
    assert_between(walk(walker, 2, 0, 1) / (double)conditions.frame_rate, 0.15, 0.25);
    assert_stands_at(walker, 2, 0, 0);
}

TEST(tells_what_it_bumped_into, course) {
    add_floor();
    Scenery *wall = add_block(1, 2, 3);
    Walker *walker = add_walker(0, 0, 0);
    walk(walker, 4, 1, 0.5F);
    assert_int_equal(walker->legs.bumps.count, 1);
    TrBump bump = walker->legs.bumps.items[0];
    assert_ptr_equal(tr_get(TrActor, world, bump.other), wall);
    assert_ptr_equal(tr_get(TrColliderComponent, world, bump.other_collider), &wall->collider);
    assert_near(bump.normal.x, -1, 1e-3);
    assert_near(bump.point.x, 1, 1e-3);
    assert_near(glms_vec3_distance(walker->legs.velocity, tr_vec3(0, 0, 1)), 0, 1e-2);
    walk(walker, -4, 0, 0.1F);
    assert_int_equal(walker->legs.bumps.count, 0);
}

TEST(tells_the_bumps_of_all_of_a_frames_moves, course) {
    add_floor();
    add_block(1, 2, 3);
    add_block(-2, -1, 3);
    Walker *walker = add_walker(0, 0, 0);
    assert_true(tr_engine_advance(engine, 1));
    tr_character_move(&walker->legs, tr_vec3(3, 0, 0));
    tr_character_move(&walker->legs, tr_vec3(-3, 0, 0));
    tr_character_move(&walker->legs, tr_vec3(0.1F, 0, 0));
    assert_int_equal(walker->legs.bumps.count, 2);
    assert_true(walker->legs.bumps.items[0].normal.x < 0 && walker->legs.bumps.items[1].normal.x > 0);
    assert_true(tr_engine_advance(engine, 1));
    assert_int_equal(walker->legs.bumps.count, 0);
}

TEST(refuses_a_senseless_jump, course) {
    Walker *walker = add_walker(0, 0, 0);
    tr_character_jump((TrCharacterComponent *)NULL, 1);
    tr_character_jump(&walker->legs, NAN);
    assert_non_null(strstr(tr_engine_error(engine)->message, "must be finite"));
    assert_true(isfinite(walker->legs.velocity.y));
}

TEST(is_stopped_only_by_what_blocks_it, course) {
    add_floor();
    Walker *walker = add_walker(0, 0, 0);
    Scenery *boxes[4];
    for (int i = 0; i < 4; i++) {
        boxes[i] = tr_world_spawn(world, Scenery, .transform.position = tr_vec3(2 + 2 * (float)i, 1, 0));
    }
    boxes[0]->collider.channel = CHANNEL_TRIGGER;
    boxes[1]->collider.enabled = false;
    tr_collider_ignore(&walker->body, boxes[2]);
    walk(walker, 10, 0, 1);
    assert_stands_at(walker, 7.5F - REACH, 0, 0);
    walker->body.enabled = false;
    assert_near(tr_character_move(&walker->legs, tr_vec3(3, 0, 0)).x, 3, 1e-6);
}

TEST(passes_no_thin_wall_at_any_speed, course) {
    add_floor();
    add_block(5, 5.001F, 40);
    static const float lengths[] = {6, 100, 1e4F, 1e9F, FLT_MAX};
    Walker *walker = add_walker(0, 0, 0);
    for (int i = 0; i < 10; i++) {
        walker->transform.position = tr_vec3(0, i % 2 ? 3 : SKIN, 0);
        vec3s went = tr_character_move(&walker->legs, tr_vec3(lengths[i / 2], 0, 0));
        assert_near(went.x, 5 - REACH, 2e-3);
        assert_near(walker->transform.position.x, 5 - REACH, 2e-3);
    }
    tr_character_move(&walker->legs, tr_vec3(0, -1e9F, 0));
    assert_stands_at(walker, 5 - REACH, 0, 0);
}

TEST(frees_itself_from_a_floor_and_a_wall, course) {
    add_floor();
    add_block(1, 4, 5);
    Walker *walker = add_walker(0.8F, -0.3F, 0);
    assert_stands_at(walker, 1 - REACH, 0, 0);
}

TEST(frees_itself_from_the_seam_between_two_boxes, course) {
    add_box(-9, 0, -9, 0, -9, 9);
    add_box(0, 9, -9, 0, -9, 9);
    Walker *walker = add_walker(0.1F, -1.5F, 0);
    walk(walker, 0, 0, 0.5F);
    assert_int_equal(tr_actor_overlaps(walker, NULL, 0), 0);
    assert_true(conditions.triangles || walker->legs.grounded); // a mesh is hollow, so there is room inside it
}

TEST(walks_a_corridor_with_no_room_for_its_skin, course) {
    add_floor();
    add_box(-5, 9, 0, 3, 0.502F, 1);
    add_box(-5, 9, 0, 3, -1, -0.502F);
    Walker *walker = add_walker(0, 0.1F, 0);
    walk(walker, 3, 0.5F, 2);
    assert_near(walker->transform.position.x, 6, 0.02);
    assert_near(walker->transform.position.z, 0, 0.004);
    assert_true(walker->legs.grounded);
}

TEST(fails_without_a_capsule, course) {
    add_walker(0, 0, 0)->body.shape = tr_sphere(1);
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, "capsule shape, and Walker has none"));
}

TEST(refuses_a_velocity_that_is_not_finite_and_goes_on, course) {
    add_floor();
    Walker *walker = add_walker(0, 0, 0);
    walker->legs.velocity.y = NAN;
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, "must be finite"));
    walk(walker, 1, 0, 1);
    assert_stands_at(walker, 1, 0, 0);
}

TEST(survives_senseless_limits_and_positions, course) {
    add_floor();
    add_block(1, 2, 3);
    static const float senseless[] = {NAN, INFINITY, -INFINITY, -1, 0, FLT_MAX};
    for (int i = 0; i < 6; i++) {
        Walker *walker = add_walker(0, 0, 0);
        TrCharacterComponent *legs = &walker->legs;
        legs->step_height = legs->slope_limit = legs->snap_distance = legs->skin = senseless[i];
        walk(walker, 4, 0, 0.5F);
        assert_between(walker->transform.position.x, 0, 2.01);
        assert_between(walker->transform.position.y, 0, 4);
        walker->transform.position.x = senseless[i];
        walk(walker, 4, 0, 0.1F);
        assert_between(walker->transform.position.y, -1, 4);
        tr_actor_destroy(walker);
    }
}

// Runs and jumps about a cluttered room with thin walls, and gives where it ends.
static vec3s roam(uint32_t seed) {
    add_box(-7, 7, -0.01F, 0, -7, 7);
    add_box(-7, 7, 6, 6.01F, -7, 7);
    for (int side = -6; side <= 6; side += 12) {
        add_box((float)side - 0.005F, (float)side + 0.005F, -1, 7, -7, 7);
        add_box(-7, 7, -1, 7, (float)side - 0.005F, (float)side + 0.005F);
    }
    for (int i = 0; i < 20; i++) {
        vec3s center = glms_vec3_mul(random_vector(&seed, -6, 6), tr_vec3(1, 0.15F, 1));
        vec3s angles = glms_vec3_scale(random_vector(&seed, -3, 3), (float)(i % 2));
        add_turned_box(center, random_vector(&seed, 0.05F, 2.5F), tr_quat_from_euler(angles.x, angles.y, angles.z));
    }
    Walker *walker = add_walker(0, 3.5F, 0);
    float covered = 0;
    for (int turn = 0; turn < 150; turn++) {
        vec3s pace = glms_vec3_scale(random_vector(&seed, -1, 1), turn % 10 ? 8 : 200);
        walker->legs.velocity.y = walker->legs.grounded && turn % 3 == 0 ? pace.y : walker->legs.velocity.y;
        for (int frame = 0; frame < 10; frame++) {
            vec3s before = walker->transform.position;
            walk(walker, pace.x, pace.z, 1 / (float)conditions.frame_rate);
            vec3s after = walker->transform.position;
            assert_int_equal(tr_actor_overlaps(walker, NULL, 0), 0);
            assert_between(fmaxf(fabsf(after.x), fabsf(after.z)), 0, 5.5);
            assert_between(after.y, 0, 4);
            covered += glms_vec3_distance(before, after);
        }
    }
    assert_true(covered > 50);
    return walker->transform.position;
}

TEST(a_random_walk_stays_clear_of_everything_and_repeats_exactly, course) {
    uint32_t seed = (uint32_t)conditions.frame_rate;
    vec3s first = roam(seed);
    close_course(state);
    open_course(state);
    vec3s second = roam(seed);
    assert_memory_equal(&first, &second, sizeof first);
}
