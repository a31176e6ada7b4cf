// Quick save and load, the high score and rewinding.
#include "session.h"

static Fighter *me(const TrEngine *engine) {
    TR_EACH(Human, human, tr_world_players(tr_engine_world(engine))) {
        return tr_cast(Fighter, human->pawn);
    }
    return NULL;
}

static const char *notice(const TrEngine *engine) {
    const Timekeeper *keeper = tr_world_find(tr_engine_world(engine), Timekeeper);
    return keeper->notice.opacity > 0 ? tr_str(keeper->notice.text) : "";
}

static const char *shown_high_score(const TrEngine *engine) {
    return tr_str(tr_world_find(tr_engine_world(engine), Lobby)->high_score.text);
}

static uint64_t frame_of(const TrEngine *engine) {
    return tr_world_frame(tr_engine_world(engine));
}

static void open_title(TrEngine *engine) {
    level_title_open(tr_engine_world(engine));
    wait_for_level(engine, LEVEL_TITLE, 1);
}

static TrEngine *start_fighting(void) {
    TrEngine *engine = open_arena(LEVEL_MATCH, 1);
    advance(engine, 130);
    return engine;
}

// The person has `frags`, and a bot takes its tenth.
static void lose_with(TrEngine *engine, int frags) {
    me(engine)->controller->player_state->score = frags;
    TR_EACH(Bot, bot, tr_world_controllers(tr_engine_world(engine))) {
        bot->player_state->score = 9;
        fighter_hurt(me(engine), 100, tr_cast(Contender, bot->player_state));
        break;
    }
}

TEST(a_quick_load_goes_back_to_the_quick_save_even_from_the_title) {
    TrEngine *engine = start_fighting();
    tr_engine_inject_key(engine, TR_KEY_W, true);
    advance(engine, 20);
    tap(engine, TR_KEY_F5);
    assert_string_equal(notice(engine), "SAVED");
    vec3s saved_at = me(engine)->transform.position;
    uint64_t saved_frame = frame_of(engine);
    advance(engine, 20);
    assert_false(glms_vec3_eqv(me(engine)->transform.position, saved_at));
    open_title(engine);

    click(engine, button_place(engine, "Load"));
    assert_string_equal(notice(engine), "LOADED");
    assert_true(glms_vec3_eqv(me(engine)->transform.position, saved_at));
    assert_true(tr_engine_cursor_captured(engine));
    advance(engine, 5);
    tr_engine_inject_key(engine, TR_KEY_F9, true);
    advance(engine, 1);
    advance(engine, 10); // the key is still down, and loads no more
    assert_int_equal(frame_of(engine), saved_frame + 10);
    tr_engine_inject_key(engine, TR_KEY_R, true);
    advance(engine, 2);
    assert_in_range(frame_of(engine), saved_frame, saved_frame + 9);
    tr_engine_destroy(engine);
}

TEST(a_quick_load_with_no_save_says_so) {
    TrEngine *engine = open_arena(LEVEL_MATCH, 1);
    tap(engine, TR_KEY_F9);
    assert_string_equal(notice(engine), "NO SAVE TO LOAD");
    assert_int_equal(level_of(engine), LEVEL_MATCH);
    tr_engine_destroy(engine);
}

TEST(time_runs_backwards_while_the_key_is_held) {
    TrEngine *engine = start_fighting();
    uint64_t hash = tr_engine_hash(engine);
    fighter_hurt(me(engine), 30, tr_cast(Contender, me(engine)->controller->player_state));
    advance(engine, 40);
    tr_engine_inject_key(engine, TR_KEY_R, true);
    advance(engine, 20);
    assert_int_equal(tr_engine_hash(engine), hash);

    advance(engine, 100); // as far as the start of the match, and no further
    assert_in_range(frame_of(engine), 0, 1);
    assert_int_equal(level_of(engine), LEVEL_MATCH);
    tr_engine_inject_key(engine, TR_KEY_R, false);
    advance(engine, 10);
    assert_in_range(frame_of(engine), 10, 11);
    tr_engine_destroy(engine);
}

TEST(time_runs_backwards_past_a_pause) {
    for (int played = 10; played <= 11; played++) { // it goes back two frames at a time
        TrEngine *engine = start_fighting();
        uint64_t before = frame_of(engine);
        tap(engine, TR_KEY_P);
        advance(engine, 30);
        assert_true(tr_world_paused(tr_engine_world(engine)));
        tap(engine, TR_KEY_P);
        advance(engine, played - 1);
        tr_engine_inject_key(engine, TR_KEY_R, true);
        advance(engine, 20);
        assert_false(tr_world_paused(tr_engine_world(engine)));
        assert_int_equal(frame_of(engine), before + (uint64_t)played - 40);
        tr_engine_destroy(engine);
    }
}

TEST(a_result_cannot_be_rewound) {
    TrEngine *engine = start_fighting();
    lose_with(engine, 3);
    tr_engine_inject_key(engine, TR_KEY_R, true);
    wait_for_level(engine, LEVEL_RESULTS, 3);
    assert_int_equal(career_of(engine)->matches, 1);
    tr_engine_destroy(engine);
}

TEST(the_stored_high_score_outlasts_an_older_save_and_a_worse_match) {
    TrEngine *engine = start_fighting();
    tap(engine, TR_KEY_F5);
    lose_with(engine, 7);
    wait_for_level(engine, LEVEL_RESULTS, 3);
    assert_string_equal(shown_high_score(engine), "HIGH SCORE  700");

    click(engine, button_place(engine, "Load"));
    assert_int_equal(level_of(engine), LEVEL_MATCH);
    assert_int_equal(career_of(engine)->high_score, 700); // it is `local`, so a load leaves it alone
    open_title(engine);
    assert_string_equal(shown_high_score(engine), "HIGH SCORE  700");

    click(engine, button_place(engine, "Load"));
    assert_int_equal(level_of(engine), LEVEL_MATCH);
    lose_with(engine, 2);
    wait_for_level(engine, LEVEL_RESULTS, 3);
    assert_string_equal(shown_high_score(engine), "HIGH SCORE  700");
    assert_int_equal(career_of(engine)->total_frags, 9);
    tr_engine_destroy(engine);
}
