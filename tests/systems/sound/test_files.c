#include "systems/assets/assets.h"

// The suite's fixture.
#include "studio.h"

#include <ogg/ogg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TRIAL FILES "/trial.snd"

enum { WAV, VORBIS, OPUS, FLAC, MP3, KINDS };

static const char *const ENCODINGS[KINDS] = {NULL, "-f ogg -c:a libvorbis -page_duration 100000",
                                             "-f ogg -c:a libopus -page_duration 100000", "-f flac", "-f mp3 -q:a 2"};

typedef struct Bytes {
    uint8_t *at;
    size_t size;
} Bytes;

static Bytes read_trial(void) {
    enum { ROOM = 2 << 20 };
    FILE *file = fopen(TRIAL, "rb");
    Bytes bytes = {.at = malloc(ROOM)};
    bytes.size = fread(bytes.at, 1, ROOM, file);
    fclose(file);
    assert_true(bytes.size < ROOM);
    return bytes;
}

static void write_trial(const void *bytes, size_t size, const char *mode) {
    FILE *file = fopen(TRIAL, mode);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static void overwrite(size_t at, const void *bytes, size_t size) {
    FILE *file = fopen(TRIAL, "r+b");
    assert_int_equal(fseek(file, (long)at, SEEK_SET), 0);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

enum { SHORT = 1, LONG = 7 }; // seconds: the one is held in memory, and the other is streamed

// Makes the trial file a stereo scale from 300 Hz, and gives its bytes. Each is encoded only once.
static Bytes use_scale(int kind, int seconds) {
    static Bytes made[KINDS][2];
    Bytes *bytes = &made[kind][seconds == LONG];
    if (!bytes->at) {
        write_sound(TRIAL, ENCODINGS[kind], 2, seconds, 300, 100);
        *bytes = read_trial();
    }
    write_trial(bytes->at, bytes->size, "wb");
    return *bytes;
}

static char cause[256];
static double length;
static bool streamed;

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
    const TrSoundData *sound = tr_assets_sound(trying, CUE_TRIAL);
    length = sound ? (double)sound->frames / sound->rate : 0;
    streamed = sound && !sound->samples;
    tr_engine_destroy(trying);
    return cause;
}

static void expect_tones(double left, double right) {
    assert_within(strength(LEFT, left), 0.5, 0.04);
    assert_within(strength(RIGHT, right), 0.5, 0.04);
}

static void expect_scale(void **state) {
    open_studio(state);
    tr_cue_play(world, CUE_TRIAL);
    record(0.2);
    expect_tones(300, 600);
    close_studio(state);
}

TEST(each_kind_has_its_length_and_its_sound) {
    for (int kind = 0; kind < KINDS; kind++) {
        for (int seconds = SHORT; seconds <= LONG; seconds += LONG - SHORT) {
            use_scale(kind, seconds);
            assert_string_equal(load(), "");
            assert_within(length, seconds, 1e-4);
            assert_int_equal(streamed, seconds == LONG);
            expect_scale(state);
        }
    }
}

TEST(each_encoding_of_a_wav_sounds_the_same) {
    const char *const codecs[] = {"pcm_u8",    "pcm_s24le", "pcm_f32le",     "pcm_f64le",
                                  "pcm_mulaw", "adpcm_ms",  "adpcm_ima_wav", "libmp3lame"};
    for (size_t i = 0; i < sizeof codecs / sizeof *codecs; i++) {
        char encoding[64];
        snprintf(encoding, sizeof encoding, "-f wav -c:a %s", codecs[i]);
        write_sound(TRIAL, encoding, 2, 0.3, 300, 0);
        assert_string_equal(load(), "");
        open_studio(state);
        tr_cue_play(world, CUE_TRIAL, .start = 0.04F);
        record(0.2);
        expect_tones(300, 600);
        close_studio(state);
    }
}

// Within a second, the scale is a sine that starts at 0.
static double distance_from_scale(double start) {
    double most = 0;
    for (int i = TR_AUDIO_RATE / 100; i < TR_AUDIO_RATE / 20; i++) {
        double time = start + (double)i / TR_AUDIO_RATE;
        most = fmax(most, fabs(heard(i, LEFT) - 0.5 * sin(2 * GLM_PI * (300 + 100 * floor(time)) * time)));
    }
    return most;
}

TEST(a_stream_starts_anywhere_to_the_sample_and_loops_with_no_gap) {
    const double margins[KINDS] = {[WAV] = 0.001, [VORBIS] = 0.025, [OPUS] = 0.08, [FLAC] = 0.001, [MP3] = 0.02};
    for (int kind = 0; kind < KINDS; kind++) {
        use_scale(kind, LONG);
        open_studio(state);
        const float starts[] = {4.321F, 0.4F, 2.9F, 6.8F};
        for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
            tr_engine_stop_sounds(engine);
            tr_cue_loop(world, CUE_TRIAL, .start = starts[i]);
            record(0.05);
            assert_within(distance_from_scale(starts[i]), 0, margins[kind]);
        }
        record(0.15);
        expect_tones(900, 1800);
        record(0.05);
        assert_within(distance_from_scale(0), 0, margins[kind]);
        close_studio(state);
    }
}

