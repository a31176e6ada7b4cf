#include "studio.h"

#include <sndfile.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRIAL FILES "/trial.snd"

enum { WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16, OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS };

static char cause[256];

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    assert_string_equal(event->path, "trial.snd");
    snprintf(cause, sizeof cause, "%s", event->cause);
}

// Why the trial file does not load, or "". Its cue can be played either way.
static const char *load(void) {
    cause[0] = 0;
    TrEngine *trying = tr_engine_create(&noisy_game, .asset_root = FILES);
    tr_engine_subscribe(trying, TrAssetFailedEvent, on_failed, NULL);
    assert_true(tr_engine_initialize(trying));
    assert_int_equal(tr_voice_playing(trying, tr_cue_play(trying, CUE_TRIAL)), !cause[0]);
    tr_engine_destroy(trying);
    return cause;
}

static long trial_size(void) {
    struct stat status;
    assert_int_equal(stat(TRIAL, &status), 0);
    return status.st_size;
}

static void overwrite(long at, const void *bytes, size_t size) {
    FILE *file = fopen(TRIAL, "r+b");
    assert_int_equal(fseek(file, at, SEEK_SET), 0);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static void each_encoding_sounds_the_same(void **state) {
    const int formats[] = {WAV, OGG, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
                           SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        write_sound(TRIAL, formats[i], 2, 0.3, 700, 0);
        open_studio(state);
        tr_cue_play(world, CUE_TRIAL);
        record(0.2);
        assert_within(strength(LEFT, 700), 0.5, 0.03);
        assert_within(strength(RIGHT, 1400), 0.5, 0.03);
        close_studio(state);
    }
}

static void more_than_two_channels_are_mixed_into_one(void **state) {
    write_sound(TRIAL, WAV, 4, 0.3, 200, 0);
    open_studio(state);
    tr_cue_play(world, CUE_TRIAL);
    record(0.2);
    assert_true(strength(RIGHT, 200) > 0.05);
    assert_within(strength(LEFT, 1600) / strength(RIGHT, 200), 1, 0.05);
    close_studio(state);
}

static void a_cut_file_is_refused(void **state) {
    for (int format = WAV; format; format = format == WAV ? OGG : 0) {
        write_sound(TRIAL, format, 1, 0.5, 700, 0);
        assert_string_equal(load(), "");
        for (long size = trial_size() - 1; size > 4; size /= 2) {
            assert_int_equal(truncate(TRIAL, size), 0);
            assert_non_null(strstr(load(), "cut short"));
        }
    }
}

static void a_wav_written_as_a_stream_loads(void **state) {
    write_sound(TRIAL, WAV, 1, 0.1, 700, 0);
    overwrite(4, "\xff\xff\xff\xff", 4);
    overwrite(40, "\xff\xff\xff\xff", 4);
    assert_string_equal(load(), "");
}

static void a_file_that_will_not_do_says_why(void **state) {
    write_sound(TRIAL, WAV, 9, 0.1, 50, 0);
    assert_non_null(strstr(load(), "9 channels"));
    write_sound(TRIAL, WAV, 1, 0, 700, 0);
    assert_non_null(strstr(load(), "no sound"));
    write_sound(TRIAL, WAV, 1, 0.1, 700, 0);
    overwrite(24, "\x01\0\0\0", 4);
    assert_non_null(strstr(load(), "1 Hz"));
    overwrite(0, "text", 4);
    assert_non_null(strstr(load(), "not a WAV or Ogg"));
}

static void damage_anywhere_in_an_ogg_file_is_noticed(void **state) {
    for (int part = 1; part < 12; part++) {
        write_sound(TRIAL, OGG, 1, 3, 700, 90);
        overwrite(trial_size() * part / 12, "damage", 6);
        assert_string_not_equal(load(), "");
    }
}

static void a_cue_whose_file_is_missing_is_silent(void **state) {
    remove(TRIAL);
    assert_string_not_equal(load(), "");
    open_studio(state);
    tr_cue_loop(world, CUE_TRIAL);
    record(0.1);
    assert_true(tally.looped == 1 && peak() == 0);
    close_studio(state);
}

int run_file_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_encoding_sounds_the_same),
        cmocka_unit_test(more_than_two_channels_are_mixed_into_one),
        cmocka_unit_test(a_cut_file_is_refused),
        cmocka_unit_test(a_wav_written_as_a_stream_loads),
        cmocka_unit_test(a_file_that_will_not_do_says_why),
        cmocka_unit_test(damage_anywhere_in_an_ogg_file_is_noticed),
        cmocka_unit_test(a_cue_whose_file_is_missing_is_silent),
    };
    return cmocka_run_group_tests_name("files", tests, NULL, NULL);
}
