#include "figures.h"

enum { POSES = 10000 };

static TrPenetration penetration_of(TrSolid a, TrSolid b) {
    TrPenetration penetration;
    assert_true(tr_solids_intersect(&a, &b, &penetration));
    assert_near(glms_vec3_norm(penetration.normal), 1, 1e-5);
    return penetration;
}

static bool intersect(TrSolid a, TrSolid b) {
    return tr_solids_intersect(&a, &b, &(TrPenetration){0});
}

static bool agrees_with_bullet(Figure a, Figure b) {
    TrSolid first = solid_of(&a), second = solid_of(&b);
    double gap = bullet_gap(&a, &b);
    bool intersects = intersect(first, second);
    assert_true(intersects == (gap < 0) || fabs(gap) < 1e-5);
    if (intersects) {
        TrPenetration found = penetration_of(first, second);
        assert_near(found.depth, -gap, 1e-4);
        assert_near(penetration_of(second, first).depth, found.depth, 1e-5);
        TrBounds first_bounds = tr_solid_bounds(&first), second_bounds = tr_solid_bounds(&second);
        assert_true(tr_bounds_meet(&first_bounds, &second_bounds));

        // Once each has moved half the depth, they only touch, and at the point.
        Figure point = point_figure(found.point);
        a = moved_figure(a, found.normal, -found.depth / 2);
        b = moved_figure(b, found.normal, found.depth / 2);
        assert_near(bullet_gap(&a, &b), 0, 1e-4);
        assert_near(bullet_gap(&a, &point), 0, 1e-3);
        assert_near(bullet_gap(&b, &point), 0, 1e-3);
        second.center = glms_vec3_add(second.center, glms_vec3_scale(found.normal, found.depth + 1e-5f));
        assert_false(intersect(first, second));
    }
    release_solid(&second);
    return intersects;
}

TEST(every_pair_agrees_with_bullet) {
    for (Kind a = SPHERE; a <= BOX; a++) {
        for (Kind b = a; b <= TRIANGLE; b++) {
            int count = 0;
            for (int i = 0; i < POSES; i++) {
                Figure first = random_figure(a, i % 4 ? 1.3f : 0.3f);
                count += agrees_with_bullet(first, random_figure(b, i % 4 ? 1.3f : 0.3f));
            }
            assert_in_range(count, POSES / 6, POSES * 9 / 10);
        }
    }
}

TEST(touching_is_not_intersecting) {
    for (Kind a = SPHERE; a <= BOX; a++) {
        for (Kind b = SPHERE; b <= BOX; b++) {
            TrSolid below = mover_at(a, pose_at(1000, 2, -1000));
            assert_false(intersect(below, mover_at(b, pose_at(1000, 3, -1000))));
            TrPenetration found = penetration_of(below, mover_at(b, pose_at(1000, nextafterf(3, 0), -1000)));
            assert_vec3(found.normal, 0, 1, 0);
            assert_vec3(found.point, 1000, 2.5f, -1000);
        }
    }
    TrTransform turned = pose_at(0, 1.5f, 0);
    turned.rotation = (versors){{0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f}};
    assert_false(intersect(box_at(pose_at(0, 0, 0), 1, 1, 1), box_at(turned, 2, 8, 1)));
}

TEST(concentric_shapes_take_the_shortest_way_out) {
    TrTransform pose = pose_at(1, 2, 3);
    pose.rotation = random_rotation();
    TrSolid shapes[] = {sphere_at(pose, 1), capsule_at(pose, 0.5f, 4), box_at(pose, 3, 5, 1.5f)};
    const float thinnest[] = {1, 0.5f, 0.75f};
    for (int a = 0; a < 3; a++) {
        for (int b = 0; b < 3; b++) {
            TrPenetration found = penetration_of(shapes[a], shapes[b]);
            assert_near(found.depth, thinnest[a] + thinnest[b], 1e-5);
            TrSolid moved = shapes[b];
            moved.center = glms_vec3_add(moved.center, glms_vec3_scale(found.normal, found.depth + 1e-5f));
            assert_false(intersect(shapes[a], moved));
        }
    }
}

TEST(parallel_shapes_meet_in_the_middle_of_what_they_share) {
    TrSolid capsule = capsule_at(pose_at(0, 0, 0), 0.5f, 4);
    TrPenetration found = penetration_of(capsule, capsule_at(pose_at(0.8f, 2, 0), 0.5f, 4));
    assert_vec3(found.normal, 1, 0, 0);
    assert_vec3(found.point, 0.4f, 1, 0);
    assert_near(found.depth, 0.2, 1e-6);

    found = penetration_of(capsule, box_at(pose_at(1.4f, 0, 0), 2, 10, 10));
    assert_vec3(found.normal, 1, 0, 0);
    assert_vec3(found.point, 0.45f, 0, 0);

    found = penetration_of(box_at(pose_at(0, -1, 0), 1e5f, 2, 1e5f), box_at(pose_at(700, 0.4f, 3), 1, 1, 1));
    assert_vec3(found.normal, 0, 1, 0);
    assert_vec3(found.point, 700, -0.05f, 3);
}

TEST(scale_counts_by_magnitude) {
    TrTransform mirrored = pose_at(0, 0, 0);
    mirrored.scale = tr_vec3(-3, -2, 1);
    TrSolid above = sphere_at(pose_at(0, 3, 0), 2.5f);
    assert_near(penetration_of(sphere_at(mirrored, 1), above).depth, 2.5, 1e-6);
    assert_near(penetration_of(capsule_at(mirrored, 0.25f, 1), above).depth, 1.25, 1e-6);
    assert_near(penetration_of(box_at(mirrored, 1, 1, 1), above).depth, 0.5, 1e-6);
}

static TrSolid scaled(TrSolid solid, float factor) {
    solid.center = glms_vec3_scale(solid.center, factor);
    solid.extent = glms_vec3_scale(solid.extent, factor);
    solid.radius *= factor;
    return solid;
}

TEST(tiny_and_huge_pairs_are_as_exact) {
    for (int i = 0; i < 1800; i++) {
        Figure a = random_figure(i % 3, 0.7f), b = random_figure(i / 3 % 3, 0.7f);
        TrSolid first = solid_of(&a), second = solid_of(&b);
        float factor = i % 2 ? 0x1p-60f : 0x1p100f;
        assert_int_equal(intersect(scaled(first, factor), scaled(second, factor)), intersect(first, second));
        if (intersect(first, second)) {
            float depth = penetration_of(scaled(first, factor), scaled(second, factor)).depth;
            assert_near(depth / factor, penetration_of(first, second).depth, 1e-6);
        }
    }
}
