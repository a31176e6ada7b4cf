// Textures on meshes, and billboards.
#include "studio.h"

enum { TAN = 0xc88040 };

static TrMeshComponent *add_textured(const char *path) {
    TrMeshComponent *mesh = add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0, 0, 0));
    mesh->material.texture = tr_engine_load_texture(studio.engine, path);
    return mesh;
}

TEST(a_texture_is_upright_and_keeps_its_colours, studio) {
    add_textured("quarters.png");
    shoot();
    assert_color(color_at(-1, 1), RED);
    assert_color(color_at(1, 1), GREEN);
    assert_color(color_at(-1, -1), BLUE);
    assert_color(color_at(1, -1), TAN);
}

TEST(a_texture_multiplies_the_colour_and_repeats, studio) {
    TrMaterial *material = &add_textured("quarters.png")->material;
    material->color = tr_rgb(0x80ff00);
    material->texture_repeat = tr_vec2(2, 1);
    shoot();
    for (int i = 0; i < 4; i++) {
        assert_color(color_at((float)i - 1.5F, 1), i % 2 ? GREEN : 0x800000);
    }
}

TEST(an_edge_shows_the_opposite_one_only_where_the_texture_is_tiled, studio) {
    TrMeshComponent *mesh = add_textured("quarters.png");
    shoot();
    assert_color(pixel(80, 30), RED);
    assert_color(pixel(119, 69), TAN);
    mesh->material.texture_repeat = tr_vec2(2, 1);
    shoot();
    assert_color(pixel(105, 30), RED);
}

TEST(custom_coordinates_beyond_the_texture_tile_it, studio) {
    TrMeshComponent *mesh = add_triangle(WHITE, tr_vec3(0, 0, 0));
    mesh->material.texture = tr_engine_load_texture(studio.engine, "quarters.png");
    for (int i = 0; i < 3; i++) {
        tr_list_push(&mesh->geometry.custom.uvs, tr_vec2(1.25F, -0.25F));
    }
    shoot();
    assert_color(color_at(0, 0), BLUE);
}

TEST(a_texture_lies_flat_on_the_ends_of_a_cylinder, studio) {
    TrMeshComponent *mesh = add_textured("quarters.png");
    mesh->geometry.kind = TR_GEOMETRY_CYLINDER;
    for (int end = -1; end <= 1; end += 2) {
        mesh->actor->transform.rotation = tr_quat_from_euler(0, (float)end * GLM_PI_2f, 0);
        shoot();
        assert_color(color_at(-1, 1), RED);
        assert_color(color_at(1, -1), TAN);
    }
}

TEST(a_far_texture_averages_its_light, studio) {
    add_textured("checks.png")->material.texture_repeat = tr_vec2(3.3F, 3.3F);
    shoot();
    for (int x = 85; x < 115; x++) {
        assert_color(pixel(x, 50), grey(0.5F));
    }
}

TEST(what_is_behind_shows_where_a_texture_is_clear, studio) {
    add_textured("left_half.png");
    add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(0, 0, -1));
    shoot();
    assert_color(color_at(-1, 0), WHITE);
    assert_color(color_at(1, 0), RED);
}

TEST(each_mesh_has_its_own_texture_or_none, studio) {
    add_textured("quarters.png")->actor->transform.position.x = -5;
    add_textured("missing.png");
    add_textured("quarters.png")->actor->transform.position.x = 5;
    shoot();
    assert_color(color_at(-6, 1), RED);
    assert_color(color_at(-1, 1), WHITE);
    assert_color(color_at(4, 1), RED);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 2);
}

TEST(a_texture_goes_with_its_level, studio) {
    add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0, 0, 0));
    shoot();
    size_t objects = tr_renderer_gl_objects(studio.renderer);
    add_textured("quarters.png");
    shoot();
    assert_int_equal(tr_renderer_gl_objects(studio.renderer), objects + 1);
    reopen_level();
    shoot();
    assert_int_equal(tr_renderer_gl_objects(studio.renderer), objects);
}

TEST(a_billboard_faces_the_camera_from_anywhere, studio) {
    TrMeshComponent *mesh = add_textured("quarters.png");
    mesh->billboard = true;
    mesh->actor->transform.rotation = tr_quat_from_euler(1, 2, 3);
    TrCamera *camera = tr_world_camera(studio.world);
    camera->position = tr_vec3(7, 5, -6);
    tr_camera_look_at(camera, tr_vec3(0, 0, 0));
    shoot();
    assert_int_equal(covered(), 40 * 40);
    assert_color(pixel(90, 40), RED);
    assert_color(pixel(110, 60), TAN);
}

TEST(crossed_cards_each_hide_the_other_where_they_are_solid, studio) {
    TrMeshComponent *cards[2];
    for (int i = 0; i < 2; i++) {
        cards[i] = add_textured("left_half.png");
        cards[i]->material.color = tr_rgb(i ? GREEN : RED);
        cards[i]->actor->transform.rotation = tr_quat_from_euler(0, i ? 0.5F : -0.5F, 0);
    }
    shoot();
    assert_color(color_at(-1, 1), GREEN);
    assert_color(color_at(-1, -1), RED);
    assert_color(color_at(1, 1), BACKGROUND);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 1);
    cards[0]->material.texture = cards[1]->material.texture = tr_engine_load_texture(studio.engine, "window.png");
    shoot();
    assert_color(color_at(-1, 1), GREEN);
    assert_color(color_at(-1, -1), RED);
}

TEST(translucent_pixels_and_faded_cut_outs_blend, studio) {
    add_backdrop()->material.color = tr_rgb(BLACK);
    add_textured("window.png")->actor->transform.position = tr_vec3(-5, 0, 1);
    TrMeshComponent *faded = add_textured("left_half.png");
    faded->actor->transform.position = tr_vec3(5, 0, 1);
    faded->opacity = 0.5F;
    shoot();
    assert_color(color_at(-6, 0), WHITE);
    assert_color(color_at(-4, 0), 0x808080);
    assert_color(color_at(4, 0), 0x808080);
    assert_color(color_at(6, 0), BLACK);
}

TEST(a_cut_out_shows_on_the_wall_that_it_lies_in, studio) {
    add_textured("left_half.png");
    add_textured("quarters.png");
    shoot();
    assert_color(color_at(-1, 1), WHITE);
    assert_color(color_at(1, 1), GREEN);
}

TEST(a_far_cut_out_covers_and_shades_as_much_as_a_near_one, studio) {
    add_backdrop()->material.color = tr_rgb(BLACK);
    TrMeshComponent *fence = add_textured("fence.png");
    fence->actor->transform.position.z = 5;
    for (int i = 0; i < 8; i++) {
        tr_engine_set_antialiasing(studio.engine, i % 2);
        fence->material.texture_repeat.x = fence->material.texture_repeat.y = (float)(1 + 9 * (i & 6));
        shoot();
        assert_float_equal(green_around(0, 0), 3 / 8.0, 0.05);
    }
    add_backdrop()->actor->transform.position.z = 0.01F;
    add_sun();
    shoot();
    assert_float_equal(green_around(5, 0), (float)(grey(5 / 8.0F) & 255) / 255, 0.07);
}
