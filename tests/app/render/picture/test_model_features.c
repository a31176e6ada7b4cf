// What glTF has beyond triangles of one texture. make_assets.py describes each model.
#include "studio.h"

#if STUDIO_MODELS
// Whether a unit square is drawn just there.
static bool has_square_at(float x, float y) {
    return color_at(x - 0.45F, y - 0.45F) != BACKGROUND && color_at(x + 0.45F, y + 0.45F) != BACKGROUND &&
           color_at(x - 0.55F, y - 0.55F) == BACKGROUND && color_at(x + 0.55F, y + 0.55F) == BACKGROUND;
}

TEST(each_copy_of_a_model_is_morphed_by_its_own_weights, studio) {
    tr_engine_set_view_mode(studio.engine, TR_VIEW_NORMALS);
    add_model("morpher.glb", tr_vec3(-8, 0, 0));
    tr_model_play(add_model("morpher.glb", tr_vec3(0, 0, 0)), "mix");
    tr_model_play(add_model("morpher.glb", tr_vec3(-40, 3, 0)), "far");
    shoot();
    assert_true(has_square_at(-6, 0) && has_square_at(3, -3) && has_square_at(0, 3));
    assert_color(color_at(-6, 0), 0x8080ff);
    assert_color(color_at(3, -3), 0xcc80e6);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 1);
}

TEST(a_model_shows_wherever_a_clip_from_another_file_takes_it, studio) {
    for (int i = 0; i < 2; i++) {
        TrModelComponent *model = add_model("stepper.glb", tr_vec3(-50, 900 * (float)i, 0));
        tr_list_push(&model->clip_files, tr_engine_load_model(studio.engine, "journey.glb"));
        tr_model_play(model, "away");
    }
    shoot();
    assert_true(has_square_at(0, 0));
    assert_int_equal(tr_renderer_stats(studio.renderer).models_posed, 1);
}

TEST(a_fixed_actor_keeps_its_morphs, studio) {
    TrAsset model = tr_engine_load_model(studio.engine, "morpher.glb");
    tr_model_play(add_model("morpher.glb", tr_vec3(0, 0, 0)), "mix");
    Rock *rock = tr_world_spawn(studio.world, Rock);
    rock->figure.model = model;
    rock->body.visible = false;
    tr_actor_refresh(rock);
    for (int i = 0; i < 2; i++) {
        assert_true(tr_engine_advance(studio.engine, 1));
        shoot();
        assert_true(has_square_at(2, 0));
    }
}

TEST(a_shadow_follows_the_morphs, studio) {
    add_backdrop();
    add_sun();
    tr_model_play(add_model("morpher.glb", tr_vec3(0, 0, 3)), "mix");
    shoot();
    assert_color(color_at(6, -3), BLACK);
    assert_color(color_at(3, 0), WHITE);
}

TEST(a_vertex_follows_ten_joints_after_its_morphs, studio) {
    add_model("puppet.glb", tr_vec3(0, 0, 0));
    TrTransform moved = TR_TRANSFORM_IDENTITY;
    moved.position.x = -30;
    tr_model_drive_node(add_model("puppet.glb", tr_vec3(0, -4, 0)), "joint5", moved);
    shoot();
    assert_true(has_square_at(3, 2) && has_square_at(0, -2));
}

TEST(each_map_has_its_own_coordinates_and_transform, studio) {
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    add_model("patchwork.glb", tr_vec3(-5, 0, 0));
    add_model("four_sets.glb", tr_vec3(5, 0, 0));
    shoot();
    for (int corner = 0; corner < 4; corner++) {
        float x = corner & 1 ? 1 : -1, y = corner & 2 ? 1 : -1;
        assert_color(color_at(x - 5, y), RED | GREEN);
        assert_color(color_at(x + 5, y), (grey(0.5F) & RED) | BLUE);
    }
}

