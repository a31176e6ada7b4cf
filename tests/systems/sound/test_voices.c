// None of these opens a device.
#include "studio.h"

#include <string.h>

void siren_begin_play_impl(Siren *self) {
    self->voice = tr_cue_loop(self->world, CUE_TONE, .position = self->transform.position);
}

TEST(events_name_the_cue_and_voice_even_when_muted, studio) {
    tr_engine_set_muted(engine, true);
    assert_true(tr_engine_muted(engine));
    TrVoice once = tr_cue_play(engine, CUE_TONE);
    assert_true(tally.played == 1 && tally.cue == CUE_TONE && tally.voice.tr_id == once.tr_id);
    TrVoice loop = tr_cue_loop(engine, CUE_SAW);
    assert_true(tally.looped == 1 && tally.cue == CUE_SAW && tally.voice.tr_id == loop.tr_id);
    tr_voice_stop(engine, once);
    tr_voice_stop(engine, once);
    assert_true(tally.stopped == 1 && tally.cue == CUE_TONE && tally.voice.tr_id == once.tr_id);
    assert_true(tr_voice_playing(engine, loop));
}

TEST(a_voice_lasts_its_length_over_its_pitch, studio) {
    TrVoice tone = tr_cue_play(world, CUE_TONE);
    TrVoice fast = tr_cue_play(world, CUE_TONE, .pitch = 2);
    TrVoice file = tr_cue_play(world, CUE_STEADY);
    assert_true(tr_engine_advance(engine, 29));
    assert_true(tr_voice_playing(world, fast) && tr_voice_playing(world, file));
    assert_true(tr_engine_advance(engine, 2));
    assert_true(tr_voice_playing(world, tone) && !tr_voice_playing(world, fast) && !tr_voice_playing(world, file));
    tr_voice_stop(world, fast);
    assert_int_equal(tally.stopped, 0);
}

TEST(a_voice_kept_in_a_field_outlives_its_level, studio) {
    TrVoice voice = tr_world_spawn(world, Siren)->voice;
    tr_world_open(world, LEVEL_SECOND);
    assert_true(tr_engine_advance(engine, 200));
    assert_true(tr_voice_playing(engine, voice));
}

TEST(voices_can_be_stopped_by_cue_or_all_at_once, studio) {
    tr_cue_loop(world, CUE_TONE);
    tr_cue_play(world, CUE_TONE);
    TrVoice other = tr_cue_loop(world, CUE_SAW);
    tr_cue_stop(world, CUE_TONE);
    assert_true(tally.stopped == 2 && tr_voice_playing(world, other));
    tr_engine_stop_sounds(engine);
    assert_true(tally.stopped == 3 && !tr_voice_playing(world, other));
}

static void start_another(const TrCueStoppedEvent *event, void *user) {
    *(TrVoice *)user = tr_cue_loop(engine, event->cue);
}

TEST(a_handler_may_start_a_voice_while_all_are_stopping, studio) {
    TrVoice again = {0};
    tr_engine_subscribe(engine, TrCueStoppedEvent, start_another, &again);
    tr_cue_loop(world, CUE_TONE);
    tr_cue_loop(world, CUE_TONE);
    tr_engine_stop_sounds(engine);
    assert_true(tally.stopped == 2 && tr_voice_playing(world, again));
}

TEST(past_the_limit_the_faintest_gives_way_and_loops_stay, studio) {
    TrVoice loop = tr_cue_loop(world, CUE_TONE, .gain = 0.001F);
    TrVoice music = tr_cue_play(world, CUE_SCALE);
    TrVoice oldest = tr_cue_play(world, CUE_TONE);
    TrVoice distant = tr_cue_play(world, CUE_TONE, .position.z = 30);
    for (int i = 4; i < TR_MAX_VOICES; i++) {
        tr_cue_play(world, CUE_TONE);
    }
    assert_int_equal(tally.stopped, 0);
    TrVoice newcomer = tr_cue_play(world, CUE_TONE);
    assert_true(tally.stopped == 1 && !tr_voice_playing(world, distant) && tr_voice_playing(world, oldest));
    tr_voice_stop(world, distant);
    tr_cue_play(world, CUE_TONE);
    assert_true(tr_voice_playing(world, newcomer) && !tr_voice_playing(world, oldest));
    for (int i = 0; i < 500; i++) {
        tr_cue_play(world, CUE_TONE);
    }
    assert_true(tr_voice_playing(world, loop) && tr_voice_playing(world, music));
}

TEST(a_near_shot_is_heard_however_many_loops_play_far_away, studio) {
    for (int i = 0; i < 2 * TR_MAX_VOICES; i++) {
        tr_cue_loop(world, CUE_TONE, .position.x = 500.0F + (float)i);
    }
    assert_true(tr_voice_playing(world, tr_cue_play(world, CUE_STEADY)));
    assert_false(tr_voice_playing(world, tr_cue_play(world, CUE_STEADY, .position.x = 900)));
    record(0.1);
    assert_within(strength(LEFT, 600), 0.298, 0.01);
}

TEST(only_a_loop_takes_the_place_of_a_loop_as_loud, studio) {
    for (int i = 0; i < TR_MAX_VOICES; i++) {
        tr_cue_loop(world, CUE_TONE);
    }
    assert_false(tr_voice_playing(world, tr_cue_play(world, CUE_SAW)));
    assert_true(tally.played == 1 && tally.stopped == 0);
    assert_true(tr_voice_playing(world, tr_cue_loop(world, CUE_SAW)));
    assert_int_equal(tally.stopped, 1);
}

TEST(no_cue_and_no_voice_are_ignored, studio) {
    TrVoice none = tr_cue_play(world, 0);
    tr_voice_move(world, none, tr_vec3(1, 2, 3));
    tr_voice_stop(world, none);
    assert_false(tr_voice_playing(world, none));
    assert_true(tally.played == 0 && tally.stopped == 0);
    assert_null(tr_engine_error(engine));
}

static void expect_refusal(TrVoice voice, const char *words) {
    assert_false(tr_voice_playing(engine, voice));
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, words));
}

TEST(bad_arguments_are_errors_that_name_the_cue, studio) {
    expect_refusal(tr_cue_play(world, 99), "no such cue");
    expect_refusal(tr_cue_play(world, CUE_TONE, .gain = NAN), "tone cannot have a gain");
    expect_refusal(tr_cue_play(world, CUE_TONE, .pitch = INFINITY), "tone cannot have a pitch");
    expect_refusal(tr_cue_play(world, CUE_TONE, .position = tr_vec3(0, NAN, 0)), "tone cannot be at");
    expect_refusal(tr_cue_play(world, CUE_TONE, .fade_in = NAN), "tone cannot fade for");
    expect_refusal(tr_cue_play(world, CUE_TONE, .start = INFINITY), "tone cannot start at");
    tr_engine_set_bus_volume(engine, 3, 1);
    expect_refusal((TrVoice){0}, "no such bus");
    assert_int_equal(tally.played, 0);
}

TEST(a_volume_that_is_no_number_is_an_error_and_mutes_nothing, studio) {
    tr_engine_set_volume(engine, NAN);
    assert_false(tr_engine_advance(engine, 1));
    assert_non_null(strstr(tr_engine_error(engine)->message, "volume"));
    assert_true(tr_engine_volume(engine) == 1);
}
