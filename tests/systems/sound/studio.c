#include "studio.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAME = TR_AUDIO_RATE / 60, FILE_RATE = 44100 };

TrEngine *engine;
TrWorld *world;
TrAudio *audio;
Tally tally;

static float tape[2 * TR_AUDIO_RATE][2];
static int taped;
static float before_tape;

static void on_played(const TrCuePlayedEvent *event, void *user) {
    tally = (Tally){tally.played + 1, tally.looped, tally.stopped, event->cue, event->voice};
}

static void on_looped(const TrCueLoopedEvent *event, void *user) {
    tally = (Tally){tally.played, tally.looped + 1, tally.stopped, event->cue, event->voice};
}

static void on_stopped(const TrCueStoppedEvent *event, void *user) {
    tally = (Tally){tally.played, tally.looped, tally.stopped + 1, event->cue, event->voice};
}

int open_studio(void **state) {
    tally = (Tally){0};
    taped = 0;
    engine = tr_engine_create(&noisy_game, .asset_root = FILES);
    tr_engine_subscribe(engine, TrCuePlayedEvent, on_played, NULL);
    tr_engine_subscribe(engine, TrCueLoopedEvent, on_looped, NULL);
    tr_engine_subscribe(engine, TrCueStoppedEvent, on_stopped, NULL);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    tr_world_camera(world)->position = tr_vec3(0, 0, 0);
    return 0;
}

int close_studio(void **state) {
    tr_audio_close(audio);
    audio = NULL;
    tr_engine_destroy(engine);
    return 0;
}

void record(double seconds) {
    if (!audio) {
        audio = tr_audio_open_loopback(engine);
        assert_non_null(audio);
    }
    assert_true(seconds <= 2);
    before_tape = taped ? tape[taped - 1][LEFT] : 0;
    for (taped = 0; taped < lround(seconds * 60) * FRAME; taped += FRAME) {
        assert_true(tr_engine_advance(engine, 1));
        tr_audio_update(audio, engine);
        tr_audio_render(audio, tape[taped], FRAME);
    }
}

double level(int side) {
    double sum = 0;
    for (int i = 0; i < taped; i++) {
        sum += tape[i][side] * tape[i][side];
    }
    return sqrt(sum / taped);
}

double peak(void) {
    float most = 0;
    for (int i = 0; i < taped; i++) {
        most = fmaxf(most, fmaxf(fabsf(tape[i][LEFT]), fabsf(tape[i][RIGHT])));
    }
    return most;
}

double heard(int index, int side) {
    return tape[index][side];
}

double sharpest_step(void) {
    float most = 0;
    for (int i = 0; i < taped; i++) {
        most = fmaxf(most, fabsf(tape[i][LEFT] - (i ? tape[i - 1][LEFT] : before_tape)));
    }
    return most;
}

double pitch(int side) {
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = 1; i < taped; i++) {
        if (tape[i - 1][side] < 0 && tape[i][side] >= 0) {
            first = ++cycles ? first : i;
            last = i;
        }
    }
    return cycles > 0 ? (double)cycles * TR_AUDIO_RATE / (last - first) : 0;
}

double strength(int side, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < taped; i++) {
        real += tape[i][side] * cos(2 * GLM_PI * hertz * i / TR_AUDIO_RATE);
        imaginary += tape[i][side] * sin(2 * GLM_PI * hertz * i / TR_AUDIO_RATE);
    }
    return 2 * hypot(real, imaginary) / taped;
}

static void put(FILE *file, int number, int size) {
    for (int i = 0; i < size; i++) {
        fputc((uint8_t)((unsigned)number >> 8 * i), file);
    }
}

void write_sound(const char *path, const char *encoding, int channels, double seconds, double hertz, double rise) {
    char command[1024];
    snprintf(command, sizeof command, "ffmpeg -v error -y -f wav -i - %s '%s'", encoding ? encoding : "", path);
    FILE *file = encoding ? popen(command, "w") : fopen(path, "wb"); // NOLINT: the command is the test's own
    assert_non_null(file);
    int frames = (int)(seconds * FILE_RATE);
    fputs("RIFF", file);
    put(file, 36 + 2 * channels * frames, 4);
    fputs("WAVEfmt ", file);
    const int fields[][2] = {{16, 4},           {1, 2}, {channels, 2}, {FILE_RATE, 4}, {2 * channels * FILE_RATE, 4},
                             {2 * channels, 2}, {16, 2}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        put(file, fields[i][0], fields[i][1]);
    }
    fputs("data", file);
    put(file, 2 * channels * frames, 4);
    for (int i = 0; i < frames; i++) {
        double time = (double)i / FILE_RATE;
        for (int channel = 0; channel < channels; channel++) {
            put(file, (int)lround(16384 * sin(2 * GLM_PI * (hertz + rise * floor(time)) * (1 << channel) * time)), 2);
        }
    }
    assert_int_equal(encoding ? pclose(file) : fclose(file), 0);
}

int main(int argc, char **argv) {
    setenv("TROUPE_SOUND_DRIVER", "null", 1);
    unsetenv("TROUPE_SOUND_LOG");
    write_sound(FILES "/steady.wav", NULL, 1, 0.5, 600, 0);
    write_sound(FILES "/duet.wav", NULL, 2, 1, 400, 0);
    write_sound(FILES "/scale.wav", NULL, 1, 4, 300, 100);
    return run_all_tests(argc, argv);
}
