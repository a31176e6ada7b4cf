// Requests take effect in the order that they were made.
#include "quest.h"

static void advance(TrEngine *engine, uint64_t frames) {
    assert_true(tr_engine_advance(engine, frames));
}

TEST(a_save_before_a_change_of_level_holds_the_old_level_and_no_change, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    tr_engine_request_save(engine, SLOT);
    level_title_open(tr_engine_world(engine));
    advance(engine, 1);
    assert_int_equal(LEVEL(engine), LEVEL_TITLE);
    assert_true(tr_engine_load(engine, SLOT));
    advance(engine, 2);
    assert_int_equal(HERO(engine)->gold, 3);
}

TEST(that_save_is_the_one_that_the_frame_would_have_given_anyway, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    advance(engine, 1);
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_engine_initialize(engine = quest_restart(quest)));
    tr_engine_request_save(engine, SLOT);
    level_title_open(tr_engine_world(engine));
    advance(engine, 1);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(tr_engine_hash(engine), hash);
}

TEST(a_save_after_a_change_of_level_holds_the_new_level, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    level_title_open(tr_engine_world(engine));
    tr_engine_request_save(engine, SLOT);
    advance(engine, 1);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(LEVEL(engine), LEVEL_TITLE);
}

TEST(a_level_that_is_asked_for_after_a_load_or_a_rewind_opens_after_it, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        PROFILE(engine)->chapter = 1;
        assert_true(tr_engine_save(engine, SLOT));
        advance(engine, 4);
        PROFILE(engine)->chapter = 2;
        rewinds ? tr_engine_request_rewind(engine, 1) : tr_engine_request_load(engine, SLOT);
        level_title_open(tr_engine_world(engine), .greeting = "welcome back");
        advance(engine, 1);
        assert_int_equal(PROFILE(engine)->chapter, 1);
        const Menu *menu = tr_cast(Menu, tr_world_mode(tr_engine_world(engine)));
        assert_non_null(menu);
        assert_string_equal(tr_str(menu->options.greeting), "welcome back");
        assert_true(tr_engine_load(engine, SLOT));
    }
}

TEST(a_load_that_is_asked_for_after_a_level_wins, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    assert_true(tr_engine_save(engine, SLOT));
    level_title_open(tr_engine_world(engine));
    tr_engine_request_load(engine, SLOT);
    advance(engine, 2);
    assert_int_equal(LEVEL(engine), LEVEL_DUNGEON);
}

TEST(a_save_before_a_rewind_holds_the_present_and_one_after_it_the_past, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    advance(engine, 5);
    tr_engine_request_save(engine, SLOT);
    tr_engine_request_rewind(engine, 3);
    tr_engine_request_save(engine, "user://past.save");
    advance(engine, 1);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(HERO(engine)->gold, 6);
    assert_true(tr_engine_load(engine, "user://past.save"));
    assert_int_equal(HERO(engine)->gold, 2);
}

static void assert_saved_on_closing(Quest *quest, int chapter) {
    advance(quest->engine, 7);
    TrEngine *engine = quest_restart(quest);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(HERO(engine)->gold, 7);
    assert_int_equal(PROFILE(engine)->chapter, chapter);
}

TEST(a_save_from_the_last_world_closing_is_written, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    (void)engine;
    quest->farewell = SAVES_IN_WORLD_CLOSING;
    assert_saved_on_closing(quest, 9);
}

TEST(a_save_from_the_last_end_play_is_written, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    HERO(engine)->saves_as_it_ends = true;
    assert_saved_on_closing(quest, 0);
}

TEST(a_save_from_shutdown_is_written, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    tr_list_push(&PROFILE(engine)->names, "Ada");
    quest->farewell = SAVES_IN_SHUTDOWN;
    assert_saved_on_closing(quest, 9);
}

TEST(a_save_that_no_frame_follows_is_written, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    HERO(engine)->gold = 5;
    tr_engine_request_save(engine, SLOT);
    assert_true(tr_engine_load(engine = quest_restart(quest), SLOT));
    assert_int_equal(HERO(engine)->gold, 5);
}

static void leave_then_save(const TrSaveFinishedEvent *event, void *engine) {
    if (strcmp(tr_str(event->path), SLOT) != 0) {
        level_title_open(tr_engine_world(engine));
        tr_engine_request_save(engine, SLOT);
    }
}

TEST(a_save_waits_for_a_level_that_opens_in_the_next_frame, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    tr_engine_subscribe(engine, TrSaveFinishedEvent, leave_then_save, engine);
    tr_engine_request_save(engine, "user://first.save");
    advance(engine, 2);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(LEVEL(engine), LEVEL_TITLE);
}

TEST(a_save_that_is_pending_when_the_host_loads_holds_the_game_that_asked, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    assert_true(tr_engine_save(engine, "user://other.save"));
    HERO(engine)->gold = 50;
    tr_engine_request_save(engine, SLOT);
    assert_true(tr_engine_load(engine, "user://other.save") && tr_engine_load(engine, SLOT));
    assert_int_equal(HERO(engine)->gold, 50);
}
