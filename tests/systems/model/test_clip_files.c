#include "studio.h"

static void add_file(const char *path) {
    tr_list_push(&studio.body->clip_files, tr_engine_load_model(studio.engine, path));
}

static void note_finish(const TrClipFinishedEvent *event, void *name) {
    tr_string_set(name, event->clip);
}

TEST(a_schema_names_clip_files_and_plays_one_by_its_name, studio) {
    studio.body = &tr_world_spawn(studio.world, Runner)->body;
    run_frames(5);
    assert_vec3(node_position("hand"), 1, 1, 3);
    tr_model_play(studio.body, "reach.far");
    run_frames(1);
    assert_vec3(node_position("hand"), 3, 1, 0);
}

TEST(a_clip_in_a_file_answers_to_its_own_name_too, studio) {
    add_file("moves/run.glb");
    add_file("moves/reach.far.glb");
    tr_model_play(studio.body, "mixamo.com");
    run_frames(5);
    assert_vec3(node_position("hip"), 0, 0, 3);
    tr_model_play(studio.body, "reach.far/Take 001");
    assert_vec3(node_position("hand"), 9, 10, 9);
    assert_false(tr_model_has_clip(studio.body, "reach"));
}

TEST(a_borrowed_clip_fades_and_finishes_as_any_other, studio) {
    TrString finished = {0};
    tr_engine_subscribe(studio.engine, TrClipFinishedEvent, note_finish, &finished);
    add_file("moves/run.glb");
    tr_model_play(studio.body, "ahead");
    tr_model_play(studio.body, "run", .fade = 1, .once = true);
    run_frames(5);
    assert_vec3(node_position("hip"), 0, 0, (3 - 8) / 2.0);
    run_frames(5);
    assert_string_equal(tr_str(finished), "run");
    tr_string_free(&finished);
}

TEST(borrowed_morph_weights_are_matched_by_name, studio) {
    studio.body->model = ASSET_FACE;
    add_file("grimace.glb");
    tr_model_play(studio.body, "grimace");
    assert_float_equal(tr_model_morph_weight(studio.body, "push"), 0.5, 0);
    assert_float_equal(tr_model_morph_weight(studio.body, "tilt"), 0.75, 0);
}

TEST(a_clip_that_fits_no_node_is_an_error, studio) {
    add_file("moves/swim.glb");
    assert_false(tr_model_has_clip(studio.body, "swim"));
    tr_model_play(studio.body, "swim");
    expect_error("the clip \"swim\" moves no node of robot.glb");
}

TEST(an_unknown_clip_lists_those_of_the_files, studio) {
    add_file("moves/run.glb");
    tr_model_play(studio.body, "walk");
    expect_error("\"tumble\", \"run/Take 001\", \"run/mixamo.com\"");
}

TEST(a_namespace_does_not_keep_nodes_from_matching, studio) {
    add_file("moves/nod.glb");
    tr_model_play(studio.body, "nod");
    run_frames(5);
    assert_true(node_position("hip").x > 0.1F);
}
