#include "figures.h"

enum { SWEEPS = 1500, STEPS = 24 };

static const vec3s square[] = {{{-1, 0, -1}}, {{1, 0, -1}}, {{1, 0, 1}}, {{-1, 0, -1}}, {{-1, 0, 1}}, {{1, 0, 1}}};
static const vec3s down = {{0, -1, 0}};

static double gap_after(Figure mover, vec3s direction, float distance, const Figure *target) {
    mover = moved_figure(mover, direction, distance);
    return bullet_gap(&mover, target);
}

static void check_impact(Figure mover, vec3s direction, const Figure *target, TrImpact impact) {
    assert_near(glms_vec3_norm(impact.normal), 1, 1e-5);
    assert_true(glms_vec3_dot(impact.normal, impact.face_normal) > 0);
    if (impact.started_inside) {
        assert_true(impact.distance == 0);
        assert_near(impact.depth, -bullet_gap(&mover, target), 1e-4);
        assert_near(gap_after(mover, impact.normal, impact.depth, target), 0, 1e-4);
        return;
    }
    mover = moved_figure(mover, direction, impact.distance);
    Figure point = point_figure(impact.point);
    assert_near(bullet_gap(&mover, target), 0, 1e-4);
    assert_near(bullet_gap(&mover, &point), 0, 1e-3);
    assert_near(bullet_gap(target, &point), 0, 1e-3);
    assert_true(glms_vec3_dot(impact.normal, direction) < 0);
    // Only along a true normal does the gap grow as fast as the move.
    assert_near(gap_after(mover, impact.normal, 1, target), 1, 1e-4);
}

static bool agrees_with_small_steps(Figure mover, Figure target) {
    vec3s direction = tr_vec3_normalize(glms_vec3_sub(random_vec3(2), pose_of(&mover).position));
    if (random_between(0, 4) < 1) {
        direction = tr_vec3(0, mover.position[1] < 0 ? 1 : -1, 0);
    }
    float distance = random_between(1, 8);
    TrSolid moving = solid_of(&mover), still = solid_of(&target);
    TrImpact impact, again;
    bool hits = tr_solid_sweep(&moving, direction, distance, &still, &impact);
    if (hits) {
        check_impact(mover, direction, &target, impact);
        distance = impact.distance;
        assert_true(tr_solid_sweep(&moving, direction, distance, &still, &again) && again.distance == distance);
        assert_true(tr_solid_sweep(&moving, direction, INFINITY, &still, &again) && again.distance == distance);
    }
    for (int step = 0; step <= STEPS && distance > 0; step++) {
        assert_true(gap_after(mover, direction, distance * step / STEPS, &target) > -1e-4);
    }
    release_solid(&still);
    return hits && !impact.started_inside;
}

TEST(sweeps_agree_with_small_steps) {
    for (Kind mover = SPHERE; mover <= BOX; mover++) {
        for (Kind target = SPHERE; target <= TRIANGLE; target++) {
            int count = 0;
            for (int i = 0; i < SWEEPS; i++) {
                Figure figure = random_figure(mover, 3);
                count += agrees_with_small_steps(figure, random_figure(target, 0.5f));
            }
            assert_in_range(count, SWEEPS / 8, SWEEPS * 7 / 8);
        }
    }
}

// A tile of a floor, 2 wide, whose top is at `pose`.
static TrSolid tile_at(TrTransform pose, bool is_mesh) {
    if (is_mesh) {
        return mesh_at(pose, square, 6);
    }
    pose.position = tr_transform_point(pose, tr_vec3(0, -0.3f, 0));
    return box_at(pose, 2, 0.6f, 2);
}

static TrTransform pose_on(TrTransform floor, float x, float y, float z) {
    floor.position = tr_transform_point(floor, tr_vec3(x, y, z));
    return floor;
}

