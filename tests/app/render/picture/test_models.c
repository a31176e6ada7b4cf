// Models in the picture. make_assets.py describes each.
#include "studio.h"

#if STUDIO_MODELS
TEST(a_model_shows_its_texture_upright_and_tinted, studio) {
    add_model("quarters.glb", tr_vec3(-5, 0, 0));
    add_model("quarters.glb", tr_vec3(5, 0, 0))->tint = tr_rgb(0x80ffff);
    shoot();
    assert_int_equal(covered(), 2 * 40 * 40);
    assert_color(color_at(-6, 1), RED);
    assert_color(color_at(-4, -1), 0xc88040);
    assert_color(color_at(4, 1), 0x800000);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 1);
}

TEST(material_and_vertex_colours_are_linear_and_multiply, studio) {
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    add_model("painted.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_color(color_at(0, 0), grey(0.25F));
}

TEST(a_material_can_blend_or_cut_out_and_a_model_can_fade, studio) {
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    add_backdrop()->material.color = tr_rgb(BLACK);
    add_model("glass.glb", tr_vec3(-5, 0, 1));
    add_model("masked.glb", tr_vec3(0, 0, 1));
    add_model("quarters.glb", tr_vec3(5, 0, 1))->opacity = 0.5F;
    shoot();
    assert_color(color_at(-5, 0), 0x808080);
    assert_color(color_at(-1, 0), WHITE);
    assert_color(color_at(1, 0), BLACK);
    assert_color(color_at(4, 1), 0x800000);
}

TEST(an_emissive_texture_glows_in_the_dark, studio) {
    add_model("glowing.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_color(color_at(1, 1), GREEN);
}

TEST(a_normal_map_leans_the_normal, studio) {
    tr_engine_set_view_mode(studio.engine, TR_VIEW_NORMALS);
    add_model("bumped.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_color(color_at(0, 0), 0xbdccd1);
}

TEST(a_stepped_clip_steps_and_a_linear_one_slides, studio) {
    TrModelComponent *stepping = add_model("stepper.glb", tr_vec3(0, 2, 0));
    TrModelComponent *sliding = add_model("stepper.glb", tr_vec3(0, -2, 0));
    tr_model_play(stepping, "step");
    tr_model_play(sliding, "slide");
    assert_true(tr_engine_advance(studio.engine, 45));
    shoot();
    assert_true(color_at(-4, 2) == WHITE && color_at(2, -2) == WHITE && covered() == 200);
    assert_true(tr_engine_advance(studio.engine, 16));
    shoot();
    assert_true(color_at(4, 2) == WHITE && color_at(4, -2) == WHITE && covered() == 200);
}

static void place_tip(TrModelComponent *limb, float x, float y, float roll) {
    tr_model_drive_node(limb, "tip", (TrTransform){tr_vec3(x, y, 0), tr_quat_from_euler(0, 0, roll), tr_vec3(1, 1, 1)});
}

TEST(a_skinned_vertex_is_where_its_joints_put_it, studio) {
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    place_tip(add_model("limb.glb", tr_vec3(-8, 0, 0)), 2, 4, 0);
    place_tip(add_model("limb.glb", tr_vec3(2, 0, 0)), 2, 0, GLM_PI_2f);
    shoot();
    assert_true(color_at(-8, 0) == WHITE && color_at(-6, 2) == WHITE && color_at(-4, 4) == WHITE);
    assert_true(color_at(-6, 0) == BACKGROUND && color_at(-4, 0) == BACKGROUND);
    assert_true(color_at(4, 2) == WHITE && color_at(6, 0) == BACKGROUND);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 1);
}

TEST(a_limb_that_reaches_into_view_is_drawn_among_many, studio) {
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    for (int i = 0; i < 200; i++) {
        add_model("limb.glb", tr_vec3(0, 50, 0));
    }
    place_tip(add_model("limb.glb", tr_vec3(-50, 0, 0)), 48, 0, 0);
    shoot();
    assert_true(color_at(0, 0) == WHITE && covered() == 100);
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 6);
}

TEST(a_posed_model_casts_a_shadow_that_another_receives, studio) {
    add_sun();
    add_model("painted.glb", tr_vec3(4, 3, 0));
    place_tip(add_model("limb.glb", tr_vec3(-4, 0, 4)), 2, 3, 0);
    shoot();
    assert_color(color_at(4, 3), BLACK);
    assert_true(color_at(5.5F, 3) > grey(0.2F));
}

TEST(the_overlay_outlines_a_model_collider, studio) {
    Solid *solid = tr_world_spawn(studio.world, Solid);
    solid->body.shape.kind = TR_SHAPE_MODEL;
    solid->body.shape.model.model = tr_engine_load_model(studio.engine, "quarters.glb");
    tr_engine_show_colliders(studio.engine, true);
    shoot();
    assert_in_range(covered(), 150, 280); // four sides and a diagonal of 40 pixels
}

TEST(a_model_goes_with_its_level, studio) {
    size_t objects = 0;
    for (int i = 0; i < 3; i++) {
        add_model("quarters.glb", tr_vec3(0, 0, 0));
        shoot();
        size_t loaded = tr_renderer_gl_objects(studio.renderer);
        reopen_level();
        shoot();
        objects = i ? objects : tr_renderer_gl_objects(studio.renderer);
        assert_int_equal(tr_renderer_gl_objects(studio.renderer), objects);
        assert_int_equal(loaded, objects + 4); // a vertex array, two buffers and a texture
    }
}

TEST(a_far_mask_keeps_its_coverage_its_colour_and_its_shadow, studio) {
    add_backdrop();
    add_model("fence.glb", tr_vec3(0, 0, 5));
    for (int smoothed = 0; smoothed < 2; smoothed++) {
        tr_engine_set_antialiasing(studio.engine, smoothed);
        shoot();
        assert_float_equal(green_around(0, 0), 3 / 8.0, 0.05);
    }
    add_sun()->light.shadow_distance = 2000;
    shoot();
    assert_float_equal(green_around(5, 0), (float)(grey(5 / 8.0F) & 255) / 255, 0.1);
}

TEST(what_is_solid_of_a_blended_material_hides_what_is_behind_it, studio) {
    for (int i = 0; i < 2; i++) {
        TrModelComponent *card = add_model("window.glb", tr_vec3(0, 0, 0));
        card->tint = tr_rgb(i ? GREEN : RED);
        card->offset.rotation = tr_quat_from_euler(0, i ? 0.5F : -0.5F, 0);
    }
    shoot();
    assert_color(color_at(-1, 1), GREEN);
    assert_color(color_at(-1, -1), RED);
}

TEST(a_skinned_model_is_right_side_out_however_it_is_mirrored, studio) {
    tr_engine_set_view_mode(studio.engine, TR_VIEW_NORMALS);
    TrModelComponent *limb = add_model("limb.glb", tr_vec3(0, 0, 0));
    for (int mirrors = 0; mirrors < 16; mirrors++) {
        TrTransform root = TR_TRANSFORM_IDENTITY, tip = {tr_vec3(2, 0, 0), TR_QUAT_IDENTITY, tr_vec3(1, 1, 1)};
        limb->actor->transform.scale.y = mirrors & 1 ? -1 : 1;
        limb->offset.scale.y = mirrors & 2 ? -1 : 1;
        root.scale.y = mirrors & 4 ? -1 : 1;
        tip.scale.y = mirrors & 8 ? -1 : 1;
        tr_model_drive_node(limb, "root", root);
        tr_model_drive_node(limb, "tip", tip);
        limb->actor->transform.rotation = TR_QUAT_IDENTITY;
        shoot();
        assert_color(color_at(0, 0), 0x8080ff);
        assert_color(color_at(4, 0), 0x8080ff);
        limb->actor->transform.rotation = tr_quat_from_euler(GLM_PIf, 0, 0);
        shoot();
        assert_int_equal(covered(), 0);
    }
}

TEST(a_model_that_its_joints_mirror_is_lit_and_casts_a_shadow, studio) {
    add_backdrop();
    add_sun();
    TrModelComponent *limb = add_model("limb.glb", tr_vec3(0, 0, 3));
    tr_model_drive_node(limb, "root", (TrTransform){tr_vec3(0, 0, 0), TR_QUAT_IDENTITY, tr_vec3(-1, 1, 1)});
    limb->tint = tr_rgb(RED);
    shoot();
    assert_true(color_at(-4, 0) >> 16 > 240 && (color_at(-4, 0) & 255) < 80);
    assert_color(color_at(3, 0), BLACK);
}

TEST(only_models_that_are_in_view_and_not_at_rest_are_posed, studio) {
    add_model("limb.glb", tr_vec3(0, 3, 0));
    tr_model_play(add_model("stepper.glb", tr_vec3(0, 0, 0)), "slide");
    tr_model_play(add_model("stepper.glb", tr_vec3(50, 0, 0)), "slide");
    place_tip(add_model("limb.glb", tr_vec3(0, 50, 0)), 2, 1, 0);
    shoot();
    assert_int_equal(tr_renderer_stats(studio.renderer).models_posed, 1);
    assert_int_equal(tr_renderer_stats(studio.renderer).drawables, 2);
}

TEST(a_model_shows_wherever_a_clip_or_a_drive_takes_it, studio) {
    TrModelComponent *leaping = add_model("swinger.glb", tr_vec3(-30, 3, 0));
    TrModelComponent *growing = add_model("swinger.glb", tr_vec3(-80, 0, 0));
    tr_model_play(leaping, "leap");
    tr_model_play(growing, "grow");
    leaping->clip_time = 1;
    growing->offset.scale.x = 2;
    place_tip(add_model("limb.glb", tr_vec3(-2, -90, 0)), 0, 87, 0);
    shoot();
    assert_true(color_at(0, 3) == WHITE && color_at(0, 0) == WHITE && color_at(0, -3) == BLACK);
}

TEST(a_model_that_is_out_of_view_is_posed_for_its_shadow, studio) {
    add_backdrop();
    add_sun();
    tr_model_play(add_model("stepper.glb", tr_vec3(-40, 0, 40)), "step");
    tr_model_play(add_model("stepper.glb", tr_vec3(0, 900, 5)), "step");
    shoot();
    assert_color(color_at(-4, 0), BLACK);
    assert_color(color_at(0, 0), WHITE);
    assert_int_equal(tr_renderer_stats(studio.renderer).models_posed, 1);
}
#endif
