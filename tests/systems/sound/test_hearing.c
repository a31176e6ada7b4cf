#include "studio.h"

static const double SILENCE = 1e-4;

// The mixer glides to a new gain, which this lets pass first.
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
    for (size_t i = 0; i < sizeof waves / sizeof *waves; i++) {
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
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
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

static TrSnapshot *take_snapshot(void) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    return snapshot;
}

TEST(sound_follows_a_snapshot_that_is_restored, studio) {
    TrSnapshot *empty = take_snapshot();
    tr_cue_play(world, CUE_SCALE);
    record(1.2);
    TrSnapshot *earlier = take_snapshot();
    record(2);
    assert_true(tr_snapshot_restore(earlier));
    record_settled(0.1);
    assert_within(pitch(LEFT), 400, 2);

    assert_true(tr_snapshot_restore(empty));
    tr_cue_play(world, CUE_STEADY);
    record_settled(0.1);
    assert_within(pitch(LEFT), 600, 2);

    assert_true(tr_snapshot_restore(empty));
    record_settled(0.1);
    assert_true(peak() < SILENCE);

    assert_true(tr_snapshot_restore(earlier));
    record_settled(0.1);
    assert_within(pitch(LEFT), 400, 2);
    tr_snapshot_destroy(empty);
    tr_snapshot_destroy(earlier);
}

TEST(frames_that_are_run_again_double_no_sound_though_its_id_and_frame_differ, studio) {
    TrSnapshot *before = take_snapshot();
    tr_cue_play(world, CUE_CLICK);
    record(0.1);
    assert_true(peak() > 0.05);
    for (int delay = 0; delay < 3; delay++) {
        assert_true(tr_snapshot_restore(before));
        for (int i = 0; i < delay; i++) {
            tr_cue_play(world, CUE_TONE, .gain = 0);
            assert_true(tr_engine_advance(engine, 1));
        }
        tr_cue_play(world, CUE_CLICK);
        assert_true(tr_engine_advance(engine, 6));
        record(1.0 / 60);
        assert_true(peak() < SILENCE);
    }
    tr_cue_play(world, CUE_CLICK);
    record(0.1);
    assert_true(peak() > 0.05);
    tr_snapshot_destroy(before);
}

TEST(nothing_that_a_game_does_to_a_voice_clicks, studio) {
    TrSnapshot *start = take_snapshot();
    TrVoice voice = {0};
    for (int round = 0; round < 72; round++) {
        // The wave moves by at most 0.005 in a sample, and a click would be up to 0.5.
        const float low = 0.1234F;
        switch (round % 9) {
        case 0:
            tr_voice_stop(world, voice);
            voice = tr_cue_loop(world, CUE_DUET, .pitch = low, .start = 0.0137F * (float)round);
            break;
        case 1:
            tr_voice_set_gain(world, voice, 0.2F);
            break;
        case 2:
            assert_true(tr_snapshot_take(start));
            tr_voice_set_gain(world, voice, 1);
            break;
        case 3:
        case 4:
            tr_engine_set_muted(engine, round % 9 == 3);
            break;
        case 5:
        case 6:
            tr_voice_move(world, voice, tr_vec3(round % 2 ? 1 : -1, 0, 0));
            break;
        case 7:
            assert_true(tr_snapshot_restore(start));
            break;
        default:
            tr_voice_fade_out(world, voice, 0.001F);
        }
        record(2.0 / 60);
        assert_true(sharpest_step() < 0.01);
    }
    tr_snapshot_destroy(start);
}

TEST(a_range_is_how_far_a_cue_carries, studio) {
    tr_cue_loop(world, CUE_SIREN, .position = tr_vec3(0, 0, 0));
    const float levels[][2] = {{1, 1}, {11, 0.5625F}, {21, 0.25F}, {41, 0}, {500, 0}, {0.5F, 1}};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        tr_world_camera(world)->position.z = levels[i][0];
        record_settled(0.1);
        assert_within(strength(LEFT, 600), 0.5 * 0.596 * levels[i][1], 0.001);
    }
}

TEST(a_bus_has_a_volume_of_its_own_which_no_restore_moves, studio) {
    tr_cue_loop(world, CUE_TUNE);
    tr_cue_loop(world, CUE_SIREN);
    TrSnapshot *before = take_snapshot();
    tr_engine_set_bus_volume(engine, BUS_MUSIC, 0.25F);
    assert_true(tr_snapshot_restore(before));
    tr_snapshot_destroy(before);
    record_settled(0.1);
    assert_within(strength(LEFT, 300) / strength(LEFT, 600), 0.25, 0.005);
    assert_true(tr_engine_bus_volume(engine, BUS_MUSIC) == 0.25F && tr_engine_bus_volume(engine, BUS_WORLD) == 1);
}

