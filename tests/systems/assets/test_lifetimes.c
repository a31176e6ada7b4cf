// When files load, and how long they stay.
#include "net/frames.h"
#include "shelf.h"

#include <stdio.h>

static Shelf *started(void **state) {
    Shelf *shelf = *state;
    assert_true(tr_engine_initialize(shelf->engine));
    tr_string_set(&shelf->log, "");
    return shelf;
}

static Keeper *keeper_of(Shelf *shelf) {
    return tr_cast(Keeper, tr_engine_instance(shelf->engine));
}

TEST(unlisted_assets_load_before_initialize_and_listed_ones_with_their_level, shelf) {
    Shelf *shelf = *state;
    assert_false(tr_engine_asset_loaded(shelf->engine, ASSET_ALWAYS));
    assert_true(tr_engine_initialize(shelf->engine));
    assert_log(shelf, "+always.png initialize +one.png +both.png ");
    assert_int_equal(keeper_of(shelf)->heard, 3);
    assert_false(tr_engine_asset_loaded(shelf->engine, ASSET_TWO));
}

TEST(a_change_of_level_keeps_what_both_list_and_frees_the_rest, shelf) {
    Shelf *shelf = started(state);
    shelf_open(shelf, LEVEL_SECOND);
    assert_log(shelf, "+two.png load +step.png ");
    assert_true(tr_engine_asset_loaded(shelf->engine, ASSET_BOTH));
    assert_false(tr_engine_asset_loaded(shelf->engine, ASSET_ONE));
    shelf_open(shelf, LEVEL_BARE);
    assert_false(tr_engine_asset_loaded(shelf->engine, ASSET_BOTH));
    assert_true(tr_engine_asset_loaded(shelf->engine, ASSET_ALWAYS));
    shelf_open(shelf, LEVEL_FIRST);
    assert_log(shelf, "+one.png +both.png ");
}

TEST(a_load_by_path_lasts_as_long_as_its_level_or_else_the_engine, shelf) {
    Shelf *shelf = *state;
    TrAsset early = tr_engine_load_texture(shelf->engine, "a.png");
    started(state);
    shelf_open(shelf, LEVEL_SECOND);
    TrAsset late = tr_engine_load_texture(shelf->engine, "b.png");
    TrAsset from_load_step = tr_engine_load_texture(shelf->engine, "step.png");
    assert_true(tr_engine_asset_loaded(shelf->engine, late) && tr_engine_asset_loaded(shelf->engine, from_load_step));
    shelf_open(shelf, LEVEL_BARE);
    assert_true(tr_engine_asset_loaded(shelf->engine, early));
    assert_false(tr_engine_asset_loaded(shelf->engine, late) || tr_engine_asset_loaded(shelf->engine, from_load_step));
}

TEST(what_the_instance_holds_stays_loaded, shelf) {
    Shelf *shelf = started(state);
    Keeper *keeper = keeper_of(shelf);
    TrAsset kept = tr_engine_load_texture(shelf->engine, "a.png");
    tr_list_push(&keeper->keepsakes, (Keepsake){.picture = kept});
    keeper->early = ASSET_ONE;
    shelf_open(shelf, LEVEL_BARE);
    assert_true(tr_engine_asset_loaded(shelf->engine, kept) && tr_engine_asset_loaded(shelf->engine, ASSET_ONE));
    tr_list_clear(&keeper->keepsakes);
    shelf_open(shelf, LEVEL_BARE);
    assert_false(tr_engine_asset_loaded(shelf->engine, kept));
}

TEST(a_number_stands_for_one_path_for_good, shelf) {
    Shelf *shelf = started(state);
    TrAsset a = tr_engine_load_texture(shelf->engine, "a.png");
    assert_int_equal(tr_engine_load_texture(shelf->engine, ".//a.png"), a);
    assert_int_equal(tr_engine_load_texture(shelf->engine, "two.png"), ASSET_TWO);
    assert_log(shelf, "+a.png +.//a.png +two.png ");
    shelf_open(shelf, LEVEL_BARE);
    assert_int_not_equal(tr_engine_load_texture(shelf->engine, "b.png"), a);
    assert_int_equal(tr_engine_load_texture(shelf->engine, "a.png"), a);
}

TEST(a_missing_file_fails_no_frame_and_is_tried_again_with_its_level, shelf) {
    Shelf *shelf = *state;
    assert_int_equal(remove(shelf_path(shelf, "one.png")), 0);
    assert_true(tr_engine_initialize(shelf->engine) && tr_engine_advance(shelf->engine, 2));
    assert_log(shelf, "+always.png initialize -one.png +both.png ");
    assert_non_null(strstr(tr_str(shelf->cause), shelf_path(shelf, "one.png")));
    shelf_write(shelf, "one.png", png_bytes());
    shelf_open(shelf, LEVEL_FIRST);
    assert_log(shelf, "+one.png ");
}

static void load_many_more(const TrAssetLoadedEvent *event, void *engine) {
    for (int i = 0; i < 100 && strcmp(event->path, "two.png") == 0; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "absent-%d.png", i);
        assert_int_equal(tr_engine_load_texture(engine, name), 0);
    }
}

TEST(a_handler_may_load_more, shelf) {
    Shelf *shelf = started(state);
    tr_engine_subscribe(shelf->engine, TrAssetLoadedEvent, load_many_more, shelf->engine);
    shelf_open(shelf, LEVEL_SECOND);
    assert_non_null(strstr(tr_str(shelf->log), "-absent-99.png load "));
    assert_true(tr_engine_asset_loaded(shelf->engine, ASSET_TWO));
}

TEST(what_is_no_loaded_texture_has_no_size, shelf) {
    Shelf *shelf = started(state);
    const TrAsset others[] = {0, -1, ASSET_TWO, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_true(tr_engine_texture_size(shelf->engine, others[i]).x == 0);
    }
    assert_int_equal(tr_engine_load_texture(NULL, "a.png"), 0);
    assert_false(tr_engine_asset_loaded(NULL, ASSET_ONE));
}

static void confirm_frames(TrFrames *frames, const TrFrameInput *input, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(tr_frames_confirm(frames, input, (TrSpan){0}));
    }
}

TEST(rollbacks_across_a_change_of_level_read_no_file_again, shelf) {
    Shelf *shelf = started(state);
    TrEngine *engine = shelf->engine;
    TrFrameInput *input = tr_frame_input_create(&shelf_game);
    tr_world_open(tr_engine_world(engine), LEVEL_SECOND);
    TrFrames *frames = tr_frames_host(engine);
    assert_true(tr_frames_predict(frames, 1, input));
    assert_int_equal(remove(shelf_path(shelf, "one.png")) + remove(shelf_path(shelf, "two.png")), 0);
    for (int i = 0; i < 3; i++) {
        tr_frames_settle(frames);
        assert_true(tr_engine_asset_loaded(engine, ASSET_ONE) && !tr_engine_asset_loaded(engine, ASSET_TWO));
        assert_true(tr_frames_predict(frames, 1, input));
        assert_true(!tr_engine_asset_loaded(engine, ASSET_ONE) && tr_engine_asset_loaded(engine, ASSET_TWO));
    }
    // Once none can reach so far back, the old level's files are let go.
    confirm_frames(frames, input, 3);
    assert_int_equal(tr_engine_load_texture(engine, "one.png"), 0);
    tr_frames_end(frames);
    tr_frame_input_destroy(input);
}