TEST(occlusion_dims_the_light_from_all_around_and_no_other, studio) {
    add_model("occluded.glb", tr_vec3(0, 0, 0));
    TrLightComponent *light = add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    shoot();
    assert_color(color_at(0, 0), grey(0.25F));
    light->light.kind = TR_LIGHT_DIRECTIONAL;
    shoot();
    assert_color(color_at(0, 0), WHITE);
    light->enabled = false;
    add_sky("grey.png");
    shoot();
    assert_color(color_at(0, 0), grey(0.125F));
}

static uint32_t color_of_normal(vec3s normal) {
    uint32_t color = 0;
    for (int axis = 0; axis < 3; axis++) {
        color = color << 8 | (uint32_t)lroundf(127.5F * (normal.raw[axis] + 1));
    }
    return color;
}

TEST(a_mapped_normal_turns_and_mirrors_with_its_face_and_is_negated_behind, studio) {
    static const char *const PATHS[] = {"bumped.glb", "bumped_mirrored.glb", "bumped_tangents.glb"};
    const vec3s normals[] = {{{0.48F, 0.6F, 0.64F}}, {{-0.48F, 0.6F, 0.64F}}, {{0.6F, 0.48F, 0.64F}}};
    tr_engine_set_view_mode(studio.engine, TR_VIEW_NORMALS);
    for (int i = 0; i < 3; i++) {
        TrModelComponent *model = add_model(PATHS[i], tr_vec3(0, 0, 0));
        for (int pose = 0; pose < 4; pose++) {
            bool behind = pose & 1;
            model->offset.rotation = tr_quat_facing(tr_vec3(0, 0, behind ? 1 : -1));
            model->offset.scale.y = pose & 2 ? -1 : 1;
            shoot();
            vec3s front = tr_transform_point(model->offset, normals[i]);
            assert_color(color_at(1, 0), color_of_normal(glms_vec3_scale(front, behind ? -1 : 1)));
        }
        model->visible = false;
    }
}

TEST(points_and_lines_are_a_pixel_wide_and_need_no_light, studio) {
    TrModelComponent *points = add_model("points.glb", tr_vec3(0, 0, 0));
    for (int wireframe = 0; wireframe < 2; wireframe++) {
        tr_engine_set_view_mode(studio.engine, wireframe ? TR_VIEW_WIREFRAME : TR_VIEW_SHADED);
        shoot();
        assert_int_equal(covered(), 4);
        assert_color(color_at(2.05F, -1.95F), WHITE);
    }
    points->visible = false;
    add_model("loop.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_in_range(covered(), 4 * 39, 4 * 40); // a driver may leave out a corner
    assert_true(color_at(2.05F, 0) == WHITE && color_at(0, 0) == BACKGROUND);
}

TEST(glass_tints_what_is_behind_it_and_still_mirrors, studio) {
    add_mesh(TR_GEOMETRY_BOX, 0x80ffff, tr_vec3(0, 2, -9));
    add_mesh(TR_GEOMETRY_BOX, BLACK, tr_vec3(0, -2, -9));
    TrModelComponent *pane = add_model("pane.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_color(color_at(-1, 1), 0x80ff00);
    assert_color(color_at(1, 1), BLACK);
    pane->opacity = 0.5F;
    shoot();
    assert_color(color_at(-1, 1), 0x80ff80);
    pane->opacity = 1;
    add_sky("compass.png");
    shoot();
    assert_in_range(color_at(-1, -1), grey(0.035F) & BLUE, grey(0.055F) & BLUE);
}

TEST(glass_lets_the_sun_through_and_models_are_fogged, studio) {
    add_backdrop();
    add_sun();
    add_model("pane.glb", tr_vec3(0, 0, 5));
    shoot();
    assert_color(color_at(4, 0), WHITE);
    add_model("quarters.glb", tr_vec3(-7, 0, 5))->receive_fog = false;
    add_model("quarters.glb", tr_vec3(7, 0, 5));
    add_fog(0, 1);
    shoot();
    assert_color(color_at(-8, 1), RED);
    assert_color(color_at(6, 1), BLUE);
    assert_color(color_at(-1, 0), BLUE);
}
#endif
