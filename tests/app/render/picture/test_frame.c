// The picture as a whole: its letterbox and its cost.
#include "studio.h"

#include <string.h>

static size_t allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}

static void fill_the_picture(void) {
    add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(0, 0, 0))->geometry.plane.size = tr_vec2(99, 99);
}

TEST(the_picture_lies_between_equal_bars_of_the_background, studio) {
    fill_the_picture();
    shoot_at_size(300, 50);
    assert_int_equal(covered(), 100 * 50);
    assert_true(pixel(99, 0) == BACKGROUND && pixel(100, 0) == RED && pixel(199, 49) == RED);
    shoot_at_size(100, 250);
    assert_int_equal(covered(), 100 * 50);
    assert_true(pixel(0, 99) == BACKGROUND && pixel(0, 100) == RED && pixel(99, 149) == RED);
}

TEST(a_denser_framebuffer_shows_the_same_picture, studio) {
    add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(-8, 3, 0));
    shoot_at_size(600, 300);
    assert_int_equal(covered(), 120 * 120);
    assert_true(pixel(0, 0) == RED && pixel(119, 119) == RED);
}

TEST(resizing_keeps_a_point_where_it_belongs_and_leaks_nothing, studio) {
    tr_engine_set_antialiasing(studio.engine, true);
    add_mesh(TR_GEOMETRY_SPHERE, RED, tr_vec3(5, 2.5F, 0));
    shoot();
    size_t objects = tr_renderer_gl_objects(studio.renderer);
    const int widths[] = {800, 40, 332, 200};
    for (int i = 0; i < 4; i++) {
        shoot_at_size(widths[i], widths[i] / 2);
        assert_int_equal(pixel(widths[i] * 3 / 4, widths[i] / 8), RED);
        assert_int_equal(pixel(widths[i] / 2, widths[i] / 4), BACKGROUND);
    }
    assert_int_equal(tr_renderer_gl_objects(studio.renderer), objects);
}

TEST(only_what_reaches_into_the_view_is_drawn, studio) {
    const vec3s outside[] = {{{13, 0, 0}}, {{-13, 0, 0}}, {{0, 8, 0}}, {{0, -8, 0}}, {{0, 0, 13}}, {{0, 0, -999}}};
    for (int i = 0; i < 6; i++) {
        add_mesh(TR_GEOMETRY_BOX, RED, outside[i]);
    }
    shoot();
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 0);
    add_mesh(TR_GEOMETRY_CAPSULE, GREEN, tr_vec3(0, 8, 0))->geometry.capsule.height = 1;
    add_mesh(TR_GEOMETRY_BOX, BLUE, tr_vec3(12.3F, 0, 0))->offset.rotation = tr_quat_from_euler(0, 0, GLM_PI_4f);
    shoot();
    assert_int_equal(color_at(0, 4.7F), GREEN);
    assert_int_equal(color_at(9.9F, 0), BLUE);
}

TEST(a_size_of_zero_draws_nothing_and_recovers, studio) {
    fill_the_picture();
    tr_renderer_draw(studio.renderer, studio.engine, 0, 0);
    tr_renderer_draw(studio.renderer, studio.engine, 640, 0);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 0);
    shoot();
    assert_int_equal(covered(), 200 * 100);
}

TEST(with_no_world_there_is_only_the_background, studio) {
    tr_engine_destroy(studio.engine);
    studio.engine = tr_engine_create(&studio_game);
    shoot();
    assert_int_equal(covered(), 0);
}

TEST(an_oversized_picture_is_refused_with_the_limit, studio) {
    char why[256] = "";
    TrImage image = {.width = 1000000, .height = 1};
    assert_false(tr_capture(studio.renderer, studio.engine, &image, why, sizeof why));
    assert_non_null(strstr(why, "1000000 by 1 pixels: each side must be from 1 to "));
}

TEST(ten_thousand_meshes_of_four_shapes_take_four_draw_calls, studio) {
    const TrGeometryKind kinds[] = {TR_GEOMETRY_BOX, TR_GEOMETRY_CYLINDER, TR_GEOMETRY_PLANE, TR_GEOMETRY_CUSTOM};
    for (uint32_t i = 0; i < 10000; i++) {
        vec3s position = tr_vec3(tr_world_random_range(studio.world, -10, 10), 0, 0);
        TrMeshComponent *mesh = add_triangle(i * 1677, position);
        mesh->geometry.kind = kinds[i % 4];
        mesh->actor->transform.scale = tr_vec3(0.1F, tr_world_random(studio.world), 0.1F);
        mesh->material.kind = (TrMaterialKind)(i % 3);
        mesh->material.roughness = tr_world_random(studio.world);
    }
    add_sun()->light.shadow_distance = 400; // all of them are in the first map
    shoot();
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 4);
    assert_in_range(tr_renderer_stats(studio.renderer).shadow_draw_calls, 4, 8);
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 2500 * (12 + 128 + 2 + 1));
}

TEST(a_warm_frame_allocates_nothing, studio) {
    for (int i = 0; i < 300; i++) {
        add_mesh((TrGeometryKind)(i % 5), RED, tr_vec3(0, 0, (float)-i))->opacity = i % 2 ? 1 : 0.5F;
    }
    add_sun();
    add_backdrop()->material.texture = tr_engine_load_texture(studio.engine, "quarters.png");
#if STUDIO_MODELS
    tr_world_spawn(studio.world, Figure)->body.model = tr_engine_load_model(studio.engine, "limb.glb");
#endif
    vec3s *corner = add_triangle(RED, tr_vec3(0, 0, 0))->geometry.custom.positions.items;
    for (int frame = 0; frame < 8; frame++) {
        corner->x -= 0.1F;
        allocations = 0;
        shoot_at_size(20, 10);
        assert_true(frame < 3 || allocations == 1); // the pixels that were read back
    }
}
