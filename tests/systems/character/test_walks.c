// Scripted walks, which must end in the same place at every frame rate.
#include "course.h"

static const float speeds[] = {0.5F, 4, 30};
#define EACH_SPEED(speed) for (const float *speed = speeds; speed < speeds + 3; speed++)

// Walkers block each other, so the one before must leave.
static Walker *next_walker(float x, float y, float z) {
    tr_actor_destroy(tr_world_find(world, Walker));
    return add_walker(x, y, z);
}

TEST(climbs_and_descends_stairs_without_leaving_them, course) {
    add_floor();
    for (int i = 0; i < 6; i++) {
        add_block(1 + 0.3F * (float)i, 20, 0.3F * (float)(i + 1));
    }
    EACH_SPEED(speed) {
        Walker *walker = next_walker(0, 0, 0);
        float seconds = *speed < 1 ? 8 : 0.5F * ceilf(8 / *speed);
        assert_int_equal(walk(walker, *speed, 0, seconds), 0);
        assert_stands_at(walker, *speed * seconds, 1.8, 0);
        assert_int_equal(walk(walker, -*speed, 0, seconds), 0);
        assert_stands_at(walker, 0, 0, 0);
    }
}

TEST(climbs_stairs_that_are_steeper_than_its_slope_limit, course) {
    add_floor();
    for (int i = 0; i < 4; i++) {
        add_block(1 + 0.18F * (float)i, 20, 0.29F * (float)(i + 1));
    }
    Walker *walker = add_walker(0, 0, 0);
    assert_int_equal(walk(walker, 0.5F, 0, 6), 0);
    assert_stands_at(walker, 3, 1.16, 0);
}

TEST(climbs_stairs_while_sliding_along_a_wall, course) {
    add_floor();
    add_box(-5, 20, 0, 9, 1, 2);
    for (int i = 0; i < 5; i++) {
        add_block(2 + 0.4F * (float)i, 20, 0.2F * (float)(i + 1));
    }
    Walker *walker = add_walker(0, 0, 0);
    assert_int_equal(walk(walker, 3, 3, 2), 0);
    assert_stands_at(walker, 6, 1, 1 - REACH);
}

TEST(never_creeps_up_a_step_that_is_too_tall, course) {
    add_floor();
    add_block(1, 20, 0.31F);
    add_block(-20, -1, 0.07F);
    EACH_SPEED(speed) {
        Walker *walker = next_walker(0, 0, 0);
        walk(walker, *speed, 0.5F, 2);
        assert_stands_at(walker, 1 - sqrtf(REACH * REACH - 0.2F * 0.2F), 0, 1);
        walker->legs.step_height = 0.05F;
        walk(walker, -*speed, 0, 4);
        assert_stands_at(walker, -1 + sqrtf(REACH * REACH - 0.45F * 0.45F), 0, 1);
    }
}

TEST(climbs_a_step_taller_than_its_radius, course) {
    add_floor();
    add_block(1, 200, 0.8F);
    EACH_SPEED(speed) {
        Walker *walker = next_walker(0, 0, 0);
        walker->legs.step_height = 0.8F;
        walk(walker, *speed, 0, 3);
        assert_stands_at(walker, 3 * *speed, 0.8, 0);
    }
}

TEST(climbs_a_low_kerb_with_a_steep_bevel, course) {
    add_floor();
    add_block(add_ramp(1, 55, 0.28F), 200, 0.28F);
    EACH_SPEED(speed) {
        Walker *walker = next_walker(0, 0, 0);
        walk(walker, *speed, 0, 3);
        assert_stands_at(walker, 3 * *speed, 0.28, 0);
    }
}

TEST(does_not_step_up_under_a_low_ceiling, course) {
    add_floor();
    add_block(2, 20, 0.25F);
    add_box(-5, 20, 2.1F, 3, -5, 5);
    Walker *walker = add_walker(0, 0, 0);
    walk(walker, 4, 0, 2);
    assert_between(walker->transform.position.x, 1.5, 1.7);
    assert_between(walker->transform.position.y, 0, 0.1);
}

