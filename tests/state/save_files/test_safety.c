// No save replaces a good file with a bad one, and no file that could not be loaded is lost or passed on.
#include "quest.h"

static void assert_refused_and_slot_kept(TrEngine *engine, const char *cause) {
    assert_false(tr_engine_save(engine, SLOT));
    assert_contains(tr_engine_save_result(engine).cause, cause);
    assert_true(tr_engine_load(engine, SLOT));
}

TEST(a_game_that_breaks_a_rule_of_the_loader_is_not_saved, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    TrWorld *world = tr_engine_world(engine);
    assert_true(tr_engine_save(engine, SLOT));
    *(TrPhase *)&tr_world_mode(world)->phase = TR_PHASE_OVER;
    assert_refused_and_slot_kept(engine, "its phase must");
    *(uint64_t *)&HERO(engine)->id = 40;
    assert_refused_and_slot_kept(engine, "Hero: ids must rise");
    tr_game_mode_add_player(tr_world_mode(world));
    *(int32_t *)&tr_game_mode_add_player(tr_world_mode(world))->player_state->index = 0;
    assert_refused_and_slot_kept(engine, "two players have the index 0");
}

static void keep_cause(const TrSaveFinishedEvent *event, void *cause) {
    tr_string_set(cause, event->ok ? "" : tr_str(event->cause));
}

TEST(a_frame_that_failed_is_not_saved_and_the_next_is, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    TrString cause = {0};
    tr_engine_subscribe(engine, TrSaveFinishedEvent, keep_cause, &cause);
    HERO(engine)->cursed = true;
    tr_engine_request_save(engine, SLOT);
    assert_false(tr_engine_advance(engine, 1));
    assert_contains(tr_str(cause), "the curse strikes");
    assert_false(tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.save"), "");

    tr_engine_request_save(engine, SLOT);
    assert_true(tr_engine_advance(engine, 1));
    assert_string_equal(tr_str(cause), "");
    tr_string_free(&cause);
}

TEST(a_save_that_lost_something_is_copied_once_however_its_path_is_spelt, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    assert_true(tr_engine_save(engine, SLOT));
    TrString text = {0};
    const char *saved = quest_read(quest, "slot.save");
    const char *gold = strstr(saved, "\"gold\"");
    const char *game = strstr(saved, "\"game\"");
    tr_string_format(&text, "{\"troupe_save\": 2, \"checksum\": \"none\", %.*s\"dragon\": 1, %s", (int)(gold - game),
                     game, gold);
    quest_write(quest, "slot.save", tr_str(text));
    assert_true(tr_engine_load(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-1.save"), "");
    assert_true(tr_engine_save(engine, quest_path(quest, "./slot.save")));
    assert_string_equal(quest_read(quest, "slot.unread-1.save"), tr_str(text));
    assert_true(tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-2.save"), "");
    tr_string_free(&text);
}

TEST(a_save_that_was_refused_is_copied, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    const char *newer = "{\"troupe_save\": 99, \"treasure\": 1}";
    quest_write(quest, "slot.save", newer);
    assert_false(tr_engine_load(engine, SLOT));
    assert_true(tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-1.save"), newer);
}

TEST(an_endless_file_is_judged_by_its_first_bytes, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    assert_false(tr_engine_load(engine, "/dev/zero"));
    assert_contains(tr_engine_save_result(engine).cause, "not a Troupe save");
    assert_false(tr_engine_replay(engine = quest_restart(quest), "/dev/zero"));
    assert_contains(tr_engine_replay_status(engine).cause, "not a Troupe recording");
}

TEST(a_recording_holds_no_file_that_was_refused, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    quest_write(quest, "diary.txt", "my secret");
    quest_write(quest, "other.save", "{\"troupe_save\": 1, \"checksum\": \"none\", \"game\": 1, \"my secret\": 1}");
    assert_true(tr_engine_record(engine, quest_path(quest, "run.replay")));
    tr_engine_request_load(engine, "user://diary.txt");
    tr_engine_request_load(engine, "user://other.save");
    assert_true(tr_engine_advance(engine, 2) && tr_engine_stop_recording(engine));
    assert_contains(quest_read(quest, "run.replay"), "other.save");
    assert_null(strstr(quest_read(quest, "run.replay"), "my secret"));
}

TEST(a_newer_save_is_copied_by_an_engine_that_never_tried_it, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    const char *newer = "{\"troupe_save\": 99, \"treasure\": 1}";
    quest_write(quest, "slot.save", newer);
    assert_true(tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-1.save"), newer);
    assert_true(tr_engine_initialize(engine = quest_restart(quest)) && tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-2.save"), "");
}

TEST(a_damaged_save_of_this_very_schema_is_copied, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    assert_true(tr_engine_save(engine, SLOT));
    TrString text = {0};
    tr_string_format(&text, "%s ", quest_read(quest, "slot.save"));
    quest_write(quest, "slot.save", tr_str(text));
    assert_true(tr_engine_initialize(engine = quest_restart(quest)) && tr_engine_save(engine, SLOT));
    assert_string_equal(quest_read(quest, "slot.unread-1.save"), tr_str(text));
    tr_string_free(&text);
}
