// These come first, since studio.h declares globals that their parameters would shadow.
#include "systems/sound/sound.h"
#include "world/engine.h"

// The suite's fixture.
#include "studio.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double SILENCE = 1e-4;

// OpenAL ramps to a new gain, which this lets pass first.
static void record_settled(double seconds) {
    record(0.05);
    record(seconds);
}

TEST(a_tone_has_its_frequency_and_decays_to_nothing, studio) {
    tr_cue_play(world, CUE_TONE);
    record(0.1);
    assert_within(pitch(LEFT), 500, 2);
    assert_within(level(LEFT), level(RIGHT), 1e-4);
    assert_true(peak() > 0.1 && peak() <= 0.2);
    double first = level(LEFT);
    record(0.4);
    record(0.1);
    assert_within(level(LEFT) / first, 0.47, 0.03);
    record(0.45);
    record(0.1);
    assert_true(peak() < SILENCE);
}

TEST(each_wave_has_its_harmonics, studio) {
    const struct {
        TrCue cue;
        double second, third;
    } waves[] = {{CUE_TONE, 0, 0}, {CUE_SQUARE, 0, 1.0 / 3}, {CUE_SAW, 0.5, 1.0 / 3}, {CUE_TRIANGLE, 0, 1.0 / 9}};
    for (size_t i = 0; i < TR_COUNT_OF(waves); i++) {
        TrVoice voice = tr_cue_play(world, waves[i].cue);
        record_settled(0.2);
        assert_within(strength(LEFT, 1000) / strength(LEFT, 500), waves[i].second, 0.01);
        assert_within(strength(LEFT, 1500) / strength(LEFT, 500), waves[i].third, 0.01);
        tr_voice_stop(world, voice);
    }
}

TEST(a_sweep_passes_through_the_middle_octave, studio) {
    tr_cue_play(world, CUE_RISE);
    record(0.1);
    assert_within(pitch(LEFT), 414, 5);
    record(0.85);
    record(0.1);
    assert_within(pitch(LEFT), 800, 5);
    record(0.75);
    record(0.1);
    assert_within(pitch(LEFT), 1442, 10);
}

TEST(pitch_and_gain_can_be_given_and_changed, studio) {
    TrVoice voice = tr_cue_loop(world, CUE_STEADY, .pitch = 2, .gain = 0.5F);
    record_settled(0.1);
    assert_within(pitch(LEFT), 1200, 3);
    double before = level(LEFT);
    tr_voice_set_pitch(world, voice, 0.5F);
    tr_voice_set_gain(world, voice, 1.5F);
    record_settled(0.1);
    assert_within(pitch(LEFT), 300, 3);
    assert_within(level(LEFT) / before, 3, 0.05);
}

TEST(a_sound_is_on_its_side_of_the_camera, studio) {
    TrVoice voice = tr_cue_loop(world, CUE_STEADY, .position = tr_vec3(2, 0, 0));
    record_settled(0.1);
    assert_true(level(RIGHT) > 4 * level(LEFT));
    tr_voice_move(world, voice, tr_vec3(-2, 0, 0));
    record_settled(0.1);
    assert_true(level(LEFT) > 4 * level(RIGHT));
    tr_camera_look_at(tr_world_camera(world), tr_vec3(0, 0, 1));
    record_settled(0.1);
    assert_true(level(RIGHT) > 4 * level(LEFT));
    tr_camera_look_at(tr_world_camera(world), tr_vec3(-1, 0, 0));
    record_settled(0.1);
    assert_within(level(LEFT) / level(RIGHT), 1, 0.01);
}

TEST(loudness_is_the_inverse_of_distance_from_one_unit, studio) {
    tr_cue_loop(world, CUE_STEADY, .position = tr_vec3(0, 0, 0));
    tr_world_camera(world)->position.z = 1;
    record_settled(0.1);
    double full = level(LEFT);
    assert_true(full > 0.1);
    const float distances[] = {0.25F, 2, 4, 50};
    for (size_t i = 0; i < TR_COUNT_OF(distances); i++) {
        tr_world_camera(world)->position.z = distances[i];
        record_settled(0.1);
        assert_within(level(LEFT) / full * fmaxf(distances[i], 1), 1, 0.01);
    }
}

TEST(a_sound_with_no_position_ignores_the_camera, studio) {
    tr_cue_loop(world, CUE_STEADY);
    record_settled(0.1);
    double before = level(LEFT);
    tr_world_camera(world)->position = tr_vec3(100, 0, 0);
    record_settled(0.1);
    assert_within(level(LEFT) / before, 1, 0.01);
    assert_within(level(RIGHT) / before, 1, 0.01);
}