static void slide_over_tiles(Kind kind, TrTransform floor, bool is_mesh) {
    vec3s start = random_vec3(0.9f), heading = random_direction();
    TrSolid mover = mover_at(kind, pose_on(floor, start.x, 0.5f, start.z));
    vec3s along = tr_vec3_normalize(tr_quat_rotate(floor.rotation, tr_vec3(heading.x, 0, heading.z)));
    vec3s up = tr_quat_rotate(floor.rotation, TR_UP);
    for (int x = -4; x <= 4; x += 2) {
        for (int z = -4; z <= 4; z += 2) {
            TrSolid tile = tile_at(pose_on(floor, x, 0, z), is_mesh);
            TrImpact impact;
            assert_false(tr_solid_sweep(&mover, along, 10, &tile, &impact));
            assert_false(tr_solid_sweep(&mover, up, 10, &tile, &impact));
            if (x == 0 && z == 0) {
                assert_true(tr_solid_sweep(&mover, glms_vec3_negate(up), 10, &tile, &impact));
                assert_false(impact.started_inside);
                assert_near(impact.distance, 0, 2e-4);
                assert_vec3(impact.normal, up.x, up.y, up.z);
            }
            release_solid(&tile);
        }
    }
}

TEST(a_resting_shape_slides_over_seams_on_any_slope_a_kilometre_out) {
    for (int i = 0; i < 1200; i++) {
        TrTransform floor = pose_at(0, 0, 0);
        floor.position = random_vec3(i / 6 % 2 ? 1000 : 1);
        floor.rotation = i / 12 % 2 ? random_rotation() : TR_QUAT_IDENTITY;
        slide_over_tiles(i % 3, floor, i / 3 % 2);
    }
}

TEST(nothing_passes_through_a_wall_of_no_thickness) {
    for (int power = 1; power < 38; power++) {
        for (int i = 0; i < 60; i++) {
            float distance = powf(10, (float)power);
            TrTransform wall_pose = pose_at(0, -distance, 0), pose = pose_at(0, 0, 0);
            wall_pose.rotation = i < 6 ? TR_QUAT_IDENTITY : random_rotation();
            pose.rotation = random_rotation();
            TrSolid wall = i % 2 ? mesh_at(wall_pose, square, 6) : box_at(wall_pose, 2, 1e-20f, 2);
            TrSolid mover = mover_at(i % 3, pose);
            TrImpact impact;
            assert_true(tr_solid_sweep(&mover, down, INFINITY, &wall, &impact));
            assert_near(impact.distance, distance, 2.5 + distance * 1e-6);
            assert_true(impact.normal.y > 0 && !impact.started_inside);
            release_solid(&wall);
        }
    }
}

TEST(an_edge_pushes_back_at_a_slant_and_names_its_upper_face) {
    const vec3s stair[] = {{{0, 0, -1}}, {{0, 0, 1}}, {{0, -1, 0}}, {{0, 0, -1}}, {{0, 0, 1}}, {{1, 0, 0}}};
    TrSolid steps[] = {box_at(pose_at(1, -1, 0), 2, 2, 2), mesh_at(pose_at(0, 0, 0), stair, 6)};
    for (int i = 0; i < 2; i++) {
        TrSolid capsule = capsule_at(pose_at(-2, 0.8f, 0), 0.5f, 1), ball = sphere_at(pose_at(-2, -0.2f, 0), 0.5f);
        TrImpact impact;
        assert_true(tr_solid_sweep(&capsule, TR_RIGHT, 5, &steps[i], &impact));
        assert_near(impact.distance, 1.6, 1e-5);
        assert_vec3(impact.point, 0, 0, 0);
        assert_vec3(impact.normal, -0.8f, 0.6f, 0);
        assert_vec3(impact.face_normal, 0, 1, 0);
        assert_true(tr_solid_sweep(&ball, TR_RIGHT, 5, &steps[i], &impact));
        assert_vec3(impact.face_normal, -1, 0, 0);
    }
    release_solid(&steps[1]);
}
