#include "systems/view/letterbox.h"
#include "viewing.gen.h"

#include <math.h>

#include "support/test.h"

#define assert_near(actual, expected) assert_true(fabsf((actual) - (expected)) < 1e-3F)
#define assert_at(actual, x, y, z) assert_true(glms_vec3_distance(actual, tr_vec3(x, y, z)) < 1e-3F)

static TrEngine *engine;
static TrWorld *world;
static TrCamera *camera;

void rig_tick_impl(Rig *self, float dt) {
    (void)dt;
    self->transform.position.x += 1;
}

static int start(void **state) {
    (void)state;
    engine = tr_engine_create(&viewing_game);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    camera = tr_world_camera(world);
    return 0;
}

static int stop(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    return 0;
}

FIXTURE(view, start, stop);

static void step(void) {
    assert_true(tr_engine_advance(engine, 1));
}

TEST(starts_ten_units_back_facing_forward, view) {
    assert_at(camera->position, 0, 0, 10);
    assert_at(tr_quat_rotate(camera->rotation, TR_FORWARD), 0, 0, -1);
    assert_int_equal(camera->projection, TR_PROJECTION_PERSPECTIVE);
    assert_true(camera->fov == 60 && camera->near_clip == 0.1F && camera->far_clip == 1000);
}

TEST(projects_to_logical_units_with_y_down, view) {
    camera->fov = 90;
    TrProjected seen = tr_camera_project(camera, tr_vec3(5, 5, 0));
    assert_near(seen.point.x, 500);
    assert_near(seen.point.y, 100);
    assert_near(seen.depth, 10);
    assert_true(seen.visible);
}

TEST(orthographic_view_spans_its_height_at_any_depth, view) {
    camera->projection = TR_PROJECTION_ORTHOGRAPHIC;
    camera->height = 4;
    for (int z = 0; z > -100; z -= 30) {
        TrProjected seen = tr_camera_project(camera, tr_vec3(-2, -1, (float)z));
        assert_near(seen.point.x, 200);
        assert_near(seen.point.y, 300);
    }
}

TEST(points_outside_the_view_are_not_visible, view) {
    const vec3s points[] = {{{20, 0, 0}},   {{0, -7, 0}}, {{0, 0, 9.95F}}, {{0, 0, 10}},
                            {{0, 0, -995}}, {{1, 0, 20}}, {{NAN, 0, 0}}};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        assert_false(tr_camera_project(camera, points[i]).visible);
    }
    TrProjected behind = tr_camera_project(camera, tr_vec3(1, 0, 20));
    assert_near(behind.depth, -10);
    assert_true(behind.point.x > 400);
}

TEST(looking_at_a_point_centres_it, view) {
    const vec3s points[] = {{{7, -3, 2}}, {{0, 5, 10}}, {{0, -5, 10}}, {{0, 0, 30}}};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        tr_camera_look_at(camera, points[i]);
        TrProjected seen = tr_camera_project(camera, points[i]);
        assert_true(seen.visible && glms_vec2_distance(seen.point, tr_vec2(400, 200)) < 0.01F);
    }
}

TEST(rays_and_matrices_agree_with_projection, view) {
    for (int i = 0; i < 200; i++) {
        camera->projection = i % 2 ? TR_PROJECTION_ORTHOGRAPHIC : TR_PROJECTION_PERSPECTIVE;
        camera->position = tr_vec3(tr_world_random_range(world, -9, 9), 3, -2);
        camera->rotation = tr_quat_from_euler((float)i, (float)i * 0.3F, (float)i * 0.7F);
        camera->fov = tr_world_random_range(world, 20, 120);
        vec2s point = tr_vec2(tr_world_random_range(world, 1, 799), tr_world_random_range(world, 1, 399));
        TrRay ray = tr_camera_ray(camera, point);
        assert_near(glms_vec3_norm(ray.direction), 1);
        vec3s along = glms_vec3_muladds(ray.direction, 20, ray.origin);
        assert_true(glms_vec2_distance(tr_camera_project(camera, along).point, point) < 0.01F);

        mat4s matrix = glms_mat4_mul(tr_camera_projection_matrix(camera), tr_camera_view_matrix(camera));
        vec4s clip = glms_mat4_mulv(matrix, glms_vec4(along, 1));
        assert_near(clip.x / clip.w, point.x / 400 - 1);
        assert_near(clip.y / clip.w, 1 - point.y / 200);
        assert_true(fabsf(clip.z) < clip.w);
    }
}

