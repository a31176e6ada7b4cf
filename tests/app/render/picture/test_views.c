// View modes, anti-aliasing and the draw hook.
#include "studio.h"

TEST(each_view_mode_shows_what_it_names, studio) {
    add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(0, 0, 0))->material.kind = TR_MATERIAL_STANDARD;
    const struct {
        TrViewMode mode;
        uint32_t color;
    } cases[] = {
        {TR_VIEW_SHADED, BLACK}, {TR_VIEW_UNLIT, RED}, {TR_VIEW_NORMALS, 0x8080ff}, {TR_VIEW_WIREFRAME, BACKGROUND}};
    for (int i = 0; i < 4; i++) {
        tr_engine_set_view_mode(studio.engine, cases[i].mode);
        shoot();
        assert_color(color_at(1, -0.3F), cases[i].color);
    }
    assert_in_range(covered(), 150, 400);
    tr_engine_set_view_mode(studio.engine, (TrViewMode)9);
    assert_int_equal(tr_engine_view_mode(studio.engine), TR_VIEW_WIREFRAME);
}

TEST(smoothing_blends_the_pixels_on_an_edge_and_no_others, studio) {
    add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0.05F, 0, 0));
    tr_engine_set_antialiasing(studio.engine, true);
    shoot_at_size(300, 100);
    assert_int_equal(pixel(129, 50), BACKGROUND);
    assert_in_range(pixel(130, 50), 0x400000, 0xd00000);
    assert_int_equal(pixel(131, 50), WHITE);
    assert_int_equal(covered(), 41 * 40);
}

// Fills a green square at the point where the world's origin lands, and leaves its settings behind.
static void paint_origin(const TrDrawContext *context, void *calls) {
    enum { SCISSOR_TEST = 0x0C11, COLOR_BUFFER_BIT = 0x4000 };
    ++*(int *)calls;
    vec4s clip = glms_mat4_mulv(glms_mat4_mul(context->projection, context->view), tr_vec4(0, 0, 0, 1));
    int x = (int)((clip.x / clip.w + 1) / 2 * (float)context->width);
    int y = (int)((clip.y / clip.w + 1) / 2 * (float)context->height);
    ((void (*)(unsigned))context->gl_function("glEnable"))(SCISSOR_TEST);
    ((void (*)(int, int, int, int))context->gl_function("glScissor"))(x - 5, y - 5, 10, 10);
    ((void (*)(float, float, float, float))context->gl_function("glClearColor"))(0, 1, 0, 1);
    ((void (*)(unsigned))context->gl_function("glClear"))(COLOR_BUFFER_BIT);
    ((void (*)(int, int, int, int))context->gl_function("glViewport"))(0, 0, 1, 1);
}

TEST(a_hook_draws_between_the_opaque_and_the_transparent, studio) {
    int calls = 0;
    tr_engine_set_draw_hook(studio.engine, paint_origin, &calls);
    tr_world_camera(studio.world)->position.x = 3;
    shoot();
    assert_int_equal(covered(), 100);
    add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(0, 0, 0));
    add_mesh(TR_GEOMETRY_PLANE, BLUE, tr_vec3(0, 0, 1))->opacity = 0.5F;
    shoot();
    assert_color(color_at(0, 0), 0x008080);
    assert_color(color_at(1, 1), 0x800080);
    tr_engine_set_draw_hook(studio.engine, NULL, NULL);
    shoot();
    assert_int_equal(calls, 2);
}
