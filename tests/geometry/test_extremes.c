#include "figures.h"

#include <float.h>

static float wild_float(void) {
    static const float values[] = {0, 1, 1e-45f, 1e-38f, 1e-20f, 1e-6f, 1e7f, 1e20f, 1e37f, FLT_MAX, INFINITY, NAN};
    int pick = (int)random_between(0, 36);
    float value = pick < 12 ? values[pick] : random_between(0, 2);
    return random_between(0, 8) < 1 ? -value : value;
}

static vec3s wild_vec3(void) {
    vec3s v;
    for (int i = 0; i < 3; i++) {
        v.raw[i] = wild_float();
    }
    return v;
}

static TrSolid wild_solid(Kind kind) {
    for (;;) {
        TrTransform pose = {.position = wild_vec3()};
        pose.scale = wild_vec3();
        pose.rotation = random_between(0, 2) < 1 ? random_rotation() : TR_QUAT_IDENTITY;
        pose.rotation.w = wild_float();
        vec3s corners[6];
        for (int i = 0; i < 6; i++) {
            corners[i] = wild_vec3();
        }
        size_t bad_index;
        TrTriangleMesh *mesh = kind == TRIANGLE ? tr_triangle_mesh_create(corners, 6, NULL, 0, &bad_index) : NULL;
        TrSolid solid;
        if (kind == SPHERE    ? tr_solid_sphere(&solid, &pose, corners[0].x)
            : kind == CAPSULE ? tr_solid_capsule(&solid, &pose, corners[0].x, corners[0].y)
            : kind == BOX     ? tr_solid_box(&solid, &pose, corners[0])
                              : tr_solid_mesh(&solid, &pose, mesh)) {
            return solid;
        }
        tr_triangle_mesh_destroy(mesh);
    }
}

static bool is_finite(vec3s v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static void check_impact(TrImpact impact) {
    assert_true(is_finite(impact.point) && isfinite(impact.depth) && isfinite(impact.distance));
    assert_true(impact.distance >= 0 && impact.depth >= 0);
    assert_near(glms_vec3_norm(impact.normal), 1, 1e-3);
    assert_near(glms_vec3_norm(impact.face_normal), 1, 1e-3);
}

TEST(any_numbers_give_finite_answers) {
    for (int i = 0; i < 60000; i++) {
        TrSolid a = wild_solid(i % 3), b = wild_solid(i / 3 % 4);
        TrBounds a_bounds = tr_solid_bounds(&a), b_bounds = tr_solid_bounds(&b);
        assert_true(is_finite(b_bounds.min) && is_finite(b_bounds.max));
        TrPenetration found;
        if (tr_solids_intersect(&a, &b, &found)) {
            assert_true(is_finite(found.point) && isfinite(found.depth) && found.depth >= 0);
            assert_near(glms_vec3_norm(found.normal), 1, 1e-3);
        }
        TrRay ray = {.origin = wild_vec3()};
        ray.direction = tr_vec3_normalize(i % 5 ? glms_vec3_sub(b.center, a.center) : wild_vec3());
        float distance = i % 7 ? INFINITY : wild_float();
        TrImpact impact;
        if (tr_solid_raycast(&b, ray, distance, &impact)) {
            check_impact(impact);
        }
        if (tr_solid_sweep(&a, ray.direction, distance, &b, &impact)) {
            check_impact(impact);
        }
        assert_true(is_finite(a_bounds.min) && is_finite(a_bounds.max));
        release_solid(&b);
    }
}

TEST(a_shape_with_no_volume_or_no_finite_pose_takes_no_part) {
    TrSolid solid;
    TrTransform pose = pose_at(0, 0, 0);
    const float sizes[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < 4; i++) {
        assert_false(tr_solid_sphere(&solid, &pose, sizes[i]));
        assert_false(tr_solid_capsule(&solid, &pose, sizes[i], 1));
        assert_int_equal(tr_solid_capsule(&solid, &pose, 1, sizes[i]), sizes[i] == 0);
        assert_false(tr_solid_box(&solid, &pose, tr_vec3(1, sizes[i], 1)));
    }
    float *parts[] = {&pose.position.z, &pose.rotation.x, &pose.scale.x};
    for (int i = 0; i < 6; i++) {
        pose = pose_at(0, 0, 0);
        *parts[i / 2] = i % 2 ? NAN : INFINITY;
        assert_false(tr_solid_sphere(&solid, &pose, 1));
        assert_false(tr_solid_capsule(&solid, &pose, 1, 1));
        assert_false(tr_solid_box(&solid, &pose, tr_vec3(1, 1, 1)));
    }
}
