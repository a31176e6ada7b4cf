// Real files are loaded and freed to suit the game that comes back, whether from a save or from a snapshot.
#include "press.gen.h"

#include <stddef.h>
#include <string.h>

#include "support/test.h"

#define PATH FILES "/assets.save"

static TrEngine *engine;
static TrAsset by_path, stray;
static int announced;

static void count_loaded(const TrAssetLoadedEvent *event, void *user) {
    announced++;
}

static void count_failed(const TrAssetFailedEvent *event, void *user) {
    announced++;
}

static TrEngine *create(const char *root) {
    TrEngine *made = tr_engine_create(&press_game, .asset_root = root);
    tr_engine_subscribe(made, TrAssetLoadedEvent, count_loaded, NULL);
    tr_engine_subscribe(made, TrAssetFailedEvent, count_failed, NULL);
    announced = 0;
    return made;
}

static TrAsset *face_in(TrEngine *game) {
    return &tr_world_find(tr_engine_world(game), Sign)->face;
}

static int start(void **state) {
    engine = create(FILES "/fonts");
    assert_true(tr_engine_initialize(engine));
    by_path = *face_in(engine) = tr_engine_load_font(engine, "by_path.ttf");
    assert_int_equal(announced, 3);
    return !tr_engine_save(engine, PATH);
}

static int destroy(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

FIXTURE(game, start, destroy);

static void expect_loaded(bool in_first) {
    assert_true(tr_engine_asset_loaded(engine, ASSET_EVERYWHERE));
    assert_int_equal(tr_engine_asset_loaded(engine, ASSET_EARLY), in_first);
    assert_int_equal(tr_engine_asset_loaded(engine, by_path), in_first);
    assert_int_equal(tr_engine_asset_loaded(engine, ASSET_LATE), !in_first);
    assert_int_equal(tr_engine_asset_loaded(engine, stray), !in_first);
}

static void move_on(void) {
    level_second_open(tr_engine_world(engine));
    assert_true(tr_engine_advance(engine, 1));
    stray = tr_engine_load_font(engine, "stray.ttf");
    expect_loaded(false);
    announced = 0;
}

TEST(a_load_brings_back_its_files_and_frees_the_rest, game) {
    move_on();
    assert_true(tr_engine_load(engine, PATH));
    expect_loaded(true);
    assert_int_equal(*face_in(engine), by_path);
    assert_int_equal(announced, 0);
    move_on();
}

TEST(a_snapshot_brings_back_its_files_and_frees_the_rest, game) {
    TrSnapshot *early = tr_snapshot_create(engine);
    TrSnapshot *late = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(early));
    move_on();
    assert_true(tr_snapshot_take(late) && tr_snapshot_restore(early));
    expect_loaded(true);
    assert_true(tr_snapshot_restore(late));
    expect_loaded(false);
    assert_true(tr_engine_load(engine, PATH) && tr_snapshot_restore(late));
    expect_loaded(false);
    assert_int_equal(announced, 0);
    tr_snapshot_destroy(early);
    tr_snapshot_destroy(late);
}

TEST(a_path_gets_the_number_that_it_has_in_the_loading_engine, game) {
    TrEngine *other = create(FILES "/fonts");
    assert_int_equal(tr_engine_load_font(other, "stray.ttf"), by_path);
    assert_true(tr_engine_load(other, PATH));
    assert_true(tr_engine_asset_loaded(other, *face_in(other)) && tr_engine_asset_loaded(other, ASSET_EVERYWHERE));
    assert_int_equal(*face_in(other), tr_engine_load_font(other, "by_path.ttf"));
    assert_int_equal(tr_engine_hash(other), tr_engine_hash(engine));
    tr_engine_destroy(other);
}

TEST(a_file_that_has_gone_is_reported_and_the_game_still_loads, game) {
    TrEngine *other = create(FILES "/no_fonts");
    assert_true(tr_engine_load(other, PATH));
    assert_non_null(strstr(tr_engine_save_result(other).notes, "assets: by_path.ttf could not be loaded"));
    assert_false(tr_engine_asset_loaded(other, *face_in(other)));
    assert_int_equal(tr_engine_hash(other), tr_engine_hash(engine));
    assert_int_equal(announced, 0);
    tr_engine_destroy(other);
}

// In C any field can hold any asset, so this writes the save of a schema in which the fields had other types.
TEST(an_asset_of_another_kind_than_its_field_gives_way_to_the_default, game) {
    Poster *poster = tr_world_spawn(tr_engine_world(engine), Poster);
    poster->sheet = ASSET_EARLY;
    poster->figure = by_path;
    tr_list_push(&poster->faces, ASSET_PAPER);
    tr_list_push(&poster->faces, by_path);
    assert_true(tr_engine_save(engine, PATH) && tr_engine_load(engine, PATH));
    poster = tr_world_find(tr_engine_world(engine), Poster);
    assert_true(poster->sheet == ASSET_PAPER && poster->figure == 0);
    assert_true(poster->faces.items[0] == 0 && poster->faces.items[1] == by_path);
    const char *notes = tr_engine_save_result(engine).notes;
    assert_non_null(strstr(notes, "Poster.sheet: the save has a font, which is no texture"));
    assert_non_null(strstr(notes, "Poster.figure: the save has a font, which is no model"));
    assert_non_null(strstr(notes, "the save has a texture, which is no font"));
}
