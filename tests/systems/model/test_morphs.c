#include "studio.h"

#include <math.h>

#define TWIN "twin \xF0\x9F\x98\x80"

static float weight(const char *morph) {
    return tr_model_morph_weight(studio.body, morph);
}

TEST(a_morph_rests_at_the_weight_of_its_node_or_else_its_mesh, studio) {
    studio.body->model = ASSET_FACE;
    assert_float_equal(weight("push"), 0.25, 0);
    assert_float_equal(weight(TWIN "/push"), 1.5, 0);
    assert_true(tr_model_has_morph(studio.body, "head/tilt"));
    assert_false(tr_model_has_morph(studio.body, "head"));
}

TEST(a_collider_is_morphed_as_the_model_is_at_rest, studio) {
    make_solid("face.glb");
    assert_float_equal(ray_length(tr_vec3(0, 0, 10), TR_FORWARD), 9.5, 1e-4);
    assert_float_equal(ray_length(tr_vec3(5, 0, 10), TR_FORWARD), 7, 1e-4);
}

TEST(clips_move_morphs_along_each_kind_of_curve, studio) {
    studio.body->model = ASSET_FACE;
    tr_model_play(studio.body, "talk");
    run_frames(6);
    assert_vec3(tr_vec3(weight("push"), weight("tilt"), weight(TWIN "/push")), 0.6, 0.3, 1.5);
    tr_model_play(studio.body, "blink");
    run_frames(4);
    assert_float_equal(weight("tilt"), 0, 0);
    run_frames(2);
    assert_float_equal(weight("tilt"), 1, 0);
    tr_model_play(studio.body, "sigh");
    run_frames(10);
    assert_float_equal(weight("push"), 2.75, 1e-4);
}

TEST(a_cross_fade_blends_morphs, studio) {
    studio.body->model = ASSET_FACE;
    tr_model_play(studio.body, "talk", .once = true);
    run_frames(10);
    tr_model_play(studio.body, "", .fade = 1);
    run_frames(4);
    assert_float_equal(weight("push"), 0.6 * 1 + 0.4 * 0.25, 1e-4);
}

TEST(a_morph_that_is_set_overrules_clips_until_it_is_released, studio) {
    studio.body->model = ASSET_FACE;
    tr_model_play(studio.body, "talk");
    tr_model_set_morph(studio.body, "push", 7);
    tr_model_set_morph(studio.body, "push", -1);
    tr_model_set_morph(studio.body, TWIN "/tilt", 2);
    run_frames(4);
    assert_vec3(tr_vec3(weight("push"), weight(TWIN "/push"), weight("tilt")), -1, -1, 0.2);
    assert_float_equal(weight(TWIN "/tilt"), 2, 0);
    tr_model_release_morph(studio.body, "push");
    assert_float_equal(weight("push"), 0.4, 1e-4);
}

TEST(a_schema_sets_morphs, studio) {
    assert_float_equal(tr_model_morph_weight(&tr_world_spawn(studio.world, Smiler)->body, "tilt"), 0.5, 0);
    run_frames(1);
    tr_world_spawn(studio.world, Misspelt);
    expect_error("face.glb has no morph \"tlit\"; its morphs are: \"push\", \"tilt\"");
}

TEST(an_unknown_morph_is_an_error, studio) {
    tr_model_set_morph(studio.body, "grin", 1);
    expect_error("robot.glb has no morph \"grin\"; its morphs are: none");
}

TEST(a_weight_must_be_finite, studio) {
    studio.body->model = ASSET_FACE;
    tr_model_set_morph(studio.body, "push", NAN);
    expect_error("needs a finite weight");
}