TEST(walks_up_and_down_a_ramp_at_its_limit, course) {
    add_floor();
    add_block(add_ramp(1, 45, 2), 50, 2);
    for (int steps = 0; steps < 2; steps++) {
        EACH_SPEED(speed) {
            Walker *walker = next_walker(0, 0, 0);
            walker->legs.step_height *= (float)steps;
            float seconds = *speed < 1 ? 8 : 1;
            assert_int_equal(walk(walker, *speed, 0, seconds), 0);
            assert_stands_at(walker, *speed * seconds, 2, 0);
            assert_int_equal(walk(walker, -*speed, 0, seconds), 0);
            assert_stands_at(walker, 0, 0, 0);
        }
    }
}

TEST(slides_along_the_foot_of_a_ramp_that_is_too_steep, course) {
    add_floor();
    add_ramp(1, 47, 4);
    EACH_SPEED(speed) {
        Walker *walker = next_walker(0, 0, 0);
        assert_int_equal(walk(walker, *speed, 1, 3), 0);
        assert_stands_at(walker, 1 - 0.225, 0, 3);
    }
}

TEST(rests_on_a_slope_without_moving_at_all, course) {
    add_ramp(0, 40, 5);
    Walker *walker = add_walker(3, 3.5F, 0);
    walk(walker, 0, 0, 1);
    vec3s landed = walker->transform.position;
    assert_near(landed.x, 3, 1e-4);
    assert_int_equal(walk(walker, 0, 0, 2), 0);
    assert_memory_equal(&landed, &walker->transform.position, sizeof landed);
    assert_near(walker->legs.ground_normal.x, -sinf(glm_rad(40)), 1e-3);
}

TEST(slides_down_a_steep_slope_however_it_pushes, course) {
    add_floor();
    add_ramp(0, 60, 6);
    Walker *walker = add_walker(2, 4.2F, 0);
    assert_true(walk(walker, 5, 0, 2) > conditions.frame_rate / 2);
    assert_stands_at(walker, -0.295, 0, 0);
}

TEST(can_jump_out_from_between_two_steep_slopes, course) {
    add_ramp(0, 60, 4);
    add_ramp(0, -60, 4);
    Walker *walker = add_walker(0.2F, 2, 0);
    walk(walker, 0, 0, 1);
    assert_int_equal(walk(walker, 0, 2, 1), 0);
    assert_stands_at(walker, 0, REACH, 2);
    walker->legs.velocity.y = 5;
    walk(walker, 0, 0, 0.5F);
    assert_between(walker->transform.position.y, 1.7, 1.9);
}

TEST(can_jump_out_from_where_a_steep_slope_meets_walls, course) {
    add_box(-1, 0, -2, 9, -50, 50);
    add_ramp(0, 60, 6);
    add_box(19, 20, -2, 9, -5, 5);
    add_box(19, 25, -2, 9, -1, 0);
    add_turned_box(tr_vec3(20, 0, 0), tr_vec3(8, 0.1F, 8), tr_quat_from_euler(glm_rad(-45), 0, glm_rad(55)));
    const vec3s starts[] = {{{1, 3, 0}}, {{21, 3, 1}}};
    for (int i = 0; i < 6; i++) {
        Walker *walker = next_walker(starts[i % 2].x, starts[i % 2].y, starts[i % 2].z);
        float push = i < 2 ? 0 : i < 4 ? -3 : -500;
        walk(walker, push, i % 2 ? push : 0, 1.5F);
        assert_int_equal(walk(walker, push, i % 2 ? push : 0, 0.5F), 0);
        assert_near(walker->transform.position.x, starts[i % 2].x - 1 + REACH, 0.02);
        float height = walker->transform.position.y;
        walker->legs.velocity.y = 5;
        walk(walker, 0, 0, 0.5F);
        assert_between(walker->transform.position.y - height, 1.2, 1.3);
    }
}

