#include "studio.h"

#include <sndfile.h>
#include <stdlib.h>

enum { FRAME = TR_AUDIO_RATE / 60, FILE_RATE = 44100 };

TrEngine *engine;
TrWorld *world;
TrAudio *audio;
Tally tally;

static float tape[2 * TR_AUDIO_RATE][2];
static int taped;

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

void write_sound(const char *path, int format, int channels, double seconds, double hertz, double rise) {
    SNDFILE *file =
        sf_open(path, SFM_WRITE, &(SF_INFO){.samplerate = FILE_RATE, .channels = channels, .format = format});
    assert_non_null(file);
    int frames = (int)(seconds * FILE_RATE);
    double *samples = calloc((size_t)frames * channels + 1, sizeof *samples);
    for (int i = 0; i < frames; i++) {
        double time = (double)i / FILE_RATE;
        for (int channel = 0; channel < channels; channel++) {
            samples[i * channels + channel] =
                0.5 * sin(2 * GLM_PI * (hertz + rise * floor(time)) * (1 << channel) * time);
        }
    }
    assert_int_equal(sf_writef_double(file, samples, frames), frames);
    free(samples);
    sf_close(file);
}

int main(int argc, char **argv) {
    // ALSA with no settings finds no device, and says so at length. Nobody's own settings change the mix.
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    setenv("ALSOFT_CONF", FILES "/none", 1);
    setenv("HOME", FILES, 1);
    setenv("XDG_CONFIG_HOME", FILES, 1);
    unsetenv("ALSOFT_LOGLEVEL");
    write_sound(FILES "/steady.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, 0.5, 600, 0);
    write_sound(FILES "/duet.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, 1, 400, 0);
    write_sound(FILES "/scale.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, 4, 300, 100);
    return run_all_tests(argc, argv);
}