static double loudness_now(void) {
    record(1.0 / 60);
    return fabs(heard(740, LEFT)) / (0.5 * 0.596); // a crest of the steady cue, once the glide is over
}

TEST(a_voice_fades_in_to_another_gain_and_out, studio) {
    TrVoice voice = tr_cue_loop(world, CUE_STEADY, .fade_in = 1);
    assert_true(loudness_now() < 0.02);
    record(0.5);
    assert_within(loudness_now(), 0.52, 0.02);
    record(0.6);
    assert_within(loudness_now(), 1, 0.01);
    tr_voice_fade(world, voice, 2, 0.5F);
    record(0.25);
    assert_within(loudness_now(), 1.52, 0.04);
    record(0.5);
    tr_voice_fade_out(world, voice, 1);
    record(0.75);
    tr_voice_fade_out(world, voice, 5);
    assert_within(loudness_now(), 0.48, 0.04);
    assert_true(tr_voice_playing(world, voice) && tally.stopped == 0);
    record(0.25);
    assert_true(!tr_voice_playing(world, voice) && tally.stopped == 1 && loudness_now() == 0);
}

TEST(a_voice_follows_an_actor_and_only_a_loop_ends_with_it, studio) {
    TrActor *actor = tr_world_spawn(world, TrActor, .transform.position.x = 1);
    TrVoice loop = tr_cue_loop(world, CUE_STEADY, .follow = actor);
    TrVoice once = tr_cue_play(world, CUE_SCALE);
    tr_voice_follow(world, once, actor);
    record_settled(0.1);
    assert_true(level(RIGHT) > 0.3 && level(LEFT) < 0.01);
    actor->transform.position.x = -2;
    record_settled(0.1);
    assert_within(strength(LEFT, 600), 0.25, 0.005);
    tr_actor_destroy(actor);
    record_settled(0.1);
    assert_true(!tr_voice_playing(world, loop) && tr_voice_playing(world, once) && tally.stopped == 1);
    assert_within(strength(LEFT, 300), 0.25, 0.005);
    assert_true(strength(LEFT, 600) < 0.005);
}

TEST(the_listener_is_an_actor_until_it_goes, studio) {
    TrActor *actor = tr_world_spawn(world, TrActor, .transform.position.x = 10);
    tr_cue_loop(world, CUE_STEADY, .position.x = 8);
    tr_world_set_listener(world, actor);
    record_settled(0.1);
    assert_within(strength(LEFT, 600), 0.25, 0.005);
    actor->transform.rotation = tr_quat_facing(tr_vec3(0, 0, 1));
    record_settled(0.1);
    assert_within(strength(RIGHT, 600), 0.25, 0.005);
    tr_world_set_listener(world, actor, .faces_as_camera = true);
    record_settled(0.1);
    assert_within(strength(LEFT, 600), 0.25, 0.005);
    tr_actor_destroy(actor);
    record_settled(0.1);
    assert_within(strength(RIGHT, 600), 0.5 / 8, 0.005);
}

TEST(the_loudest_are_heard_and_the_rest_keep_time, studio) {
    tr_cue_loop(world, CUE_SCALE, .position.z = -100);
    for (int i = 0; i < TR_MAX_HEARD_VOICES; i++) {
        tr_cue_loop(world, CUE_STEADY, .position.z = -50);
    }
    record_settled(0.1);
    assert_true(strength(LEFT, 300) < 1e-4);
    assert_within(strength(LEFT, 600), TR_MAX_HEARD_VOICES * 0.298 / 50, 0.002);
    record(1);
    tr_world_camera(world)->position.z = -99;
    record_settled(0.1);
    assert_within(strength(LEFT, 400), 0.298, 0.005);
    assert_int_equal(tally.stopped, 0);
}

TEST(a_mix_that_is_too_loud_is_turned_down_and_not_clipped, studio) {
    tr_cue_loop(world, CUE_STEADY, .gain = 20);
    record_settled(0.1);
    assert_true(peak() <= 1.0001 && strength(LEFT, 600) > 0.95 && strength(LEFT, 1800) < 0.02);
}
