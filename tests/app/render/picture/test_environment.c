// Panoramas and fog. make_assets.py describes each picture.
#include "studio.h"

enum { TAN = 0xc88040 };

static TrMeshComponent *add_ball(float metalness, float roughness) {
    TrMeshComponent *ball = add_mesh(TR_GEOMETRY_SPHERE, WHITE, tr_vec3(0, 0, 0));
    ball->geometry.sphere.radius = 1;
    ball->material.kind = TR_MATERIAL_STANDARD;
    ball->material.metalness = metalness;
    ball->material.roughness = roughness;
    return ball;
}

static uint32_t seen_towards(vec3s direction) {
    tr_world_camera(studio.world)->rotation = tr_quat_facing(direction);
    shoot();
    return pixel(100, 50);
}

TEST(the_sky_lies_all_round_with_its_middle_ahead, studio) {
    add_sky("compass.png");
    for (int perspective = 0; perspective < 2; perspective++) {
        assert_color(seen_towards(tr_vec3(0, 0, -1)), RED);
        assert_true((pixel(199, 50) & 255) < 4 && (pixel(0, 50) & 255) > 32); // green to the right, and tan to the left
        assert_color(seen_towards(tr_vec3(1, 0, 0)), GREEN);
        assert_color(seen_towards(tr_vec3(0, 0, 1)), BLUE);
        assert_color(pixel(99, 50), BLUE); // the other side of its seam
        assert_color(seen_towards(tr_vec3(-1, 0, 0)), TAN);
        assert_color(seen_towards(tr_vec3(0, 1, 0)), WHITE);
        assert_color(seen_towards(tr_vec3(0, -1, 0)), BLACK);
        tr_world_camera(studio.world)->projection = TR_PROJECTION_PERSPECTIVE;
    }
}

TEST(the_sky_is_behind_everything_and_can_be_dimmed_or_hidden, studio) {
    TrEnvironmentComponent *sky = add_sky("grey.png");
    add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(-5, 0, -900));
    add_mesh(TR_GEOMETRY_BOX, BLACK, tr_vec3(5, 0, 0))->opacity = 0.5F;
    shoot();
    assert_color(color_at(-5, 0), RED);
    assert_color(color_at(5, 0), 0x5e5e5e);
    sky->sky_intensity = 0.5F;
    sky->tint = tr_rgb(GREEN);
    shoot();
    assert_color(color_at(0, 0), grey(0.25F) & GREEN);
    sky->show_sky = false;
    shoot();
    assert_color(color_at(0, 0), BACKGROUND);
}

TEST(polished_metal_mirrors_the_sky_which_turns_with_its_component, studio) {
    TrEnvironmentComponent *sky = add_sky("compass.png");
    TrMeshComponent *ball = add_ball(1, 0);
    const float slant = 4 * GLM_SQRT1_2f; // where it faces half way between the camera and the side
    shoot();
    assert_color(color_at(0, 0), BLUE);
    assert_color(color_at(slant, 0), GREEN);
    assert_color(color_at(-slant, 0), TAN);
    assert_color(color_at(0, slant), WHITE);
    assert_color(color_at(0, -slant), BLACK);
    sky->offset.rotation = tr_quat_facing(tr_vec3(1, 0, 0));
    ball->material.color = tr_rgb(0x808080);
    shoot();
    assert_in_range(color_at(0, 0) >> 8 & 255, 126, 134);
    assert_in_range(color_at(0, 0) >> 16, 0, 8);
    assert_color(seen_towards(tr_vec3(1, 0, 0)), RED);
}

TEST(white_of_any_finish_is_lost_against_an_even_sky, studio) {
    TrEnvironmentComponent *sky = add_sky("grey.png");
    TrMeshComponent *ball = add_ball(0, 0);
    for (int i = 0; i < 10; i++) {
        ball->material.metalness = (float)(i % 2);
        ball->material.roughness = (float)(i >> 1) / 4;
        shoot();
        assert_color(color_at(0, 0), 0xbcbcbc);
        assert_color(color_at(3, 1), 0xbcbcbc);
    }
    sky->intensity = 0.5F;
    shoot();
    assert_color(color_at(0, 0), grey(0.25F));
    assert_color(color_at(8, 0), 0xbcbcbc);
}

TEST(a_matt_surface_gets_the_share_of_the_sky_that_it_faces_however_bright, studio) {
    TrEnvironmentComponent *sky = add_sky("bright_above.hdr");
    sky->intensity = sky->sky_intensity = 1 / 16.0F;
    TrMeshComponent *wall = add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0, 0, 0));
    wall->material.kind = TR_MATERIAL_LAMBERT;
    for (int i = -1; i <= 1; i++) {
        wall->offset.rotation = tr_quat_facing(tr_vec3(0, -0.6F * (float)i, i ? -0.8F : -1));
        shoot();
        assert_color(color_at(0, 0), grey(0.25F * (1 + 0.6F * (float)i)));
    }
    assert_color(seen_towards(tr_vec3(0, 1, 0)), grey(0.5F));
}