TEST(a_stream_whose_file_changes_or_goes_is_silent_and_says_so) {
    use_scale(WAV, LONG);
    open_studio(state);
    FILE *notes = tmpfile();
    int console = dup(STDERR_FILENO);
    assert_true(notes && dup2(fileno(notes), STDERR_FILENO) >= 0);
    write_sound(TRIAL, NULL, 8, 0.5, 50, 0);
    tr_cue_play(world, CUE_TRIAL);
    record(0.05);
    assert_true(peak() == 0);
    remove(TRIAL);
    tr_cue_play(world, CUE_TRIAL);
    record(0.05);
    assert_true(dup2(console, STDERR_FILENO) >= 0 && close(console) == 0);
    rewind(notes);
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, notes);) {
        count += strstr(line, "it has gone or changed") != NULL;
    }
    fclose(notes);
    assert_int_equal(count, 2);
    assert_true(peak() == 0);
    close_studio(state);
}

TEST(more_than_two_channels_are_mixed_into_one) {
    write_sound(TRIAL, NULL, 4, 0.3, 200, 0);
    open_studio(state);
    tr_cue_play(world, CUE_TRIAL);
    record(0.2);
    assert_true(strength(RIGHT, 200) > 0.05);
    assert_within(strength(LEFT, 1600) / strength(RIGHT, 200), 1, 0.05);
    close_studio(state);
}

TEST(tags_before_and_after_change_nothing) {
    static const char before[310] = "ID3\3\0\0\0\0\2\54\xff\xfb\x90";
    static const char after[128] = "TAGA title";
    for (int kind = 0; kind < KINDS; kind++) {
        for (int seconds = SHORT; seconds <= LONG; seconds += LONG - SHORT) {
            Bytes bytes = use_scale(kind, seconds);
            write_trial(before, sizeof before, "wb");
            write_trial(bytes.at, bytes.size, "ab");
            write_trial("APETAGEX", seconds == LONG ? 8 : 0, "ab");
            write_trial(after, sizeof after, "ab");
            assert_string_equal(load(), "");
            assert_within(length, seconds, 1e-4);
        }
    }
}

static void misstate_length(Bytes ogg, int frames) {
    enum { POSITION = 6, SEGMENTS = 26 };
    size_t last = ogg.size - SEGMENTS;
    while (memcmp(ogg.at + last, "OggS", 4) != 0) {
        last--;
    }
    size_t size = ogg.size - last;
    uint8_t *copy = memcpy(malloc(size), ogg.at + last, size);
    long header = SEGMENTS + 1 + copy[SEGMENTS];
    ogg_page page = {copy, header, copy + header, (long)size - header};
    int64_t position = ogg_page_granulepos(&page) + frames;
    for (int i = 0; i < 8; i++) {
        copy[POSITION + i] = (uint8_t)(position >> 8 * i);
    }
    ogg_page_checksum_set(&page);
    overwrite(last, copy, size);
    free(copy);
}