TEST(stereo_keeps_its_sides_until_it_is_placed, studio) {
    TrVoice voice = tr_cue_loop(world, CUE_DUET);
    record_settled(0.1);
    assert_within(strength(LEFT, 400), 0.5, 0.03);
    assert_within(strength(RIGHT, 800), 0.5, 0.03);
    assert_true(strength(LEFT, 800) < 0.02 && strength(RIGHT, 400) < 0.02);
    tr_voice_move(world, voice, tr_vec3(-1, 0, 0));
    record_settled(0.1);
    assert_true(level(LEFT) > 4 * level(RIGHT));
    assert_within(strength(LEFT, 400) / strength(LEFT, 800), 1, 0.1);
}

TEST(a_loop_has_no_seam_and_ends_when_stopped, studio) {
    TrVoice voice = tr_cue_loop(world, CUE_STEADY);
    record_settled(0.1);
    double steady = strength(LEFT, 600);
    assert_true(steady > 0.2);
    record(1.5);
    assert_within(strength(LEFT, 600) / steady, 1, 0.02);
    tr_voice_stop(world, voice);
    record_settled(0.1);
    assert_true(peak() < SILENCE);
}

TEST(mute_and_volume_act_on_what_is_playing, studio) {
    tr_cue_play(world, CUE_SCALE);
    record_settled(0.1);
    double full = level(LEFT);
    tr_engine_set_muted(engine, true);
    record_settled(1);
    assert_true(peak() < SILENCE);
    tr_engine_set_muted(engine, false);
    tr_engine_set_volume(engine, 0.25F);
    record_settled(0.1);
    assert_within(pitch(LEFT), 400, 2);
    assert_within(level(LEFT) / full, 0.25, 0.01);
}

TEST(a_sound_goes_on_through_a_pause_and_a_level_change, studio) {
    tr_cue_play(world, CUE_SCALE);
    tr_world_set_paused(world, true);
    record(0.9);
    assert_within(pitch(LEFT), 300, 2);
    tr_world_open(world, LEVEL_SECOND);
    record(0.2);
    record(0.5);
    assert_within(pitch(LEFT), 400, 2);
}

TEST(a_cue_shorter_than_a_frame_is_heard_even_if_seen_late, studio) {
    tr_cue_play(world, CUE_CLICK);
    assert_true(tr_engine_advance(engine, 3));
    record(0.05);
    assert_true(peak() > 0.05);
}

TEST(a_device_that_runs_behind_finishes_the_sound, studio) {
    TrVoice voice = tr_cue_play(world, CUE_STEADY);
    record(0.05);
    while (tr_voice_playing(world, voice)) {
        assert_true(tr_engine_advance(engine, 1));
        tr_audio_update(audio, engine);
    }
    record(0.3);
    assert_true(strength(LEFT, 600) > 0.2);
}

TEST(sounds_that_ended_unheard_stay_unheard, studio) {
    tr_cue_play(world, CUE_STEADY);
    assert_true(tr_engine_advance(engine, 60));
    record(0.1);
    assert_true(peak() < SILENCE);
}

static void put_back(const TrSoundState *table) {
    tr_sounds_of(engine)->state = *table;
    tr_sounds_of(engine)->state.time = tr_engine_time(engine);
}

TEST(the_device_follows_a_table_that_is_put_back, studio) {
    TrSoundState empty = tr_sounds_of(engine)->state;
    tr_cue_play(world, CUE_SCALE);
    record(1.2);
    TrSoundState earlier = tr_sounds_of(engine)->state;
    record(2);
    put_back(&earlier);
    record_settled(0.1);
    assert_within(pitch(LEFT), 400, 2);

    put_back(&empty);
    tr_cue_play(world, CUE_STEADY);
    record_settled(0.1);
    assert_within(pitch(LEFT), 600, 2);

    put_back(&empty);
    record_settled(0.1);
    assert_true(peak() < SILENCE);
}

TEST(frames_that_are_run_again_do_not_restart_a_sound, studio) {
    TrSoundState before = tr_sounds_of(engine)->state;
    tr_cue_play(world, CUE_CLICK);
    record(0.1);
    assert_true(peak() > 0.05);
    put_back(&before);
    tr_cue_play(world, CUE_CLICK);
    assert_true(tr_engine_advance(engine, 6));
    record(0.1);
    assert_true(peak() < SILENCE);
}

TEST(no_device_means_one_line_and_silence, studio) {
    FILE *said = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(said), STDERR_FILENO);
    TrAudio *none = tr_audio_open(engine);
    tr_cue_play(world, CUE_TONE);
    tr_audio_update(none, engine);
    tr_audio_close(none);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);

    char text[512] = "";
    rewind(said);
    assert_true(fread(text, 1, sizeof text - 1, said) > 0);
    fclose(said);
    assert_null(none);
    assert_string_equal(text, "No sound device could be opened, so the game is silent.\n");
}