TEST(the_rougher_a_metal_the_more_it_blurs_the_horizon, studio) {
    add_sky("bright_above.hdr")->intensity = 1 / 8.0F;
    TrMeshComponent *ball = add_ball(1, 0);
    uint32_t last = 0;
    for (int i = 1; i <= 5; i++) {
        ball->material.roughness = (float)i / 5;
        shoot();
        uint32_t below = color_at(0, -0.7F) & 255;
        assert_true(i == 1 ? below < 8 : below > last);
        last = below;
    }
    assert_in_range(last, grey(0.38F) & 255, grey(0.44F) & 255);
}

TEST(with_no_panorama_metal_is_black_only_in_the_dark, studio) {
    add_ball(1, 0);
    shoot();
    assert_color(color_at(-2, -2), BLACK);
    add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf);
    shoot();
    assert_true(color_at(-2, -2) > 0x303030 && color_at(-2, 2) > color_at(-2, -2) + 0x202020);
}

TEST(the_highest_layer_wins_and_a_panorama_goes_with_its_level, studio) {
    for (int i = 0; i < 2; i++) {
        add_sky("grey.png")->layer = 1;
        add_sky("compass.png");
        tr_world_spawn(studio.world, Sky)->dome.layer = 2; // it has no picture
        shoot();
        assert_color(pixel(0, 0), 0xbcbcbc);
        size_t loaded = tr_renderer_gl_objects(studio.renderer);
        reopen_level();
        shoot();
        assert_int_equal(covered(), 0);
        assert_int_equal(loaded, tr_renderer_gl_objects(studio.renderer) + 3);
    }
}

// The camera is at z = 10.
static TrFogComponent *add_fog_and_cards(void) {
    for (int i = 0; i < 4; i++) {
        add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(-7.5F + 5 * (float)i, 0, -20 * (float)i));
    }
    return add_fog(20, 60);
}

TEST(linear_fog_grows_from_its_start_to_its_end, studio) {
    TrFogComponent *fog = add_fog_and_cards();
    add_mesh(TR_GEOMETRY_PLANE, GREEN, tr_vec3(0, 4.5F, -90))->receive_fog = false;
    shoot();
    assert_color(color_at(-7.5F, 0), RED);
    assert_color(color_at(-2.5F, 0), 0xbf0040);
    assert_color(color_at(2.5F, 0), 0x4000bf);
    assert_color(color_at(7.5F, 0), BLUE);
    assert_color(color_at(0, 4.5F), GREEN);
    assert_color(color_at(0, -4), BACKGROUND);
    fog->opacity = 0.5F;
    shoot();
    assert_color(color_at(7.5F, 0), 0x800080);
    tr_engine_set_view_mode(studio.engine, TR_VIEW_UNLIT);
    shoot();
    assert_color(color_at(7.5F, 0), RED);
}

TEST(exponential_fog_hides_the_same_share_in_each_stretch, studio) {
    TrFogComponent *fog = add_fog_and_cards();
    fog->kind = TR_FOG_EXPONENTIAL;
    fog->start = 10;
    fog->density = GLM_LN2f / 20;
    shoot();
    assert_color(color_at(-2.5F, 0), 0x800080);
    assert_color(color_at(2.5F, 0), 0x4000bf);
}

TEST(fog_goes_by_distance_so_that_turning_does_not_change_it, studio) {
    tr_world_camera(studio.world)->projection = TR_PROJECTION_PERSPECTIVE;
    add_backdrop()->material = add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(0, 99, 0))->material;
    add_fog(10, 15);
    shoot();
    assert_color(color_at(0, 0), RED);
    assert_in_range(color_at(7.5F, 0) & 255, 124, 132);
}

TEST(numbers_that_make_no_sense_spoil_no_picture, studio) {
    TrFogComponent *fog = add_fog_and_cards();
    TrEnvironmentComponent *sky = add_sky("grey.png");
    fog->end = fog->start;
    sky->offset.rotation.x = sky->intensity = NAN;
    shoot();
    assert_color(color_at(-7.5F, 0), RED);
    assert_color(color_at(-2.5F, 0), BLUE);
    assert_color(color_at(0, 4), 0xbcbcbc);
    fog->start = NAN;
    fog->end = INFINITY;
    shoot();
    assert_color(color_at(7.5F, 0), RED);
}
