// Format 1 kept the systems' state in shapes of its own. version1_held.save, which 0.1.0 wrote, has some of each.
#include "press.gen.h"

#include "support/test.h"

void stamp_overlap_begin_impl(Stamp *self, const TrContact *contact) {
    self->begins++;
}

void stamp_overlap_end_impl(Stamp *self, const TrContact *contact) {
    self->ends++;
}

static int load(void **state) {
    TrEngine *engine = *state = tr_engine_create(&press_game, .asset_root = FILES "/fonts");
    tr_engine_load(engine, FIXTURES "/version1_held.save");
    assert_string_equal(tr_engine_save_result(engine).cause, "");
    assert_string_equal(tr_engine_save_result(engine).notes, "");
    return 0;
}

static int destroy(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(version1, load, destroy);

TEST(the_second_players_gamepad_is_still_held, version1) {
    TrEngine *engine = *state;
    assert_true(tr_engine_advance(engine, 1));
    int seat = 0;
    TR_EACH(TrPlayerController, player, tr_world_players(tr_engine_world(engine))) {
        assert_true(tr_input_value(player->input, ACTION_PRINT) == (float)seat++);
        assert_false(tr_input_pressed(player->input, ACTION_PRINT));
    }
    assert_int_equal(seat, 2);
}

TEST(assets_by_name_and_by_path_are_loaded_and_last_as_they_did, version1) {
    TrEngine *engine = *state;
    TrAsset by_path = tr_world_find(tr_engine_world(engine), Sign)->face;
    assert_true(tr_engine_asset_loaded(engine, ASSET_EARLY) && tr_engine_asset_loaded(engine, by_path));
    assert_false(tr_engine_asset_loaded(engine, ASSET_LATE));
    assert_int_equal(by_path, tr_engine_load_font(engine, "by_path.ttf"));
    level_second_open(tr_engine_world(engine));
    assert_true(tr_engine_advance(engine, 1) && tr_engine_asset_loaded(engine, ASSET_EVERYWHERE));
    assert_false(tr_engine_asset_loaded(engine, ASSET_EARLY) || tr_engine_asset_loaded(engine, by_path));
}

TEST(an_open_overlap_ends_and_does_not_begin_again, version1) {
    TrEngine *engine = *state;
    Stamp *stamp = tr_world_find(tr_engine_world(engine), Stamp);
    assert_true(tr_engine_advance(engine, 1));
    assert_true(stamp->begins == 1 && stamp->ends == 0);
    stamp->transform.position.x = 50;
    assert_true(tr_engine_advance(engine, 1));
    assert_true(stamp->begins == 1 && stamp->ends == 1);
}

TEST(a_voice_in_a_later_slot_plays_out_its_time, version1) {
    TrEngine *engine = *state;
    TrVoice voice = tr_world_find(tr_engine_world(engine), Stamp)->noise;
    assert_true(tr_engine_advance(engine, 25) && tr_voice_playing(engine, voice));
    assert_true(tr_engine_advance(engine, 10));
    assert_false(tr_voice_playing(engine, voice));
}