TEST(slides_down_between_a_steep_slope_and_a_wall_however_it_pushes, course) {
    add_floor();
    add_box(-20, 20, 0, 20, 0, 1);
    add_turned_box(tr_vec3(0, 0, 0), tr_vec3(20, 0.1F, 20), tr_quat_from_euler(glm_rad(70), 0, glm_rad(55)));
    EACH_SPEED(speed) {
        for (int lean = 1; lean < 20; lean *= 4) {
            Walker *walker = next_walker(3, 3.5F, -REACH);
            walk(walker, *speed, *speed * (float)lean / 4, 4);
            assert_near(walker->transform.position.y, SKIN, 0.003);
        }
    }
}

TEST(climbs_out_from_deep_in_a_heap_of_boxes, course) {
    if (conditions.triangles) {
        skip(); // a mesh has no inside
    }
    for (int layer = 0; layer < 30; layer++) {
        add_box(-50, 0, (float)-layer - 1, (float)-layer, -50, 50);
        add_box(0, 50, (float)-layer - 1, (float)-layer, -50, 50);
    }
    for (int depth = 3; depth < 14; depth += 5) {
        Walker *walker = next_walker(0.1F, (float)-depth, 0);
        walk(walker, 0, 0, 1);
        assert_stands_at(walker, 0.1, 0, 0);
    }
}

TEST(stops_still_in_square_and_sharp_corners, course) {
    add_floor();
    add_box(-10, 10, 0, 3, 1, 2);
    add_box(3, 4, 0, 3, -10, 10);
    versors turn = tr_quat_from_euler(glm_rad(30), 0, 0);
    vec3s center = glms_vec3_add(tr_vec3(-6, 1.5F, 1), tr_quat_rotate(turn, tr_vec3(0, 0, -0.5F)));
    add_turned_box(center, tr_vec3(8, 3, 1), turn);
    Walker *walker = add_walker(0, 0, 0);
    walk(walker, 4, 3, 2);
    assert_stands_at(walker, 3 - REACH, 0, 1 - REACH);
    walk(walker, -6, 0.5F, 2);
    assert_stands_at(walker, -6 + REACH / tanf(glm_rad(15)), 0, 1 - REACH);
    vec3s wedged = walker->transform.position;
    walk(walker, -6, 0.5F, 0.5F);
    assert_near(glms_vec3_distance(wedged, walker->transform.position), 0, 1e-3);
}

TEST(does_not_catch_on_seams_in_floors_or_walls, course) {
    for (int i = -1; i < 14; i++) {
        add_box((float)i, (float)i + 1, -1, 0, -2, 2);
        add_box((float)i, (float)i + 1, 0, 1, 1, 2);
        add_box((float)i, (float)i + 1, 1, 3, 1, 2);
    }
    Walker *walker = add_walker(0, 0, 0);
    walker->legs.step_height = 0;
    assert_int_equal(walk(walker, 4, 2, 3), 0);
    assert_stands_at(walker, 12, 0, 1 - REACH);
}

static vec3s on_hills(int x, int z) {
    return tr_vec3((float)x, x > 1 && x < 11 ? 0.4F * sinf((float)x) * cosf((float)z * 1.3F) : 0, (float)z);
}

TEST(crosses_a_floor_of_hilly_triangles_in_a_straight_line, course) {
    for (int x = -2; x < 14; x++) {
        for (int z = -2; z < 8; z++) {
            add_triangle(on_hills(x, z), on_hills(x, z + 1), on_hills(x + 1, z));
            add_triangle(on_hills(x + 1, z), on_hills(x, z + 1), on_hills(x + 1, z + 1));
        }
    }
    Walker *walker = add_walker(0, 0, 0);
    assert_int_equal(walk(walker, 4, 2, 3), 0);
    assert_stands_at(walker, 12, 0, 6);
}