TEST(an_ogg_may_be_slightly_wrong_about_its_length) {
    for (int kind = VORBIS; kind <= OPUS; kind++) {
        for (int seconds = SHORT; seconds <= LONG; seconds += LONG - SHORT) {
            for (int frames = -200; frames < 10000; frames += 3000) {
                misstate_length(use_scale(kind, seconds), frames);
                assert_string_equal(load(), "");
                assert_within(length, seconds, 0.05);
            }
            misstate_length(use_scale(kind, seconds), 1000000);
            assert_non_null(strstr(load(), "damaged"));
        }
    }
}

TEST(a_cut_file_is_refused) {
    for (int kind = 0; kind < KINDS; kind++) {
        for (int seconds = SHORT; seconds <= LONG; seconds += LONG - SHORT) {
            Bytes bytes = use_scale(kind, seconds);
            for (size_t size = bytes.size - 3; size > 4; size /= 3) {
                write_trial(bytes.at, size, "wb");
                assert_non_null(strstr(load(), "cut short"));
            }
        }
    }
}

TEST(damage_is_noticed_wherever_a_format_can_tell) {
    static const char hole[1500] = "damage";
    for (int kind = VORBIS; kind < KINDS; kind++) {
        for (size_t part = 2; part < 6; part++) {
            Bytes bytes = use_scale(kind, part == 3 || part == 5 ? LONG : SHORT);
            overwrite(bytes.size * part / 7, hole, kind == MP3 ? sizeof hole : 6);
            assert_non_null(strstr(load(), "damaged"));
        }
    }
}

TEST(a_file_with_any_bytes_changed_is_refused_or_plays) {
    uint64_t seed = 1;
    for (int round = 0; round < 150; round++) {
        Bytes bytes = use_scale(round % KINDS, SHORT);
        for (int i = 0; i < 3; i++) {
            seed = seed * 6364136223846793005U + 1442695040888963407U;
            overwrite((seed >> 33) % (i ? bytes.size : 64), &(uint8_t){(uint8_t)(seed >> 24)}, 1);
        }
        assert_true(*load() || length > 0);
    }
}

TEST(a_file_written_as_a_stream_loads) {
    use_scale(WAV, SHORT);
    const char *const sizes[] = {"\xff\xff\xff\xff", "\0\0\0\0"};
    for (int i = 0; i < 2; i++) {
        overwrite(4, sizes[i], 4);
        overwrite(40, sizes[i], 4);
        assert_string_equal(load(), "");
        assert_within(length, SHORT, 1e-4);
    }
    use_scale(FLAC, SHORT);
    overwrite(22, "\0\0\0\0", 4);
    assert_string_equal(load(), "");
    assert_within(length, SHORT, 1e-4);
    write_sound(TRIAL, "-f mp3 -ar 8000 -write_xing 0 -id3v2_version 0", 1, SHORT, 300, 0);
    assert_string_equal(load(), "");
    assert_within(length, SHORT, 0.2);
}

TEST(a_file_that_will_not_do_says_why) {
    write_sound(TRIAL, NULL, 9, 0.1, 50, 0);
    assert_non_null(strstr(load(), "9 channels"));
    write_sound(TRIAL, NULL, 1, 0, 700, 0);
    assert_non_null(strstr(load(), "no sound"));
    use_scale(FLAC, SHORT);
    overwrite(22, "\x10", 1);
    assert_non_null(strstr(load(), "too long"));
    write_sound(TRIAL, NULL, 1, 0.1, 700, 0);
    overwrite(20, "\x61\x01", 2);
    assert_non_null(strstr(load(), "encoding 0x0161"));
    overwrite(24, "\x01\0\0\0", 4);
    assert_non_null(strstr(load(), "1 Hz"));
    overwrite(0, "text", 4);
    assert_non_null(strstr(load(), "not a WAV or Ogg"));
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