TEST(an_impossible_lens_still_gives_a_finite_projection, view) {
    const float values[] = {0, -1, 180, INFINITY, -INFINITY, NAN};
    for (int i = 0; i < 2 * 6 * 6; i++) {
        camera->projection = i % 2 ? TR_PROJECTION_ORTHOGRAPHIC : TR_PROJECTION_PERSPECTIVE;
        camera->fov = camera->height = camera->far_clip = values[i / 2 % 6];
        camera->near_clip = values[i / 12];
        mat4s matrix = tr_camera_projection_matrix(camera);
        for (int cell = 0; cell < 16; cell++) {
            assert_true(isfinite(matrix.raw[cell / 4][cell % 4]));
        }
    }
}

TEST(follows_the_first_enabled_camera_component_after_the_ticks, view) {
    Rig *rig = tr_world_spawn(world, Rig);
    tr_camera_follow(camera, rig);
    step();
    assert_at(camera->position, 1, 2, 5);
    assert_at(tr_quat_rotate(camera->rotation, TR_FORWARD), 0, -0.5F, -0.866F);
    assert_near(camera->fov, 40);

    rig->shoulder.enabled = false;
    step();
    assert_at(camera->position, 2, 1, 0);
    assert_near(camera->fov, 90);

    rig->head.enabled = false;
    step();
    assert_at(camera->position, 3, 0, 0);
}

TEST(a_mirrored_camera_component_looks_the_mirrored_way, view) {
    Rig *rig = tr_world_spawn(world, Rig, .transform.scale = tr_vec3(1, 1, -1));
    tr_camera_follow(camera, rig);
    step();
    assert_at(camera->position, 1, 2, -5);
    assert_at(tr_quat_rotate(camera->rotation, TR_FORWARD), 0, -0.5F, 0.866F);
    assert_at(tr_quat_rotate(camera->rotation, TR_UP), 0, 0.866F, 0.5F);
}

TEST(stays_put_once_its_target_is_cleared_or_destroyed, view) {
    Rig *rig = tr_world_spawn(world, Rig);
    tr_camera_follow(camera, rig);
    step();
    tr_camera_follow(camera, NULL);
    step();
    assert_at(camera->position, 1, 2, 5);
    tr_camera_follow(camera, rig);
    tr_actor_destroy(rig);
    step();
    step();
    assert_at(camera->position, 1, 2, 5);
}

TEST(stays_inside_its_bounds_until_they_are_cleared, view) {
    tr_camera_follow(camera, tr_world_spawn(world, Rig));
    tr_camera_set_bounds(camera, tr_vec3(-1, 9, 0), tr_vec3(0.5F, 3, 9));
    step();
    assert_at(camera->position, 0.5F, 3, 5);
    tr_camera_clear_bounds(camera);
    step();
    assert_at(camera->position, 2, 2, 5);
}

TEST(a_new_level_has_a_new_camera, view) {
    tr_camera_follow(camera, tr_world_spawn(world, Rig));
    tr_camera_set_bounds(camera, tr_vec3(1, 1, 1), tr_vec3(2, 2, 2));
    step();
    level_empty_open(world);
    step();
    camera = tr_world_camera(tr_engine_world(engine));
    starts_ten_units_back_facing_forward(state);
}

TEST(the_letterbox_scales_uniformly_between_equal_bars, view) {
    vec2s size = tr_vec2(800, 400);
    for (int width = 20; width < 4000; width += 131) {
        for (int height = 20; height < 3000; height += 97) {
            TrLetterbox box = tr_letterbox_fit(size, width, height);
            assert_true(2 * box.x + box.width == width && 2 * box.y + box.height == height);
            assert_true(box.x == 0 || box.y == 0);
            assert_in_range(box.width, 2 * box.height - 2, 2 * box.height + 2);
            vec2s corner = tr_letterbox_to_logical(box, size, width - box.x, box.y);
            assert_true(corner.x == 800 && corner.y == 0);
        }
    }
    assert_int_equal(tr_letterbox_fit(size, 0, 300).width, 0);
}