TEST(falls_off_a_ledge_and_lands, course) {
    add_floor();
    add_block(-5, 1, 2);
    Walker *walker = add_walker(0, 2, 0);
    assert_between(walk(walker, 3, 0, 2) / (double)conditions.frame_rate, 0.5, 0.7);
    assert_stands_at(walker, 6, 0, 0);
}

TEST(walks_far_from_the_origin, course) {
    add_block(3990, 4010, 0);
    add_block(4002, 4010, 0.25F);
    add_block(4005, 4006, 3);
    Walker *walker = add_walker(4000, 0, 0);
    assert_int_equal(walk(walker, 4, 1, 2), 0);
    assert_stands_at(walker, 4005 - REACH, 0.25, 2);
}

TEST(gets_no_foothold_above_the_top_of_its_jump, course) {
    add_floor();
    static const float tops[] = {1.2F, 1.3F, 1.4F, 1.55F}; // the jump's is 1.28
    for (int i = 0; i < 4; i++) {
        float z = 20 * (float)i - 40;
        add_box(1, 20, 0, tops[i], z - 5, z + 5);
        EACH_SPEED(speed) {
            Walker *walker = next_walker(0.45F, 0, z);
            tr_character_jump(&walker->legs, 5);
            walk(walker, fminf(*speed, 8), 0, 2);
            assert_true(walker->transform.position.y < 0.02F || i == 0);
            assert_true(walker->transform.position.y > 1.2F || i > 0 || *speed < 1);
        }
    }
}

TEST(neither_lands_on_lips_nor_climbs_them, course) {
    add_floor();
    for (int i = 0; i < 12; i++) {
        add_block(1 + 0.03F * (float)i, 20, 0.28F * (float)(i + 1));
        add_block(-20, -1 - 0.1F * (float)i, 0.28F * (float)(i + 1));
    }
    for (int side = -1; side <= 1; side += 2) {
        EACH_SPEED(speed) {
            Walker *walker = next_walker(0.6F * (float)side, 2.5F, 0);
            walk(walker, *speed * (float)side, 0, 3);
            assert_near(walker->transform.position.y, SKIN, 0.003);
        }
    }
}

TEST(falls_on_smoothly_off_the_end_of_a_steep_roof, course) {
    add_ramp(0, 50, 8);
    for (int push = 0; push < 2; push++) {
        Walker *walker = next_walker(6, 7.6F, 0);
        float rate = (float)conditions.frame_rate;
        walk(walker, (float)push, 0, 0.5F);
        vec3s last = {0};
        for (int frame = 0; frame < 2 * conditions.frame_rate; frame++) {
            vec3s before = walker->transform.position;
            walk(walker, (float)push, 0, 1 / rate);
            vec3s speed = glms_vec3_scale(glms_vec3_sub(walker->transform.position, before), rate);
            assert_between(frame ? glms_vec3_distance(speed, last) : 0, 0, 9.81 / rate + 0.3 + push);
            last = speed;
        }
        assert_true(walker->transform.position.y < -3);
    }
}

TEST(jumps_in_full_while_running_uphill_and_no_higher_against_a_wall, course) {
    add_ramp(0, 40, 30);
    add_box(20, 21, 0, 40, -9, 9);
    Walker *walker = add_walker(1, 1.1F, 0);
    for (int i = 0; i < 2; i++) {
        walk(walker, 8, 0, i ? 3 : 0.5F);
        vec3s start = walker->transform.position;
        tr_character_jump(&walker->legs, 5);
        assert_int_equal(walk(walker, 8, 0, 0.5F), conditions.frame_rate / 2);
        vec3s went = glms_vec3_sub(walker->transform.position, start);
        assert_near(went.y - went.x * tanf(glm_rad(40)), 2.5 - 9.81 / 8, 0.03);
    }
}
