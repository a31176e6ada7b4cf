#include "figures.h"

enum { TRIANGLES = 60, MESHES = 20, QUERIES = 150 };

// Each is negative for none.
typedef struct Answers {
    float depth, ray, sweep;
} Answers;

static Answers ask(const TrSolid *shape, vec3s direction, const TrSolid *mesh) {
    TrPenetration found;
    TrImpact ray, sweep;
    return (Answers){
        tr_solids_intersect(shape, mesh, &found) ? found.depth : -1,
        tr_solid_raycast(mesh, (TrRay){shape->center, direction}, 20, &ray) ? ray.distance : -1,
        tr_solid_sweep(shape, direction, 20, mesh, &sweep) ? sweep.distance : -1,
    };
}

static float nearer(float a, float b) {
    return a < 0 || b < 0 ? fmaxf(a, b) : fminf(a, b);
}

static void compare_with_each_triangle(const TrSolid *mesh, const TrSolid parts[TRIANGLES], Kind kind) {
    Figure figure = random_figure(kind, 6);
    TrSolid shape = solid_of(&figure);
    vec3s direction = tr_vec3_normalize(glms_vec3_sub(random_vec3(2), shape.center));
    Answers whole = ask(&shape, direction, mesh), best = {-1, -1, -1};
    for (int i = 0; i < TRIANGLES; i++) {
        Answers part = ask(&shape, direction, &parts[i]);
        best = (Answers){fmaxf(best.depth, part.depth), nearer(best.ray, part.ray), nearer(best.sweep, part.sweep)};
    }
    assert_near(whole.depth, best.depth, 1e-4);
    assert_near(whole.ray, best.ray, 1e-3);
    assert_near(whole.sweep, best.sweep, 1e-3);
    TrBounds bounds = tr_solid_bounds(mesh), shape_bounds = tr_solid_bounds(&shape);
    assert_true(whole.depth < 0 || tr_bounds_meet(&bounds, &shape_bounds));
}

TEST(a_scaled_and_mirrored_mesh_answers_as_its_triangles_do) {
    for (int round = 0; round < MESHES; round++) {
        TrTransform pose = {.position = random_vec3(1)};
        pose.rotation = random_rotation();
        pose.scale = random_vec3(2);
        vec3s corners[3 * TRIANGLES];
        TrSolid parts[TRIANGLES];
        for (int i = 0; i < TRIANGLES; i++) {
            vec3s center = random_vec3(4), placed[3];
            for (int j = 0; j < 3; j++) {
                corners[3 * i + j] = glms_vec3_add(center, random_vec3(2));
                placed[j] = tr_transform_point(pose, corners[3 * i + j]);
            }
            parts[i] = mesh_at(pose_at(0, 0, 0), placed, 3);
        }
        TrSolid mesh = mesh_at(pose, corners, 3 * TRIANGLES);
        for (int i = 0; i < QUERIES; i++) {
            compare_with_each_triangle(&mesh, parts, i % 3);
        }
        assert_false(tr_solids_intersect(&mesh, &parts[0], &(TrPenetration){0}));
        release_solid(&mesh);
        for (int i = 0; i < TRIANGLES; i++) {
            release_solid(&parts[i]);
        }
    }
}

TEST(a_ray_hits_a_triangle_where_cglm_says) {
    for (int i = 0; i < 5000; i++) {
        vec3s corners[3];
        for (int j = 0; j < 3; j++) {
            corners[j] = random_vec3(3);
        }
        TrRay ray = {.origin = random_vec3(1)};
        ray.direction = random_direction();
        TrSolid mesh = mesh_at(pose_at(0, 0, 0), corners, 3);
        float distance;
        bool hits = glm_ray_triangle(ray.origin.raw, ray.direction.raw, corners[0].raw, corners[1].raw, corners[2].raw,
                                     &distance);
        TrImpact impact;
        assert_int_equal(tr_solid_raycast(&mesh, ray, INFINITY, &impact), hits);
        if (hits) {
            assert_near(impact.distance, distance, 1e-3);
            assert_true(glms_vec3_dot(impact.normal, ray.direction) < 0);
            assert_near(glms_vec3_dot(impact.normal, glms_vec3_sub(corners[0], impact.point)), 0, 1e-5);
        }
        release_solid(&mesh);
    }
}

TEST(no_ray_leaves_a_closed_mesh_by_an_edge_or_a_corner) {
    vec3s corners[24];
    for (int face = 0; face < 8; face++) {
        for (int axis = 0; axis < 3; axis++) {
            corners[3 * face + axis] = tr_vec3(0, 0, 0);
            corners[3 * face + axis].raw[axis] = face >> axis & 1 ? 1 : -1;
        }
    }
    for (int i = 0; i < 2400; i++) {
        TrTransform pose = pose_at(0, 0, 0);
        pose.rotation = i < 48 ? TR_QUAT_IDENTITY : random_rotation();
        TrSolid mesh = mesh_at(pose, corners, 24);
        vec3s aim = glms_vec3_add(corners[i / 2 % 24], corners[(i / 2 + i % 2) % 24]);
        TrRay ray = {.direction = tr_vec3_normalize(tr_transform_point(pose, aim))};
        assert_true(tr_solid_raycast(&mesh, ray, 2, &(TrImpact){0}));
        release_solid(&mesh);
    }
}

TEST(a_bad_index_is_named_and_bad_triangles_are_left_out) {
    const vec3s positions[] = {{{-1, 0, -1}}, {{1, 0, -1}}, {{0, 0, 1}}, {{NAN, 0, 0}}, {{0, INFINITY, 0}}};
    const uint32_t indices[] = {0, 0, 1, 0, 1, 3, 0, 1, 4, 0, 1, 2, 0, 5, 1};
    size_t bad_index = 0;
    assert_null(tr_triangle_mesh_create(positions, 5, indices, 15, &bad_index));
    assert_int_equal(bad_index, 13);
    for (size_t count = 0; count <= 12; count += 3) {
        TrTriangleMesh *mesh = tr_triangle_mesh_create(positions, 5, indices, count, &bad_index);
        TrSolid solid;
        assert_int_equal(tr_solid_mesh(&solid, &TR_TRANSFORM_IDENTITY, mesh), count == 12);
        tr_triangle_mesh_destroy(mesh);
    }
}
