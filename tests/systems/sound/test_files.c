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

TEST(each_encoding_sounds_the_same) {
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

TEST(more_than_two_channels_are_mixed_into_one) {
    write_sound(TRIAL, WAV, 4, 0.3, 200, 0);
    open_studio(state);
    tr_cue_play(world, CUE_TRIAL);
    record(0.2);
    assert_true(strength(RIGHT, 200) > 0.05);
    assert_within(strength(LEFT, 1600) / strength(RIGHT, 200), 1, 0.05);
    close_studio(state);
}

TEST(a_cut_file_is_refused) {
    for (int format = WAV; format; format = format == WAV ? OGG : 0) {
        write_sound(TRIAL, format, 1, 0.5, 700, 0);
        assert_string_equal(load(), "");
        for (long size = trial_size() - 1; size > 4; size /= 2) {
            assert_int_equal(truncate(TRIAL, size), 0);
            assert_non_null(strstr(load(), "cut short"));
        }
    }
}

TEST(a_wav_written_as_a_stream_loads) {
    write_sound(TRIAL, WAV, 1, 0.1, 700, 0);
    overwrite(4, "\xff\xff\xff\xff", 4);
    overwrite(40, "\xff\xff\xff\xff", 4);
    assert_string_equal(load(), "");
}

TEST(a_file_that_will_not_do_says_why) {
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

TEST(damage_anywhere_in_an_ogg_file_is_noticed) {
    for (int part = 1; part < 12; part++) {
        write_sound(TRIAL, OGG, 1, 3, 700, 90);
        overwrite(trial_size() * part / 12, "damage", 6);
        assert_string_not_equal(load(), "");
    }
}

TEST(a_cue_whose_file_is_missing_is_silent) {
    remove(TRIAL);
    assert_string_not_equal(load(), "");
    open_studio(state);
    tr_cue_loop(world, CUE_TRIAL);
    record(0.1);
    assert_true(tally.looped == 1 && peak() == 0);
    close_studio(state);
}
